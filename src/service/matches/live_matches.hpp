#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <unordered_set>

#include "service/matches/live_match.hpp"

namespace orak {

/// The matches that a node has in memory. No node owns a match: this is a cache, which loads
/// whatever is asked for or falls due, and drops what has ended or lies idle.
class LiveMatches {
 public:
  explicit LiveMatches(Node& node) : node_(node) {}

  void start() { sweep(); }

  void submit(MatchId id, Command command, Answer answer, const Subscriber* sender = nullptr);
  /// Saves loading a match that this node has just opened.
  void adopt(std::shared_ptr<StoredMatch> stored);

  /// Only from inside an answer, so that no update falls between the two.
  void watch(MatchId id, Subscriber& subscriber);
  void unwatch(MatchId id, const Subscriber& subscriber);

  bool has(MatchId id) const { return matches_.contains(id); }
  void mark_stale(MatchId id);
  void mark_all_stale();

  std::size_t size() const { return matches_.size(); }
  std::uint64_t steps_committed() const { return steps_committed_; }

 private:
  friend class LiveMatch;

  void sweep();
  void forget(MatchId id) { matches_.erase(id); }
  void count_steps(int steps) { steps_committed_ += steps; }

  Node& node_;
  boost::unordered_flat_map<MatchId, std::shared_ptr<LiveMatch>, std::hash<MatchId>> matches_;
  /// Overdue, but not to be read. The sweep would otherwise try them for ever.
  std::unordered_set<MatchId> unreadable_;
  std::uint64_t steps_committed_ = 0;
};

}  // namespace orak
