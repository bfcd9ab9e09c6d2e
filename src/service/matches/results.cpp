#include "service/matches/results.hpp"

#include "service/dailies.hpp"
#include "service/fame/scoring.hpp"
#include "service/rooms/rounds.hpp"

namespace orak {
namespace {

std::vector<SeatResult> store_seats(Tx& tx, const StoredMatch& stored, const Position& end) {
  const Race* race = stored.race() == nullptr ? nullptr : static_cast<const Race*>(&end);
  std::vector<SeatResult> results;
  // The holders are read here because a guest may just have logged in.
  for (const auto& [seat, player] : tx.sql.all<Seat, std::optional<PlayerId>>(
           "SELECT seat, player_id FROM seats WHERE match_id = $1 ORDER BY seat", stored.id)) {
    const Standing standing = end.standing(seat);
    const auto place = race == nullptr ? std::nullopt : std::optional(race->rank(seat));
    tx.sql.run(
        "UPDATE seats SET outcome = $3, score = $4, tally = $5, place = $6 "
        "WHERE match_id = $1 AND seat = $2",
        stored.id, seat, standing.outcome, standing.score, standing.tally, place);
    if (player) results.push_back({seat, *player, standing, place});
  }
  return results;
}

}  // namespace

StoredResult store_result(Tx& tx, const StoredMatch& stored, const Draft& ending, bool is_shared) {
  // A lone node's journal runs ahead of this row, and nobody can have overtaken it.
  const int closed = is_shared ? tx.sql.run("DELETE FROM open_matches WHERE id = $1 AND seq = $2",
                                            stored.id, stored.match.progress().seq)
                               : tx.sql.run("DELETE FROM open_matches WHERE id = $1", stored.id);
  if (closed == 0) return {};

  const Progress& progress = ending.progress();
  const bool is_unplayed = !ending.has_any_move();
  const bool began_ranked = stored.occasion.ranked &&
                            tx.sql.one<bool>("SELECT ranked FROM matches WHERE id = $1", stored.id);
  const bool is_ranked = began_ranked && !progress.hinted && progress.position->looks_human();
  tx.sql.run(
      "UPDATE matches SET finished_at = $2, elapsed_ms = $3, hinted = $4, ranked = $5, log = $6 "
      "WHERE id = $1",
      stored.id, tx.now, progress.latest, progress.hinted, is_ranked,
      stored.match.log() + ending.lines());

  const Ending end{stored, progress.latest, store_seats(tx, stored, *progress.position)};
  const Occasion& occasion = stored.occasion;
  if (began_ranked) fame::score(tx, end, is_ranked);
  if (occasion.day) dailies::score(tx, end);
  if (occasion.room) rounds::score(tx, end);
  if (is_unplayed && !occasion.day && !occasion.room) {
    tx.sql.run("UPDATE matches SET unplayed = 1 WHERE id = $1", stored.id);
  }
  if (is_shared) tx.notices.push_back({Topic::match, stored.id.text(), /*for_others=*/true});
  return {true, is_ranked};
}

}  // namespace orak
