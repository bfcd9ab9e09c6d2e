#pragma once

#include <optional>
#include <string>

#include "core/game.hpp"

namespace orak {

/// What is played and how: a game, a mode, and options that were checked and completed.
struct Terms {
  /// Throws if a name is unknown, the game lacks the mode, or an option is out of range.
  static Terms settle(Catalog catalog, std::string_view game, Mode mode,
                      const std::optional<std::string>& preset,
                      const std::optional<json::Value>& changes);

  std::string draw_deal(Dealer& dealer) const;
  PositionPtr opening(std::string_view deal, std::size_t seats) const;

  /// For a game that has the option.
  std::optional<Language> language() const;
  std::optional<std::string> word_list() const;
  BotLevel bot_level() const;
  void set_first_mover(Seat seat);

  const Game* game = nullptr;
  Mode mode = Mode::solo;
  std::string preset;
  std::string options;     ///< JSON: the game's own options, then the mode's.
  bool is_preset = false;  ///< Known only to settle(); not stored.
};

inline constexpr std::string_view word_list_option = "wordlist";
inline constexpr std::string_view hidden_list = "private";
/// Whoever has a word list's id can play through it, so it is kept from racers and spectators.
std::string without_word_list(const std::string& options);

/// Throws if the catalog has no such game.
const Game& game_named(Catalog catalog, std::string_view name);

}  // namespace orak
