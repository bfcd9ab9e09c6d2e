#include "net/event_loop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace orak::net {

namespace asio = boost::asio;

// Only the loop touches sockets, so they need no locks.
EventLoop::EventLoop()
    : context_(std::make_unique<asio::io_context>(BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO)) {}

EventLoop::~EventLoop() = default;

void EventLoop::post(Task task) {
  asio::post(*context_, std::move(task));
  {
    const std::scoped_lock lock(mutex_);
    has_post_ = true;
  }
  posted_.notify_one();
}

void EventLoop::after(Millis delay, Task task) {
  auto timer = std::make_unique<asio::steady_timer>(*context_, delay);
  asio::steady_timer& waiting = *timer;
  waiting.async_wait([timer = std::move(timer), task = std::move(task)](auto cancelled) {
    if (!cancelled) task();
  });
}

void EventLoop::after_gathering(Millis delay, Task task) {
  when_gathered_ = std::move(task);
  gathering_ends_ = std::chrono::steady_clock::now() + delay;
}

/// Sleeps deaf to the sockets, but not to other threads: a commit is answered at once.
void EventLoop::gather() {
  {
    std::unique_lock lock(mutex_);
    posted_.wait_until(lock, gathering_ends_, [&] { return has_post_; });
    has_post_ = false;
  }
  const auto has_ended = [&](Millis ago) {
    return std::chrono::steady_clock::now() >= gathering_ends_ + ago;
  };
  // Under more input than it can read, the loop must still get to the task.
  constexpr Millis longest_overrun{4};
  while (context_->poll_one() > 0 && !has_ended(longest_overrun)) {
  }
  if (has_ended(Millis{0})) std::exchange(when_gathered_, {})();
}

Millis EventLoop::uptime() const {
  return std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

WallTime EventLoop::wall_time() const {
  return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

void EventLoop::run(Task on_signal) {
  asio::signal_set signals(*context_, SIGINT, SIGTERM);
  signals.async_wait([on_signal = std::move(on_signal)](auto cancelled, int) {
    if (!cancelled) on_signal();
  });
  while (!context_->stopped()) when_gathered_ ? gather() : void(context_->run_one());
}

void EventLoop::stop() { context_->stop(); }

}  // namespace orak::net
