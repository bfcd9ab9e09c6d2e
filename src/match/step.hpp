#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/json_in.hpp"
#include "core/types.hpp"

namespace orak {

BOOST_DEFINE_ENUM_CLASS(StepKind, move, timeout, hint)

/// One line of a match's log, which is a JSON array:
///   [at, seat, id, move]   a move
///   [at, seat]             a hint
///   [at]                   a timeout
struct Step {
  StepKind kind = StepKind::timeout;
  Millis at{};
  std::optional<Seat> seat;
  std::string_view id;
  const json::Value* move = nullptr;
};

void log_move(std::string& log, Millis at, Seat seat, std::string_view id, const json::Raw& move);
void log_hint(std::string& log, Millis at, Seat seat);
void log_timeout(std::string& log, Millis at);

/// A Step is valid only during its visit. Throws on a line that is not a step.
void read_log(std::string_view log, const std::function<void(const Step&)>& visit);

/// The move that every game takes.
const json::Value& resignation();

}  // namespace orak
