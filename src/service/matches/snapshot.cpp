#include "service/matches/snapshot.hpp"

#include "service/matches/stored_match.hpp"

namespace orak {
namespace {

constexpr std::size_t usual_update_size = 700;
constexpr std::size_t usual_standing_size = 80;

struct ShownStanding {
  Outcome outcome{};
  Score score = 0;
  json::Omittable<int> rank;
  json::Omittable<int> progress;
  json::Omittable<int> tally;
  json::Omittable<Millis> ms;
};
BOOST_DESCRIBE_STRUCT(ShownStanding, (), (outcome, score, rank, progress, tally, ms))

struct MatchState {
  int seq = 0;
  std::string_view status;
  std::optional<Millis> ms_left;
  json::Omittable<Millis> starts_in_ms;
  json::Omittable<Millis> race_ms_left;
};
BOOST_DESCRIBE_STRUCT(MatchState, (), (seq, status, ms_left, starts_in_ms, race_ms_left))

struct MatchFacts {
  MatchId id;
  std::string_view game;
  Mode mode{};
  std::string_view preset;
  json::Raw options;
  std::span<const Holder> seats;
  std::vector<Seat> you;
  WallTime started_at;
  Millis elapsed_ms{};
  bool ranked = false;
  bool hinted = false;
  std::optional<Day> day;
  std::optional<std::string> room;
};
BOOST_DESCRIBE_STRUCT(MatchFacts, (),
                      (id, game, mode, preset, options, seats, you, started_at, elapsed_ms, ranked,
                       hinted, day, room))

ShownStanding shown_standing(const StoredMatch& stored, Seat seat) {
  const Standing standing = stored.match.position().standing(seat);
  ShownStanding shown{standing.outcome, standing.score};
  if (const Race* race = stored.race()) {
    shown.rank = race->rank(seat);
    shown.progress = standing.progress;
    shown.tally = standing.tally;
    if (const auto taken = race->time_taken(seat)) shown.ms = *taken;
  }
  return shown;
}

}  // namespace

Snapshot::Snapshot(const StoredMatch& stored, Millis tick)
    : stored_(stored), now_(std::max(tick - stored.start_tick, stored.match.progress().latest)) {}

void Snapshot::write_state(std::string& out, const Viewer& viewer) const {
  const Position& position = stored_.match.position();
  const auto until = [&](Millis moment) { return std::max(moment - now_, Millis{0}); };
  MatchState state{stored_.match.progress().seq, position.is_over() ? "finished" : "playing"};
  if (const auto deadline = position.clock(viewer)) state.ms_left = until(*deadline);
  if (const Race* race = stored_.race(); race != nullptr && !race->is_over()) {
    if (now_ < Race::countdown) state.starts_in_ms = until(Race::countdown);
    state.race_ms_left = until(race->ends_at());
  }
  json::write_members(out, state);
  out += R"("view":)";
  position.write_view(out, viewer);
}

void Snapshot::write_standings(std::string& out) const {
  if (standings_.empty()) {
    standings_.reserve(stored_.holders.size() * usual_standing_size);
    standings_ = R"(,"standings":[)";
    for (Seat seat = 0; seat < stored_.holders.size(); ++seat) {
      json::write(standings_, shown_standing(stored_, seat));
      standings_ += ',';
    }
    json::close(standings_, ']');
  }
  out += standings_;
}

json::Raw Snapshot::match_for(std::optional<PlayerId> player) const {
  const auto& [terms, occasion] = std::tie(stored_.terms, stored_.occasion);
  const Progress& progress = stored_.match.progress();
  MatchFacts facts{.id = stored_.id,
                   .game = terms.game->name,
                   .mode = terms.mode,
                   .preset = terms.preset,
                   .options = {terms.options},
                   .seats = stored_.holders,
                   .started_at = stored_.started_at,
                   .elapsed_ms = progress.latest,
                   .ranked = occasion.ranked && !progress.hinted,
                   .hinted = progress.hinted,
                   .day = occasion.day};
  for (Seat seat = 0; seat < stored_.holders.size(); ++seat) {
    if (stored_.holds(player, seat)) facts.you.push_back(seat);
  }
  // The code lets one in, which a link to watch or replay should not.
  if (!facts.you.empty()) facts.room = occasion.room;
  if (stored_.race() != nullptr || facts.you.empty()) {
    facts.options.text = without_word_list(terms.options);
  }

  std::string out = "{";
  json::write_members(out, facts);
  write_state(out, {stored_.seat_of(player)});
  write_standings(out);
  out += '}';
  return {std::move(out)};
}

void Snapshot::start_update(const Viewer& viewer) const {
  update_.reserve(usual_update_size);
  update_ = R"({"type":"update","match":)";
  json::write(update_, stored_.id);
  update_ += stored_.match.progress().hinted ? R"(,"hinted":true,)" : ",";
  write_state(update_, viewer);
}

void Snapshot::prepare_update(std::optional<PlayerId> player) const {
  const auto seat =
      stored_.match.position().has_private_views() ? stored_.seat_of(player) : std::nullopt;
  if (update_size_ == 0 || update_seat_ != seat) {
    start_update({seat});
    write_standings(update_);
    update_seat_ = seat;
    update_size_ = update_.size();
  }
  update_.resize(update_size_);
}

std::string_view Snapshot::update_for(std::optional<PlayerId> player) const {
  prepare_update(player);
  return update_ += '}';
}

std::string_view Snapshot::answer_for(PlayerId player, std::string_view ack) const {
  if (stored_.race() != nullptr && !stored_.is_over()) {
    const Seat seat = stored_.seat_of(player).value();
    start_update({seat});
    update_size_ = 0;
    update_ += R"(,"standing":)";
    json::write(update_, shown_standing(stored_, seat));
  } else {
    prepare_update(player);
  }
  update_ += R"(,"ack":)";
  json::write(update_, ack);
  return update_ += '}';
}

}  // namespace orak
