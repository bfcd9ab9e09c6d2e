#pragma once

#include "match/match.hpp"
#include "match/race.hpp"
#include "match/terms.hpp"
#include "service/transaction.hpp"

namespace orak {

inline constexpr Refusal no_such_match{Fault::not_found, "no_such_match", "There is no such game."};

/// Who sits in a seat: nobody, if it is a bot's or the account was deleted.
struct Holder {
  std::optional<PlayerId> player;
  std::optional<std::string> nickname;
  bool guest = false;
  bool bot = false;
};
BOOST_DESCRIBE_STRUCT(Holder, (), (player, nickname, guest, bot))

/// What sets a match apart, beyond its terms.
struct Occasion {
  std::optional<Day> day;
  std::optional<std::string> room;
  bool ranked = false;
};
BOOST_DESCRIBE_STRUCT(Occasion, (), (day, room, ranked))

/// A match as the database has it.
struct StoredMatch {
  MatchId id;
  Terms terms;
  Occasion occasion;
  WallTime started_at;
  Millis start_tick{};
  std::vector<Holder> holders;
  int seating = 0;  ///< The revision of `holders`.
  PositionPtr opening;
  Match match;

  bool is_over() const { return match.position().is_over(); }
  bool holds(std::optional<PlayerId> player, Seat seat) const {
    return player && holders[seat].player == player;
  }
  /// The first, if the player has several.
  std::optional<Seat> seat_of(std::optional<PlayerId> player) const;
  const Race* race() const {
    return terms.mode == Mode::race ? static_cast<const Race*>(&match.position()) : nullptr;
  }
  bool awaits_bot(const Position& position) const {
    return terms.mode == Mode::bot && position.awaits(bot_seat);
  }
  /// When any node should look at the match, in case the one that has it has died.
  Millis due_tick(const Progress& progress) const;
};

/// Stores a new match. A local or bot game takes one player; any other, one for each seat.
StoredMatch open_match(Tx& tx, Terms terms, const std::string& deal,
                       std::span<const PlayerId> players, Occasion occasion);

/// Throws no_such_match, or `unreadable_match` if its log does not replay.
StoredMatch load_match(sql::Connection& sql, Catalog catalog, MatchId id);

struct OpenLog {
  std::optional<int> seating;  ///< Empty if the match has ended.
  std::string lines;
};

/// The log of an open match after its first `seq` steps, in one statement.
OpenLog load_steps_after(sql::Connection& sql, MatchId id, int seq);

/// Has every node look again at who sits in this player's open matches.
void announce_reseating(Tx& tx, PlayerId player);

}  // namespace orak
