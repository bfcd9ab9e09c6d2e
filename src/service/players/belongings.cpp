#include "service/players/belongings.hpp"

#include <boost/json/serialize.hpp>

#include "service/fame/boards.hpp"
#include "service/matches/stored_match.hpp"
#include "service/players/renaming.hpp"
#include "service/rooms/rooms.hpp"
#include "service/words/word_lists.hpp"

namespace orak::belongings {
namespace {

/// $1 is the guest and $2 the account. Where only one row can stand, the account's does: else a
/// player could try a daily, a run or a rated duel as a guest, and keep it only if it went well.
constexpr std::array<std::string_view, 10> handovers{
    "UPDATE matches SET ranked = 0 WHERE id IN "
    "(SELECT match_id FROM seats WHERE player_id = $1 AND outcome = 'playing') "
    "AND EXISTS (SELECT 1 FROM runs WHERE player_id = $2 AND board LIKE game || '/%' UNION ALL "
    "SELECT 1 FROM ratings WHERE player_id = $2 AND board = game || '/' || mode UNION ALL "
    "SELECT 1 FROM seats s WHERE s.player_id = $2 AND s.outcome = 'playing' "
    "AND s.game = matches.game AND s.mode = matches.mode)",
    "UPDATE seats SET board = NULL WHERE player_id = $1 "
    "AND board IN (SELECT board FROM ratings WHERE player_id = $2)",
    "UPDATE seats SET player_id = $2 WHERE player_id = $1",
    "UPDATE runs SET player_id = $2 WHERE player_id = $1 "
    "AND board NOT IN (SELECT board FROM runs WHERE player_id = $2)",
    "UPDATE ratings SET player_id = $2 WHERE player_id = $1 "
    "AND board NOT IN (SELECT board FROM ratings WHERE player_id = $2)",
    "UPDATE attempts SET player_id = $2 WHERE player_id = $1 "
    "AND (puzzle, day) NOT IN (SELECT puzzle, day FROM attempts WHERE player_id = $2)",
    "DELETE FROM members WHERE player_id = $2 AND removed = 1 "
    "AND room IN (SELECT code FROM rooms WHERE host_id = $1)",
    "UPDATE rooms SET host_id = CASE host_id WHEN $1 THEN $2 ELSE host_id END, "
    "founder_id = CASE founder_id WHEN $1 THEN $2 ELSE founder_id END, "
    "onlooker_id = CASE onlooker_id WHEN $1 THEN $2 ELSE onlooker_id END "
    "WHERE code IN (SELECT room FROM members WHERE player_id = $1)",
    "UPDATE members SET player_id = $2 WHERE player_id = $1 "
    "AND room NOT IN (SELECT room FROM members WHERE player_id = $2)",
    "UPDATE word_lists SET owner_id = $2 WHERE owner_id = $1",
};

void erase_player_row(Tx& tx, PlayerId player) {
  fame::withdraw(tx, player);
  tx.sql.run("DELETE FROM dealt_words WHERE receiver = $1", player.text());
  tx.sql.run("DELETE FROM players WHERE id = $1", player);
  tx.announce(Topic::player, player.text());
}

struct OwnMove {
  Millis at{};
  json::Raw move;
};
BOOST_DESCRIBE_STRUCT(OwnMove, (), (at, move))

struct OwnSeat {
  MatchId id;
  std::string game;
  Mode mode{};
  std::string preset;
  json::Raw options;
  WallTime started_at;
  Seat seat = 0;
  Outcome outcome{};
  Score score = 0;
  json::Raw deal;
};
BOOST_DESCRIBE_STRUCT(OwnSeat, (),
                      (id, game, mode, preset, options, started_at, seat, outcome, score, deal))

struct OwnMatch : OwnSeat {
  std::vector<OwnMove> moves;
};
BOOST_DESCRIBE_STRUCT(OwnMatch, (OwnSeat), (moves))

struct Download {
  Player player;
  std::vector<OwnMatch> matches;
  std::vector<json::Raw> wordlists;
};
BOOST_DESCRIBE_STRUCT(Download, (), (player, matches, wordlists))

OwnMatch with_moves(Tx& tx, const OwnSeat& seat) {
  OwnMatch match{seat};
  if (seat.mode == Mode::race) {
    match.options.text = without_word_list(seat.options.text);
  }
  const auto log =
      tx.sql.one<std::optional<std::string>>("SELECT log FROM matches WHERE id = $1", seat.id);
  const std::string lines = log ? *log : load_steps_after(tx.sql, seat.id, 0).lines;
  try {
    read_log(lines, [&](const Step& step) {
      if (step.move != nullptr && (step.seat == seat.seat || seat.mode == Mode::local)) {
        match.moves.push_back({step.at, {boost::json::serialize(*step.move)}});
      }
    });
  } catch (const std::exception&) {
    // A damaged log gives the moves before the damage, and must not cost the player the rest.
  }
  return match;
}

}  // namespace

void move_to_account(Tx& tx, PlayerId guest, PlayerId account) {
  announce_new_name(tx, guest);
  for (const std::string_view statement : handovers) tx.sql.run(statement, guest, account);
  erase_player_row(tx, guest);
  fame::rebuild(tx, account);
}

void erase(Tx& tx, PlayerId player) {
  rooms::leave_all(tx, player);
  announce_reseating(tx, player);
  tx.sql.run(
      "DELETE FROM matches WHERE id IN "
      "(SELECT match_id FROM seats WHERE player_id = $1 AND mode NOT IN ('duel', 'race'))",
      player);
  erase_player_row(tx, player);
}

json::Raw download(Tx& tx, const Player& player) {
  Download download{player};
  for (const OwnSeat& seat : tx.sql.all<OwnSeat>(
           "SELECT m.id, m.game, m.mode, preset, options, m.started_at, seat, outcome, score, "
           "CASE WHEN finished_at IS NULL THEN '' ELSE deal END "
           "FROM seats s JOIN matches m ON m.id = s.match_id WHERE player_id = $1 "
           "ORDER BY s.started_at",
           player.id)) {
    download.matches.push_back(with_moves(tx, seat));
  }
  for (const auto& list : words::lists_of(tx, player.id)) {
    download.wordlists.push_back(words::show_list(tx, player.id, list.id.text()));
  }
  return {json::encode(download)};
}

}  // namespace orak::belongings
