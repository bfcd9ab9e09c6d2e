#include "service/matches/live_match.hpp"

#include "service/matches/results.hpp"
#include "service/matches/stored_match.hpp"
#include "service/node.hpp"
#include "store/journal.hpp"

namespace orak {
namespace {

using Verdict = store::Append::Verdict;

constexpr Millis rest_after_failure{250};
constexpr std::size_t max_waiting_commands = 2000;

/// Long enough for the journal to be filed, so that the sweep knows the match's true deadline.
constexpr Millis idle_stay = 2 * store::journal::filing_delay;

/// A race's standings go to everyone, so a larger race sends them less often.
Millis standings_interval(std::size_t seats) { return Millis(seats <= 50 ? 200 : 400); }

}  // namespace

LiveMatch::LiveMatch(Node& node, MatchId id, std::shared_ptr<StoredMatch> stored)
    : node_(node),
      id_(id),
      stored_(std::move(stored)),
      is_stale_(!stored_),
      used_at_(node.loop.uptime()) {}

void LiveMatch::submit(Command command, Answer answer, const Subscriber* sender) {
  const bool can_wait = node_.pulse.is_running() || std::holds_alternative<Look>(command);
  if (!can_wait || waiting_.size() >= max_waiting_commands) {
    answer(store::unavailable);
  } else {
    waiting_.push_back({std::move(command), std::move(answer), sender, node_.pulse.tick()});
  }
  used_at_ = node_.loop.uptime();
  advance();
}

void LiveMatch::mark_stale() {
  is_stale_ = true;
  advance();
}

void LiveMatch::advance() {
  const auto alive = shared_from_this();
  while (activity_ == Activity::idle) {
    if (waiting_.empty() && can_leave_memory()) return leave_memory();
    if (is_stale_) return reload();
    if (waiting_.empty() && !is_due()) {
      prompt_bot();
      return set_alarm();
    }
    play_waiting();
  }
}

void LiveMatch::reload() {
  activity_ = Activity::busy;
  is_stale_ = false;
  taken_.swap(waiting_);
  if (!stored_) return load_whole();
  node_.glance([id = id_, seq = stored_->match.progress().seq](
                   Tx& tx) { return load_steps_after(tx.sql, id, seq); },
               [this](const Result<OpenLog>& missing) {
                 if (!missing || missing->seating != stored_->seating) return load_whole();
                 try {
                   stored_->match.replay(missing->lines);
                 } catch (const UnreadableMatch&) {
                   return fail(current_error());
                 }
                 on_reloaded();
               });
}

void LiveMatch::load_whole() {
  node_.read([id = id_](Tx& tx) { return load_match(tx.sql, tx.catalog, id); },
             [this](Result<StoredMatch> loaded) {
               if (!loaded) return fail(loaded.error());
               stored_ = std::make_shared<StoredMatch>(std::move(*loaded));
               on_reloaded();
             });
}

void LiveMatch::on_reloaded() {
  publish(Snapshot(*stored_, node_.pulse.tick()));
  for (Request& request : taken_) request.is_checked = true;
  requeue_taken();
  // Even if another notice has come meanwhile: in a busy race one always has.
  play_waiting();
  advance();
}

void LiveMatch::play_waiting() {
  activity_ = Activity::busy;
  taken_.swap(waiting_);
  Draft& draft = draft_.emplace(stored_->match);
  const Millis tick = node_.pulse.tick();
  const bool has_clock = node_.pulse.is_running();
  for (Request& request : taken_) {
    // A move that arrived in time is in time, however long it had to wait here.
    const Millis at = std::min(request.arrival_tick, tick) - stored_->start_tick;
    if (has_clock) draft.catch_up(at);
    request.refusal = has_clock || std::holds_alternative<Look>(request.command)
                          ? apply(request.command, *stored_, draft, at)
                          : store::unavailable;
  }
  if (has_clock) draft.catch_up(tick - stored_->start_tick);
  if (!draft.lines().empty()) return commit();

  // With nothing to commit, nothing proves that another node has not moved on.
  if (node_.database.is_shared()) {
    const auto unproven = std::ranges::stable_partition(taken_, &Request::is_checked);
    is_stale_ = is_stale_ || !unproven.empty();
    std::ranges::move(unproven, std::back_inserter(waiting_));
    taken_.erase(unproven.begin(), unproven.end());
  }
  answer_taken();
}

void LiveMatch::commit() {
  const Progress& progress = draft_->progress();
  if (!progress.position->is_over()) {
    return node_.database.append({id_, stored_->match.progress().seq, progress.seq,
                                  stored_->due_tick(progress), draft_->lines(),
                                  [this](Verdict verdict) { on_verdict(verdict); }});
  }
  node_.write([this, is_shared = node_.database.is_shared()](
                  Tx& tx) { return store_result(tx, *stored_, *draft_, is_shared); },
              [this](const Result<StoredResult>& result) {
                if (!result) return on_verdict(Verdict::unknown);
                if (result->is_stored) stored_->occasion.ranked = result->is_ranked;
                on_verdict(result->is_stored ? Verdict::stored : Verdict::overtaken);
              });
}

void LiveMatch::on_verdict(Verdict verdict) {
  if (verdict == Verdict::unknown) return fail(store::unavailable);
  if (verdict == Verdict::stored) {
    node_.matches.count_steps(draft_->progress().seq - stored_->match.progress().seq);
    stored_->match.adopt(*draft_);
    used_at_ = node_.loop.uptime();
    answer_taken();
  } else {
    is_stale_ = true;
    requeue_taken();
  }
  advance();
}

void LiveMatch::requeue_taken() {
  std::ranges::move(waiting_, std::back_inserter(taken_));
  waiting_ = std::exchange(taken_, {});
  activity_ = Activity::idle;
}

void LiveMatch::answer_taken() {
  draft_.reset();
  const Snapshot snapshot(*stored_, node_.pulse.tick());
  const bool answers_are_whole = stored_->race() == nullptr || stored_->is_over();
  for (Request& request : taken_) {
    if (request.refusal) {
      request.answer(*std::move(request.refusal));
      continue;
    }
    request.answer(&snapshot);
    if (request.sender == nullptr || !answers_are_whole) continue;
    const auto watch = std::ranges::find(watches_, request.sender, &Watch::subscriber);
    if (watch != watches_.end()) watch->sent_seq = stored_->match.progress().seq;
  }
  taken_.clear();
  if (waiting_.empty()) waiting_ = std::exchange(taken_, {});  // One buffer will do for both.
  publish(snapshot);
  activity_ = Activity::idle;
}

/// The commit may or may not have happened. Whoever resends its move finds out by its id.
void LiveMatch::fail(const Error& error) {
  const auto alive = shared_from_this();
  draft_.reset();
  is_stale_ = true;
  bot_prompted_at_seq_ = -1;
  requeue_taken();
  const auto refused = std::exchange(waiting_, {});
  if (stored_ && error.fault == Fault::unavailable) {
    activity_ = Activity::resting;
    node_.loop.after(rest_after_failure, [this, alive] {
      activity_ = Activity::idle;
      advance();
    });
  } else {
    leave_memory();
  }
  for (const Request& request : refused) request.answer(error);
}

void LiveMatch::watch(Subscriber& subscriber) {
  unwatch(subscriber);
  if (!stored_->is_over()) watches_.push_back({&subscriber, stored_->match.progress().seq});
}

void LiveMatch::unwatch(const Subscriber& subscriber) {
  std::erase_if(watches_, [&](const Watch& watch) { return watch.subscriber == &subscriber; });
}

void LiveMatch::publish(const Snapshot& snapshot) {
  if (stored_->race() == nullptr || stored_->is_over()) return send_updates(snapshot);
  if (std::exchange(is_publishing_later_, true)) return;
  after(standings_interval(stored_->holders.size()), &LiveMatch::send_late_updates);
}

void LiveMatch::send_late_updates() {
  is_publishing_later_ = false;
  send_updates(Snapshot(*stored_, node_.pulse.tick()));
}

void LiveMatch::send_updates(const Snapshot& snapshot) {
  const int seq = stored_->match.progress().seq;
  for (Watch& watch : watches_) {
    if (std::exchange(watch.sent_seq, seq) == seq) continue;
    watch.subscriber->send(snapshot.update_for(watch.subscriber->player()));
  }
}

void LiveMatch::prompt_bot() {
  const Progress& progress = stored_->match.progress();
  if (!stored_->awaits_bot(*progress.position) || bot_prompted_at_seq_ == progress.seq) return;
  bot_prompted_at_seq_ = progress.seq;
  const auto think = [position = progress.position, level = stored_->terms.bot_level(),
                      rng = node_.rng.fork()]() mutable {
    return json::parse(position->bot_move(bot_seat, level, rng));
  };
  const auto try_again = [weak = weak_from_this()](const auto& result) {
    const auto self = weak.lock();
    if (!self || result || result.error().fault != Fault::unavailable) return;
    self->bot_prompted_at_seq_ = -1;
    self->after(rest_after_failure, &LiveMatch::advance);
  };
  offload(node_.coach_workers, node_.loop, think,
          [&matches = node_.matches, id = id_, try_again,
           seq = progress.seq](Result<json::Value> move) {
            if (!move) return try_again(move);
            matches.submit(id, BotPlay{seq, std::move(*move)}, try_again);
          });
}

/// A move puts the deadline off, so the alarm is left to ring early instead of being set again.
void LiveMatch::set_alarm() {
  Millis delay = rest_after_failure;
  if (node_.pulse.is_running()) {
    const Millis due = stored_->start_tick + stored_->match.position().deadline();
    delay = std::clamp(due - node_.pulse.tick(), Millis{1}, idle_stay / 2);
  }
  const Millis ring_at = node_.loop.uptime() + delay;
  if (ring_at >= alarm_at_) return;
  alarm_at_ = ring_at;
  after(delay, &LiveMatch::on_alarm);
}

void LiveMatch::on_alarm() {
  if (node_.loop.uptime() < alarm_at_) return;  // An earlier alarm took this one's place.
  alarm_at_ = Millis::max();
  advance();
}

bool LiveMatch::is_due() const {
  return node_.pulse.is_running() &&
         stored_->start_tick + stored_->match.position().deadline() <= node_.pulse.tick();
}

bool LiveMatch::can_leave_memory() const {
  if (!stored_ || stored_->is_over()) return true;
  return watches_.empty() && node_.loop.uptime() - used_at_ > idle_stay && !is_due();
}

void LiveMatch::leave_memory() {
  activity_ = Activity::gone;
  node_.matches.forget(id_);
}

void LiveMatch::after(Millis delay, void (LiveMatch::*action)()) {
  node_.loop.after(delay, [weak = weak_from_this(), action] {
    if (const auto self = weak.lock()) (*self.*action)();
  });
}

}  // namespace orak
