#include "service/rooms/room.hpp"

#include <algorithm>

#include "service/players/secrets.hpp"

namespace orak {
namespace {

/// Whoever has been away for longer gets no seat, so that a round does not wait for them.
constexpr Millis seat_kept_for = std::chrono::minutes{10};

}  // namespace

Room Room::load(Tx& tx, std::string_view code) {
  auto row = tx.sql.first<RoomRow, std::optional<PlayerId>, std::optional<PlayerId>>(
      "SELECT code, game, mode, preset, options, host_id, coalesce(onlooker_id <> host_id, TRUE), "
      "locked, quick, round, "
      "EXISTS (SELECT 1 FROM open_matches WHERE id = match_id), match_id, onlooker_id, founder_id "
      "FROM rooms WHERE code = $1",
      secrets::plain_code(code));
  if (!row) throw Error(no_such_room);
  auto& [stored, onlooker, founder] = *row;
  Room room{std::move(stored), founder};
  room.players = tx.sql.all<Member>(
      "SELECT id, nickname, login IS NULL, "
      "EXISTS (SELECT 1 FROM presence WHERE room = m.room AND player_id = id), "
      "coalesce(left_tick >= $2, TRUE), ready, total, wins "
      "FROM members m JOIN players p ON p.id = m.player_id WHERE room = $1 AND removed = 0 "
      "ORDER BY arrival",
      room.code, tx.tick - seat_kept_for);

  std::size_t free_seats = room.mode == Mode::duel ? 2 : max_players;
  for (Member& member : room.players) {
    const bool is_around = member.present || member.plays || member.id == room.host;
    member.plays = is_around && member.id != onlooker && free_seats > 0;
    free_seats -= member.plays ? 1 : 0;
  }
  return room;
}

std::string Room::existing_code(Tx& tx, std::string_view code) {
  std::string plain = secrets::plain_code(code);
  if (!tx.sql.any("SELECT 1 FROM rooms WHERE code = $1", plain)) throw Error(no_such_room);
  return plain;
}

Terms Room::terms(Catalog catalog) const {
  return {&game_named(catalog, game), mode, preset, options.text};
}

const Member* Room::member(PlayerId player) const {
  const auto found = std::ranges::find(players, player, &Member::id);
  return found == players.end() ? nullptr : &*found;
}

json::Raw Room::shown_to(std::optional<PlayerId> viewer) const {
  if (viewer == host && viewer == founder) return {json::encode(*this)};
  Room shown = *this;
  shown.options.text = without_word_list(options.text);
  return {json::encode(shown)};
}

void announce_change(Tx& tx, const std::string& code) {
  tx.sql.run("UPDATE rooms SET active_at = $2 WHERE code = $1", code, tx.now);
  tx.announce(Topic::room, code);
}

}  // namespace orak
