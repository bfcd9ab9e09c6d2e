#include "api/socket_client.hpp"

#include <algorithm>

#include "api/call.hpp"
#include "service/matches/stored_match.hpp"
#include "service/matches/viewing.hpp"
#include "service/rooms/room.hpp"

namespace orak::api {
namespace {

constexpr std::size_t max_watches = 256;
constexpr std::uint16_t session_ended = 4001;
constexpr Refusal too_many_watches{Fault::too_many, "too_many_watches",
                                   "A socket can watch 256 games at once."};

MatchId parse_match_id(std::string_view text) {
  const auto id = MatchId::parse(text);
  if (!id) throw Error(no_such_match);
  return *id;
}

/// Echoes what can be read of a message that was refused, so that its sender knows which it was.
Refused refusal_of(const json::Value& message, Error error) {
  const auto echo = [&](std::string_view name) -> json::Omittable<std::string> {
    const json::Value* value =
        message.is_object() ? message.get_object().if_contains(name) : nullptr;
    if (value == nullptr || !value->is_string()) return std::nullopt;
    return std::string(value->get_string());
  };
  return {echo("id"), echo("match"), echo("room"), std::move(error)};
}

}  // namespace

void SocketClient::connect(Wire& wire) {
  wire_ = &wire;
  clients_.emplace(identity_.player, this);
}

void SocketClient::disconnect() {
  if (std::exchange(wire_, nullptr) == nullptr) return;
  while (!watched_.empty()) stop_watching(watched_.back());
  handle(messages::Exit{});
  auto [entry, end] = clients_.equal_range(identity_.player);
  clients_.erase(std::find_if(entry, end, [&](const auto& other) { return other.second == this; }));
}

void SocketClient::send(std::string_view message) {
  if (wire_ != nullptr) wire_->send(message);
}

void SocketClient::receive(std::string_view message) {
  json::Value parsed(json::new_arena());
  const bool is_too_fast =
      limits_.are_on() && !messages_.try_take(RateLimits::socket_messages, node_.loop.uptime());
  try {
    parsed = json::parse(message, parsed.storage());
    if (is_too_fast) throw Error(too_fast);
    auto typed = json::read<messages::Any>({parsed, "message"});
    std::visit([this](auto& alternative) { handle(alternative); }, typed);
  } catch (...) {
    send(json::encode(refusal_of(parsed, is_too_fast ? too_fast : current_error())));
  }
}

void SocketClient::handle(messages::Move& move) {
  if (!identity_.player) throw Error(no_session);
  const MatchId match = parse_match_id(move.match);
  auto answer = [self = shared_from_this(), match,
                 id = move.id.text](const Result<const Snapshot*>& moved) {
    if (moved) return self->send((*moved)->answer_for(*self->player(), id));
    self->send(json::encode(Refused{.id = id, .match = match.text(), .error = moved.error()}));
  };
  node_.matches.submit(match, Play{*identity_.player, std::move(move.id), *move.move},
                       std::move(answer), this);
}

void SocketClient::handle(const messages::Watch& watch) {
  const MatchId match = parse_match_id(watch.match);
  std::erase_if(watched_, [&](MatchId id) { return id == match || !node_.matches.has(id); });
  if (watched_.size() >= max_watches) throw Error(too_many_watches);
  watched_.push_back(match);
  look_at(node_, {match, identity_.player},
          [this, self = shared_from_this(), match](const Result<const Snapshot*>& seen) {
            if (!seen) {
              stop_watching(match);
              return send(json::encode(Refused{.match = match.text(), .error = seen.error()}));
            }
            send((*seen)->update_for(identity_.player));
            // Unless it was unwatched, or the socket closed, while this answer was on its way.
            if (std::ranges::count(watched_, match) > 0) node_.matches.watch(match, *this);
          });
}

void SocketClient::handle(const messages::Unwatch& unwatch) {
  stop_watching(parse_match_id(unwatch.match));
}

void SocketClient::stop_watching(MatchId match) {
  std::erase(watched_, match);
  node_.matches.unwatch(match, *this);
}

void SocketClient::handle(const messages::Enter& enter) {
  constexpr Allowance guess = Allowance::wrong_room_code;
  if (!limits_.allows(guess, identity_.address, identity_.token)) throw Error(too_fast);
  node_.read([code = enter.room](Tx& tx) { return Room::existing_code(tx, code); },
             [this, self = shared_from_this(), typed = enter.room,
              change = ++room_changes_](const Result<std::string>& code) {
               if (!code) {
                 if (code.error().fault == Fault::not_found) {
                   limits_.charge(guess, identity_.address, identity_.token);
                 }
                 return send(json::encode(Refused{.room = typed, .error = code.error()}));
               }
               if (change != room_changes_) return;
               if (*code == room_) return node_.lobbies.mark_stale(room_);
               handle(messages::Exit{});
               room_ = *code;
               node_.lobbies.enter(room_, *this);
             });
}

void SocketClient::handle(const messages::Exit&) {
  ++room_changes_;
  if (!room_.empty()) node_.lobbies.exit(std::exchange(room_, {}), *this);
}

void SocketClient::handle(const messages::Ping&) { send(R"({"type":"pong"})"); }

void SocketClient::check_session() {
  if (wire_ == nullptr || !identity_.player) return;
  node_.read(
      [identity = identity_](Tx& tx) {
        const auto session = sessions::find(tx, identity.token);
        return session && !session->is_banned && session->player.id == identity.player;
      },
      [this, self = shared_from_this()](const Result<bool>& is_valid) {
        if (!is_valid) return node_.loop.after(Millis{1000}, [self] { self->check_session(); });
        if (!*is_valid && wire_ != nullptr) wire_->close(session_ended);
      });
}

}  // namespace orak::api
