#pragma once

#include <memory>
#include <vector>

#include "core/runtime.hpp"
#include "service/matches/commands.hpp"
#include "service/matches/snapshot.hpp"
#include "service/subscriber.hpp"
#include "store/database.hpp"

namespace orak {

class Node;

/// The snapshot is valid only during the call.
using Answer = Done<const Snapshot*>;

/// One match in a node's memory, and the path of every command to it:
///
///   reload if stale → apply overdue deadlines → play → commit → answer and publish
///
/// One reload or commit is under way at a time; the commands that arrive meanwhile share the next.
/// Nobody hears of a result, not even of a refusal, until all that led to it is committed.
class LiveMatch : public std::enable_shared_from_this<LiveMatch> {
 public:
  /// `stored` may be null, to be loaded.
  LiveMatch(Node& node, MatchId id, std::shared_ptr<StoredMatch> stored);

  /// If `sender` watches the match, its answer takes the place of its update.
  void submit(Command command, Answer answer, const Subscriber* sender);
  void mark_stale();
  /// Goes on with whatever is waiting, or else waits for the next deadline.
  void advance();

  /// From the present state on, which the caller has sent.
  void watch(Subscriber& subscriber);
  void unwatch(const Subscriber& subscriber);

 private:
  struct Request {
    Command command;
    Answer answer;
    const Subscriber* sender = nullptr;
    Millis arrival_tick{};
    bool is_checked = false;  ///< The match was read from the database after this arrived.
    std::optional<Error> refusal;
  };
  struct Watch {
    Subscriber* subscriber;
    int sent_seq;
  };
  enum class Activity { idle, busy, resting, gone };

  void reload();
  void load_whole();
  void on_reloaded();
  void play_waiting();
  void commit();
  void on_verdict(store::Append::Verdict verdict);
  void requeue_taken();
  void answer_taken();
  void fail(const Error& error);

  void publish(const Snapshot& snapshot);
  void send_late_updates();
  void send_updates(const Snapshot& snapshot);
  void prompt_bot();
  void set_alarm();
  void on_alarm();
  bool is_due() const;
  bool can_leave_memory() const;
  void leave_memory();

  /// Calls back only if this match is still in memory.
  void after(Millis delay, void (LiveMatch::*action)());

  Node& node_;
  MatchId id_;
  std::shared_ptr<StoredMatch> stored_;
  Activity activity_ = Activity::idle;
  bool is_stale_;
  bool is_publishing_later_ = false;
  int bot_prompted_at_seq_ = -1;
  Millis used_at_;  ///< In uptime, as is the alarm.
  Millis alarm_at_ = Millis::max();

  std::vector<Request> waiting_;
  std::vector<Request> taken_;  ///< By the reload or commit under way.
  std::optional<Draft> draft_;
  std::vector<Watch> watches_;
};

}  // namespace orak
