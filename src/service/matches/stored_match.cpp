#include "service/matches/stored_match.hpp"

#include <fmt/core.h>

#include "core/log.hpp"

namespace orak {
namespace {

constexpr Refusal unreadable_match{Fault::internal, "unreadable_match",
                                   "This game's record is damaged."};

struct MatchRow {
  std::string game;
  Mode mode{};
  std::string preset;
  std::string options;
  std::string deal;
  Occasion occasion;
  WallTime started_at;
  Millis start_tick{};
  std::optional<std::string> log;
  std::optional<int> seating;
};
BOOST_DESCRIBE_STRUCT(MatchRow, (),
                      (game, mode, preset, options, deal, occasion, started_at, start_tick, log,
                       seating))

std::vector<Holder> load_holders(sql::Connection& sql, MatchId id, Mode mode) {
  auto holders = sql.all<Holder>(
      "SELECT p.id, p.nickname, p.id IS NOT NULL AND p.login IS NULL, 0 "
      "FROM seats s LEFT JOIN players p ON p.id = s.player_id WHERE s.match_id = $1 "
      "ORDER BY s.seat",
      id);
  if (mode == Mode::local) holders.push_back(holders.at(0));
  if (mode == Mode::bot) holders.push_back({.bot = true});
  return holders;
}

/// The second, and then 32 random bits. Matches that are open together so share pages of the
/// database, where wholly random ids would have each of them write pages of its own.
MatchId draw_match_id(Tx& tx) {
  constexpr std::chrono::sys_days epoch = std::chrono::year{2026} / 1 / 1;
  const auto second = std::chrono::floor<std::chrono::seconds>(tx.now - epoch).count() & INT32_MAX;
  for (;;) {
    const MatchId id{second << 32 | static_cast<std::uint32_t>(tx.rng.bits())};
    if (!tx.sql.any("SELECT 1 FROM matches WHERE id = $1", id)) return id;
  }
}

void set_up(StoredMatch& stored, std::string_view deal) {
  stored.opening = stored.terms.opening(deal, stored.holders.size());
  stored.match = Match(stored.opening, stored.holders.size());
}

}  // namespace

std::optional<Seat> StoredMatch::seat_of(std::optional<PlayerId> player) const {
  for (Seat seat = 0; seat < holders.size(); ++seat) {
    if (holds(player, seat)) return seat;
  }
  return std::nullopt;
}

Millis StoredMatch::due_tick(const Progress& progress) const {
  const Position& position = *progress.position;
  return start_tick + (awaits_bot(position) ? progress.latest : position.deadline());
}

StoredMatch open_match(Tx& tx, Terms terms, const std::string& deal,
                       std::span<const PlayerId> players, Occasion occasion) {
  const MatchId id = draw_match_id(tx);
  tx.sql.run(
      "INSERT INTO matches (id, game, mode, preset, language, day, room, ranked, started_at, "
      "start_tick, options, deal) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
      id, terms.game->name, terms.mode, terms.preset, terms.language(), occasion.day, occasion.room,
      occasion.ranked, tx.now, tx.tick, terms.options, deal);
  for (Seat seat = 0; seat < players.size(); ++seat) {
    tx.sql.run(
        "INSERT INTO seats (match_id, seat, player_id, game, mode, started_at) "
        "VALUES ($1, $2, $3, $4, $5, $6)",
        id, seat, players[seat], terms.game->name, terms.mode, tx.now);
  }
  auto holders = load_holders(tx.sql, id, terms.mode);
  StoredMatch stored{id,     std::move(terms), std::move(occasion),
                     tx.now, tx.tick,          std::move(holders)};
  set_up(stored, deal);
  tx.sql.run("INSERT INTO open_matches (id, due_tick) VALUES ($1, $2)", id,
             stored.due_tick(stored.match.progress()));
  tx.effects.opened.push_back(std::make_shared<StoredMatch>(stored));
  return stored;
}

StoredMatch load_match(sql::Connection& sql, Catalog catalog, MatchId id) {
  auto row = sql.first<MatchRow>(
      "SELECT game, mode, preset, options, deal, day, room, ranked, started_at, start_tick, log, "
      "seating FROM matches m LEFT JOIN open_matches o ON o.id = m.id WHERE m.id = $1",
      id);
  if (!row) throw Error(no_such_match);
  const std::string log = row->log ? *std::move(row->log) : load_steps_after(sql, id, 0).lines;
  auto holders = load_holders(sql, id, row->mode);
  try {
    const Game& game = game_named(catalog, row->game);
    if (game.variant(row->mode) == nullptr) throw UnreadableMatch("the game lacks its mode");
    StoredMatch stored{id,
                       {&game, row->mode, std::move(row->preset), std::move(row->options)},
                       std::move(row->occasion),
                       row->started_at,
                       row->start_tick,
                       std::move(holders),
                       row->seating.value_or(0)};
    set_up(stored, row->deal);
    stored.match.replay(log);
    if (stored.is_over() != row->log.has_value()) throw UnreadableMatch("its end is not as stored");
    return stored;
  } catch (const std::exception& damage) {
    log::error(fmt::format("match {} is unreadable: {}", id.text(), damage.what()));
    throw Error(unreadable_match);
  }
}

OpenLog load_steps_after(sql::Connection& sql, MatchId id, int seq) {
  OpenLog log;
  for (const auto& [order, seating, lines] : sql.all<int, std::optional<int>, std::string>(
           "SELECT 0, seating, '' FROM open_matches WHERE id = $1 UNION ALL "
           "SELECT seq, NULL, lines FROM open_steps WHERE match_id = $1 AND seq > $2 ORDER BY 1",
           id, seq)) {
    if (seating) log.seating = seating;
    log.lines += lines;
  }
  return log;
}

void announce_reseating(Tx& tx, PlayerId player) {
  for (const MatchId id : tx.sql.all<MatchId>(
           "UPDATE open_matches SET seating = seating + 1 WHERE id IN "
           "(SELECT match_id FROM seats WHERE player_id = $1 AND outcome = 'playing') RETURNING id",
           player)) {
    tx.announce(Topic::match, id.text());
  }
}

}  // namespace orak
