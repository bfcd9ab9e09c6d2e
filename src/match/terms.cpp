#include "match/terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "match/race.hpp"

namespace orak {
namespace {

constexpr Refusal unknown_game{Fault::malformed, "unknown_game", "There is no such game."};
constexpr Refusal unknown_preset{Fault::malformed, "unknown_preset", "There is no such preset."};
constexpr Refusal unsupported_mode{Fault::malformed, "unsupported_mode",
                                   "This game cannot be played that way."};

// Options that belong to a mode, so no game knows of them.
constexpr std::string_view bot_option = "bot";
constexpr std::string_view race_option = "raceSeconds";
using RaceSeconds = json::Bounded<1, 3600>;
constexpr int default_race_seconds = 300;

template <class T>
std::optional<T> take_option(json::Object& options, std::string_view name) {
  const json::Value* value = options.if_contains(name);
  if (value == nullptr) return std::nullopt;
  auto taken = json::read<std::optional<T>>({*value, name});
  options.erase(name);
  return taken;
}

json::Object parse_options(std::string_view text) {
  return std::move(json::parse(text, json::new_arena()).as_object());
}

json::Value game_options(std::string_view text) {
  json::Object options = parse_options(text);
  options.erase(bot_option);
  options.erase(race_option);
  return options;
}

template <class T>
std::optional<T> option_in(std::string_view text, std::string_view name) {
  json::Object options = parse_options(text);
  return take_option<T>(options, name);
}

}  // namespace

const Game& game_named(Catalog catalog, std::string_view name) {
  const auto found = std::ranges::find(catalog, name, &Game::name);
  if (found == catalog.end()) throw Error(unknown_game);
  return *found;
}

Terms Terms::settle(Catalog catalog, std::string_view game_name, Mode mode,
                    const std::optional<std::string>& preset,
                    const std::optional<json::Value>& changes) {
  const Game& game = game_named(catalog, game_name);
  const Variant* variant = game.variant(mode);
  if (variant == nullptr) throw Error(unsupported_mode);

  const auto presets = variant->presets();
  std::string preset_name = preset.value_or(std::string(presets.front()));
  if (std::ranges::find(presets, preset_name) == presets.end()) {
    throw Error(unknown_preset, fmt::format("The presets are: {}.", fmt::join(presets, ", ")));
  }

  json::Object wanted = changes ? json::Field{*changes, "options"}.object() : json::Object{};
  json::Object of_mode;
  if (mode == Mode::bot) {
    const auto level = take_option<BotLevel>(wanted, bot_option);
    of_mode[bot_option] = name_of(level.value_or(BotLevel::normal));
  } else if (mode == Mode::race) {
    const auto seconds = take_option<RaceSeconds>(wanted, race_option);
    of_mode[race_option] = seconds.value_or(default_race_seconds).value;
  }
  auto [options, is_preset] = variant->settle(preset_name, wanted);
  options.insert(of_mode.begin(), of_mode.end());
  return {&game, mode, std::move(preset_name), boost::json::serialize(options), is_preset};
}

std::string Terms::draw_deal(Dealer& dealer) const {
  return game->variant(mode)->deal(game_options(options), dealer);
}

PositionPtr Terms::opening(std::string_view deal, std::size_t seats) const {
  PositionPtr start = game->variant(mode)->start(game_options(options), json::parse(deal), mode);
  if (mode != Mode::race) return start;
  const std::chrono::seconds limit{option_in<int>(options, race_option).value()};
  return std::make_shared<Race>(start, seats, limit);
}

std::optional<Language> Terms::language() const { return option_in<Language>(options, "language"); }

std::optional<std::string> Terms::word_list() const {
  return option_in<std::string>(options, word_list_option);
}

std::string without_word_list(const std::string& options) {
  if (!option_in<std::string>(options, word_list_option)) return options;
  json::Object shown = parse_options(options);
  shown[word_list_option] = hidden_list;
  return boost::json::serialize(shown);
}

BotLevel Terms::bot_level() const { return option_in<BotLevel>(options, bot_option).value(); }

void Terms::set_first_mover(Seat seat) {
  json::Object changed = parse_options(options);
  changed["first"] = seat;
  options = boost::json::serialize(changed);
}

}  // namespace orak
