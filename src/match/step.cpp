#include "match/step.hpp"

#include "core/text.hpp"

namespace orak {
namespace {

void log_line(std::string& log, const auto&... items) {
  log += '[';
  ((json::write(log, items), log += ','), ...);
  json::close(log, ']');
  log += '\n';
}

Step step_from(const json::Field& line) {
  const auto& items = line.array();
  Step step{.at = json::read<Millis>({items.at(0), "at"})};
  if (items.size() == 1) return step;
  step.seat = json::read<Seat>({items.at(1), "seat"});
  step.kind = items.size() == 2 ? StepKind::hint : StepKind::move;
  if (step.kind == StepKind::move) {
    step.id = json::Field{items.at(2), "id"}.string();
    step.move = &items.at(3);
  }
  return step;
}

}  // namespace

void log_move(std::string& log, Millis at, Seat seat, std::string_view id, const json::Raw& move) {
  constexpr std::size_t usual_line_size = 100;
  if (log.empty()) log.reserve(usual_line_size);
  log_line(log, at, seat, id, move);
}

void log_hint(std::string& log, Millis at, Seat seat) { log_line(log, at, seat); }

void log_timeout(std::string& log, Millis at) { log_line(log, at); }

void read_log(std::string_view log, const std::function<void(const Step&)>& visit) {
  for (const std::string_view written : text::lines(log)) {
    const json::Value line = json::parse(written, json::new_arena());
    visit(step_from({line, "step"}));
  }
}

const json::Value& resignation() {
  static const json::Value move = json::parse(R"({"type":"resign"})");
  return move;
}

}  // namespace orak
