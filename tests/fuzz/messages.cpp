// Socket messages, a line each, whose moves are then played in every game.

#include <sstream>

#include "api/socket_messages.hpp"
#include "fuzz/harness.hpp"
#include "match/match.hpp"

void orak::fuzz(std::string_view input) {
  for (const Opening& opening : openings()) {
    Match match(opening.position, opening.seats);
    Draft draft(match);
    std::istringstream lines{std::string(input)};
    Millis now{0};
    for (std::string line; std::getline(lines, line);) {
      const json::Value parsed = json::parse(line);
      const auto message = json::read<api::messages::Any>({parsed, "message"});
      const auto* move = std::get_if<api::messages::Move>(&message);
      if (move == nullptr) continue;
      draft.catch_up(now += Millis(line.size() * 20));
      draft.play(move->match.size() % opening.seats, move->id.text, *move->move, now);
    }
    // Throws UnreadableMatch, which is no refusal, if what was logged does not replay.
    match.replay(draft.lines());
    check_views(match.position(), opening.seats);
  }
}
