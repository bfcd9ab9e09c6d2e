#include "service/rooms/rooms.hpp"

#include <algorithm>

#include "service/players/renaming.hpp"
#include "service/players/secrets.hpp"
#include "service/rooms/rounds.hpp"
#include "service/words/word_lists.hpp"

namespace orak::rooms {
namespace {

constexpr std::size_t code_length = 6;
constexpr int max_rooms_a_day = 100;
constexpr std::chrono::seconds quick_wait{30};

constexpr Refusal not_host{Fault::forbidden, "not_host", "Only the room's host can do that."};
constexpr Refusal not_member{Fault::forbidden, "not_member", "Join the room first."};
constexpr Refusal room_locked{Fault::forbidden, "room_locked", "The room is locked."};
constexpr Refusal room_full{Fault::conflict, "room_full", "The room has 200 players already."};
constexpr Refusal was_removed{Fault::forbidden, "removed", "The host removed you from this room."};
constexpr Refusal too_many_rooms{Fault::too_many, "too_many_rooms",
                                 "You are the host of 100 rooms today. Leave some first."};
constexpr Refusal not_for_rooms{Fault::malformed, "unsupported_mode",
                                "A room's mode is duel or race."};

struct ReactionMessage {
  static constexpr std::string_view type_tag = "reaction";
  std::string room;
  PlayerId player;
  Reaction reaction{};
};
BOOST_DESCRIBE_STRUCT(ReactionMessage, (), (room, player, reaction))

Terms room_terms(Tx& tx, const Order& order) {
  if (order.mode != Mode::duel && order.mode != Mode::race) throw Error(not_for_rooms);
  Terms terms = Terms::settle(tx.catalog, order.game, order.mode, order.preset, order.options);
  if (const auto list = terms.word_list()) words::load_list(tx, *list);
  return terms;
}

/// A host who is not shown the room's word list sends back what it was shown.
void keep_hidden_list(Order& order, const Terms& present) {
  json::Object* options = order.options ? order.options->if_object() : nullptr;
  json::Value* list = options == nullptr ? nullptr : options->if_contains(word_list_option);
  if (list != nullptr && *list == json::Value(hidden_list))
    *list = present.word_list().value_or("");
}

void add_member(Tx& tx, const std::string& code, PlayerId player) {
  tx.sql.run(
      "INSERT INTO members (room, player_id, arrival) "
      "VALUES ($1, $2, (SELECT coalesce(max(arrival), 0) + 1 FROM members WHERE room = $1))",
      code, player);
  announce_change(tx, code);
}

std::string open_room(Tx& tx, PlayerId host, const Terms& terms, bool host_plays, bool is_quick) {
  for (;;) {
    std::string code = secrets::readable_code(tx.rng, code_length);
    const int inserted = tx.sql.run(
        "INSERT INTO rooms (code, host_id, founder_id, game, mode, preset, options, onlooker_id, "
        "locked, quick, active_at) VALUES ($1, $2, $2, $3, $4, $5, $6, $7, $8, $8, $9) "
        "ON CONFLICT DO NOTHING",
        code, host, terms.game->name, terms.mode, terms.preset, terms.options,
        host_plays ? std::nullopt : std::optional(host), is_quick, tx.now);
    if (inserted == 0) continue;
    add_member(tx, code, host);
    return code;
  }
}

void resign_seat(Tx& tx, const Room& room, PlayerId player) {
  if (!room.playing) return;
  for (const Seat seat : tx.sql.all<Seat>(
           "SELECT seat FROM seats WHERE match_id = $1 AND player_id = $2", room.match, player)) {
    tx.effects.resignations.emplace_back(*room.match, seat);
  }
}

}  // namespace

Room load_as_host(Tx& tx, std::string_view code, PlayerId player) {
  Room room = Room::load(tx, code);
  if (room.host != player || room.quick) throw Error(not_host);
  return room;
}

Room load_as_member(Tx& tx, std::string_view code, PlayerId player) {
  Room room = Room::load(tx, code);
  if (room.member(player) == nullptr) throw Error(not_member);
  return room;
}

std::string create(Tx& tx, PlayerId host, const Order& order) {
  const Terms terms = room_terms(tx, order);
  const int hosted = tx.sql.one<int>(
      "SELECT count(*) FROM members m JOIN rooms r ON r.code = m.room "
      "WHERE player_id = $1 AND host_id = $1 AND quick = 0 AND active_at > $2",
      host, tx.now - std::chrono::days{1});
  if (hosted >= max_rooms_a_day) throw Error(too_many_rooms);
  return open_room(tx, host, terms, order.host_plays.value_or(true), /*is_quick=*/false);
}

std::string quick_match(Tx& tx, PlayerId player, const std::string& game) {
  const Terms terms = room_terms(tx, {game, Mode::duel});
  const auto own = tx.sql.first<std::string>(
      "SELECT code FROM rooms WHERE quick = 1 AND round = 0 AND game = $1 AND host_id = $2", game,
      player);
  // A program that has no socket waits for as long as it keeps asking.
  const auto other = tx.sql.first<std::string>(
      "SELECT code FROM rooms r CROSS JOIN members m WHERE quick = 1 AND round = 0 AND game = $1 "
      "AND host_id <> $2 AND m.room = code AND m.player_id = host_id "
      "AND (EXISTS (SELECT 1 FROM presence WHERE room = code AND player_id = host_id) "
      "     OR (left_tick IS NULL AND active_at > $3)) ORDER BY active_at LIMIT 1",
      game, player, tx.now - quick_wait);
  if (other) {
    if (own) leave(tx, Room::load(tx, *own), player);
    add_member(tx, *other, player);
    rounds::start(tx, Room::load(tx, *other));
    return *other;
  }
  if (!own) return open_room(tx, player, terms, /*host_plays=*/true, /*is_quick=*/true);
  tx.sql.run("UPDATE members SET left_tick = NULL WHERE room = $1", own);
  announce_change(tx, *own);
  return *own;
}

void change(Tx& tx, const Room& room, const Change& change) {
  if (change.game || change.mode || change.preset || change.options) {
    if (room.playing) throw Error(round_running);
    Order order{change.game.value_or(room.game), change.mode.value_or(room.mode), change.preset,
                change.options};
    if (!change.game && !change.mode && !change.preset) {
      order.preset = room.preset;
      auto& options = order.options.emplace(json::parse(room.options.text)).as_object();
      for (const auto& option : json::Field{*change.options, "options"}.object()) {
        options[option.key()] = option.value();
      }
    }
    keep_hidden_list(order, room.terms(tx.catalog));
    const Terms terms = room_terms(tx, order);
    tx.sql.run("UPDATE rooms SET game = $2, mode = $3, preset = $4, options = $5 WHERE code = $1",
               room.code, terms.game->name, terms.mode, terms.preset, terms.options);
    tx.sql.run("UPDATE members SET ready = 0 WHERE room = $1 AND ready = 1", room.code);
  }
  if (change.host_plays && change.host_plays != room.host_plays) {
    tx.sql.run("UPDATE rooms SET onlooker_id = $2 WHERE code = $1", room.code,
               *change.host_plays ? std::nullopt : std::optional(room.host));
  }
  if (change.locked) {
    tx.sql.run("UPDATE rooms SET locked = $2 WHERE code = $1", room.code, change.locked);
  }
  announce_change(tx, room.code);
}

void join(Tx& tx, const Room& room, const Player& player, const std::optional<Nickname>& nickname) {
  const Player named = nickname && player.guest ? rename(tx, player.id, *nickname) : player;
  if (room.member(player.id) != nullptr) return;
  if (tx.sql.any("SELECT 1 FROM members WHERE room = $1 AND player_id = $2", room.code,
                 player.id)) {
    throw Error(was_removed);
  }
  if (room.locked) throw Error(room_locked);
  // The host may yet choose not to play, so it is not counted.
  if (room.players.size() > Room::max_players) throw Error(room_full);
  make_name_unique_in(tx, room.code, named);
  add_member(tx, room.code, player.id);
}

void leave(Tx& tx, const Room& room, PlayerId player) {
  if (room.member(player) == nullptr) return;
  resign_seat(tx, room, player);
  tx.sql.run("DELETE FROM members WHERE room = $1 AND player_id = $2", room.code, player);
  tx.sql.run("UPDATE rooms SET founder_id = NULL WHERE code = $1 AND founder_id = $2", room.code,
             player);
  announce_change(tx, room.code);

  std::vector<Member> others = room.players;
  std::erase_if(others, [&](const Member& member) { return member.id == player; });
  if (others.empty()) {
    tx.sql.run("DELETE FROM rooms WHERE code = $1", room.code);
  } else if (room.host == player) {
    const PlayerId heir = std::ranges::max(others, {}, &Member::present).id;
    tx.sql.run("UPDATE rooms SET host_id = $2 WHERE code = $1", room.code, heir);
  }
}

void leave_all(Tx& tx, PlayerId player) {
  for (const auto& code :
       tx.sql.all<std::string>("SELECT room FROM members WHERE player_id = $1", player)) {
    leave(tx, Room::load(tx, code), player);
  }
}

void remove(Tx& tx, const Room& room, PlayerId player) {
  if (room.member(player) == nullptr) throw Error(no_such_player);
  if (player == room.host || player == room.founder) {
    throw Error(not_host, "A room's host and its maker cannot be removed.");
  }
  resign_seat(tx, room, player);
  tx.sql.run("UPDATE members SET removed = 1 WHERE room = $1 AND player_id = $2", room.code,
             player);
  announce_change(tx, room.code);
}

void react(Tx& tx, std::string_view code, PlayerId player, Reaction reaction) {
  const auto room = tx.sql.first<std::string>(
      "SELECT room FROM members WHERE room = $1 AND player_id = $2 AND removed = 0",
      secrets::plain_code(code), player);
  if (!room) throw Error(not_member);
  tx.announce(Topic::reaction,
              *room + ' ' + json::encode(ReactionMessage{*room, player, reaction}));
}

}  // namespace orak::rooms
