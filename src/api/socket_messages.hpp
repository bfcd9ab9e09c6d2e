#pragma once

// What a client may send on its WebSocket.

#include "service/matches/commands.hpp"

namespace orak::api::messages {

struct Move {
  static constexpr std::string_view type_tag = "move";
  std::string_view match;
  MoveId id;
  const json::Value* move = nullptr;
};
BOOST_DESCRIBE_STRUCT(Move, (), (match, id, move))

struct Watch {
  static constexpr std::string_view type_tag = "watch";
  std::string_view match;
};
BOOST_DESCRIBE_STRUCT(Watch, (), (match))

struct Unwatch {
  static constexpr std::string_view type_tag = "unwatch";
  std::string_view match;
};
BOOST_DESCRIBE_STRUCT(Unwatch, (), (match))

struct Enter {
  static constexpr std::string_view type_tag = "enter";
  std::string room;
};
BOOST_DESCRIBE_STRUCT(Enter, (), (room))

struct Exit {
  static constexpr std::string_view type_tag = "exit";
};
BOOST_DESCRIBE_STRUCT(Exit, (), ())

struct Ping {
  static constexpr std::string_view type_tag = "ping";
};
BOOST_DESCRIBE_STRUCT(Ping, (), ())

using Any = std::variant<Move, Watch, Unwatch, Enter, Exit, Ping>;

}  // namespace orak::api::messages
