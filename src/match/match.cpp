#include "match/match.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace orak {
namespace {

constexpr Refusal too_many_moves{Fault::against_rules, "too_many_moves",
                                 "A player may make at most 2,000 moves in one game."};

std::size_t hash_of(std::string_view id) { return std::hash<std::string_view>{}(id); }

}  // namespace

void Match::replay(std::string_view lines, const Observer& observer) {
  Draft draft(*this);
  const auto apply = [&](const Step& step) {
    if (draft.position().is_over() || step.at < draft.progress_.latest) return false;
    const Millis deadline = draft.position().deadline();
    if (step.kind == StepKind::timeout) {
      draft.expire();
      return step.at == deadline;
    }
    if (*step.seat >= seats() || step.at >= deadline) return false;
    return !(step.kind == StepKind::hint ? draft.take_hint(*step.seat, step.at)
                                         : draft.play(*step.seat, step.id, *step.move, step.at));
  };
  int replayed = progress_.seq;
  try {
    read_log(lines, [&](const Step& step) {
      if (!apply(step)) throw Error(refusals::bad_field);
      ++replayed;
      if (observer) observer(step, draft.progress_);
    });
  } catch (const std::exception&) {
    throw UnreadableMatch(fmt::format("step {} does not replay", replayed + 1));
  }
  adopt(draft);
}

void Match::adopt(const Draft& committed) {
  progress_ = committed.progress_;
  log_ += committed.lines_;
  for (const auto& [seat, id] : committed.move_ids_) move_ids_[seat].push_back(id);
}

bool Draft::has_move(Seat seat, std::string_view id) const {
  const std::size_t hash = hash_of(id);
  return std::ranges::count(base_->move_ids_[seat], hash) > 0 ||
         std::ranges::count(move_ids_, std::pair(seat, hash)) > 0;
}

bool Draft::has_any_move() const {
  return !move_ids_.empty() ||
         std::ranges::any_of(base_->move_ids_, [](const auto& ids) { return !ids.empty(); });
}

void Draft::catch_up(Millis now) {
  while (!position().is_over() && position().deadline() <= now) expire();
}

std::optional<Error> Draft::play(Seat seat, std::string_view id, const json::Value& move,
                                 Millis now) {
  if (base_->move_ids_[seat].size() >= max_moves_per_seat && move != resignation()) {
    return too_many_moves;
  }
  now = std::max(now, progress_.latest);
  auto played = position().play(seat, move, now);
  if (!played) return played.error();
  log_move(lines_, now, seat, id, {std::move(played->move)});
  if (id != own_move) move_ids_.emplace_back(seat, hash_of(id));
  step_to(std::move(played->next), now);
  return std::nullopt;
}

std::optional<Error> Draft::take_hint(Seat seat, Millis now) {
  if (position().is_over()) return refusals::match_over;
  if (progress_.hinted) return std::nullopt;  // Only the first hint changes anything.
  now = std::max(now, progress_.latest);
  log_hint(lines_, now, seat);
  progress_.hinted = true;
  step_to(progress_.position, now);
  return std::nullopt;
}

void Draft::expire() {
  const Millis at = position().deadline();
  log_timeout(lines_, at);
  step_to(position().expire(), at);
}

void Draft::step_to(PositionPtr next, Millis at) {
  progress_.position = std::move(next);
  progress_.latest = at;
  ++progress_.seq;
}

}  // namespace orak
