#pragma once

// Time and threads as inputs, so that a simulator can stand in for both.

#include <functional>

#include "core/error.hpp"
#include "core/types.hpp"

namespace orak {

using Task = std::function<void()>;

/// Called once, on the loop.
template <class T>
using Done = std::function<void(Result<T>)>;

/// The result of work that has none.
struct Nothing {};
BOOST_DESCRIBE_STRUCT(Nothing, (), ())

/// The one thread that owns a node's sockets and matches.
class Loop {
 public:
  virtual ~Loop() = default;

  /// The only member that other threads may call.
  virtual void post(Task task) = 0;
  virtual void after(Millis delay, Task task) = 0;
  /// As after(), but input may lie unread until just before the task, so that the loop wakes once
  /// for all of it. One such task can wait at a time.
  virtual void after_gathering(Millis delay, Task task) { after(delay, std::move(task)); }
  /// Never goes back, and means nothing on another node.
  virtual Millis uptime() const = 0;
  virtual WallTime wall_time() const = 0;
};

/// Threads for work that would hold up the loop.
class Workers {
 public:
  virtual ~Workers() = default;

  /// False, and the task is dropped, if too many are waiting.
  [[nodiscard]] virtual bool try_run(Task task) = 0;
};

namespace refusals {
inline constexpr Refusal busy{Fault::unavailable, "unavailable",
                              "The server is busy. Please try again."};
inline constexpr Refusal internal{Fault::internal, "internal",
                                  "Something went wrong on the server."};
}  // namespace refusals

/// The exception being handled, as an Error. One that is no refusal is logged, not shown.
Error current_error();

/// What `work` returns or throws.
template <class Work>
auto attempt(Work&& work) -> Result<decltype(work())> try {
  return work();
} catch (...) {
  return current_error();
}

/// Runs `work` on a worker, and then `done` on the loop.
template <class Work>
void offload(Workers& workers, Loop& loop, Work work, Done<std::invoke_result_t<Work>> done) {
  const bool accepted = workers.try_run([&loop, work = std::move(work), done]() mutable {
    loop.post(
        [result = attempt(work), done = std::move(done)]() mutable { done(std::move(result)); });
  });
  if (!accepted) done(refusals::busy);
}

}  // namespace orak
