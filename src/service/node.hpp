#pragma once

#include "core/runtime.hpp"
#include "service/matches/live_matches.hpp"
#include "service/pulse.hpp"
#include "service/rooms/lobbies.hpp"
#include "service/transaction.hpp"

namespace orak {

/// What a node runs on. The server passes the real things, and the simulator its stand-ins.
struct Platform {
  Loop& loop;
  store::Database& database;
  Workers& password_workers;
  Workers& coach_workers;
};

/// One running Orak, without its sockets. Used on the loop only.
class Node : public Platform {
 public:
  Node(Platform platform, Catalog catalog, Calendar calendar, Rng rng);
  Node(const Node&) = delete;

  /// Calls `ready` once it is known whether moves can be stored.
  void start(Task ready);

  /// Runs `work(Tx&)` on a database thread, and gives `done` what it returns or throws.
  template <class Work>
  void read(Work work, Done<std::invoke_result_t<Work, Tx&>> done) {
    database.read(job(std::move(work), std::move(done)));
  }

  /// As read(), for work that runs a single statement.
  template <class Work>
  void glance(Work work, Done<std::invoke_result_t<Work, Tx&>> done) {
    store::Job quick = job(std::move(work), std::move(done));
    quick.is_one_statement = true;
    database.read(std::move(quick));
  }

  /// As read(), but `done` is called after the commit, and throwing undoes the work.
  template <class Work>
  void write(Work work, Done<std::invoke_result_t<Work, Tx&>> done) {
    database.write(job(std::move(work), std::move(done)));
  }

  const Catalog catalog;
  const Calendar calendar;
  Rng rng;
  const NodeId id;
  Pulse pulse{*this};
  LiveMatches matches{*this};
  Lobbies lobbies{*this};

  /// Told when a player's sessions have changed; when that may be anyone's, with nobody.
  std::function<void(std::optional<PlayerId>)> on_sessions_changed;

 private:
  template <class Work, class Value>
  store::Job job(Work work, Done<Value> done) {
    auto value = std::make_shared<std::optional<Value>>();
    return untyped_job(
        [value, work = std::move(work)](Tx& tx) mutable { value->emplace(work(tx)); },
        [value, done = std::move(done)](const std::optional<Error>& failure) {
          done(failure ? Result<Value>(*failure) : Result<Value>(std::move(**value)));
        });
  }

  store::Job untyped_job(std::function<void(Tx&)> work,
                         std::function<void(const std::optional<Error>&)> done);
  void hear(const store::Notice& notice);
};

/// For work whose failure needs no answer, because it is tried again later.
inline constexpr auto ignore_result = [](const auto&) {};

}  // namespace orak
