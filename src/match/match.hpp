#pragma once

#include <boost/container/small_vector.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "match/step.hpp"

namespace orak {

/// Where a match stands after some number of steps.
struct Progress {
  PositionPtr position;
  int seq = 0;
  Millis latest{};  ///< When the last step happened. Time never runs back past it.
  bool hinted = false;
};

/// A log that does not replay. Its text gives nothing of the match away.
struct UnreadableMatch : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The id of the moves that the server makes, for a bot or as a forfeit. No caller can use it.
inline constexpr std::string_view own_move;

class Draft;

/// A match of any game: the steps that were committed, and where they lead.
class Match {
 public:
  using Observer = std::function<void(const Step&, const Progress&)>;

  Match() = default;
  Match(PositionPtr opening, std::size_t seats) : progress_{std::move(opening)}, move_ids_(seats) {}

  const Progress& progress() const { return progress_; }
  const Position& position() const { return *progress_.position; }
  const std::string& log() const { return log_; }
  std::size_t seats() const { return move_ids_.size(); }

  /// Applies stored steps, through the same code that made them.
  void replay(std::string_view lines, const Observer& observer = {});
  void adopt(const Draft& committed);

 private:
  friend class Draft;

  Progress progress_;
  std::string log_;
  std::vector<std::vector<std::size_t>> move_ids_;  ///< Hashes, by seat.
};

/// Steps on top of a Match that are not committed yet, so nobody may see their result.
class Draft {
 public:
  static constexpr std::size_t max_moves_per_seat = 2000;

  explicit Draft(const Match& base) : base_(&base), progress_(base.progress_) {}

  const Progress& progress() const { return progress_; }
  const Position& position() const { return *progress_.position; }
  const std::string& lines() const { return lines_; }

  bool has_move(Seat seat, std::string_view id) const;
  /// Whether a player has ever moved.
  bool has_any_move() const;

  /// Applies every deadline up to `now`, each at its own moment.
  void catch_up(Millis now);
  /// These change nothing if they return a refusal.
  std::optional<Error> play(Seat seat, std::string_view id, const json::Value& move, Millis now);
  std::optional<Error> take_hint(Seat seat, Millis now);

 private:
  friend class Match;

  void expire();
  void step_to(PositionPtr next, Millis at);

  const Match* base_;
  Progress progress_;
  std::string lines_;
  boost::container::small_vector<std::pair<Seat, std::size_t>, 1> move_ids_;
};

}  // namespace orak
