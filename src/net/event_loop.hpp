#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>

#include "core/runtime.hpp"

namespace boost::asio {
class io_context;
}

namespace orak::net {

class EventLoop final : public Loop {
 public:
  EventLoop();
  ~EventLoop() override;

  void post(Task task) override;
  void after(Millis delay, Task task) override;
  void after_gathering(Millis delay, Task task) override;
  Millis uptime() const override;
  WallTime wall_time() const override;

  /// Calls `on_signal` at the first SIGINT or SIGTERM, and returns after stop().
  void run(Task on_signal);
  void stop();

  boost::asio::io_context& context() { return *context_; }

 private:
  void gather();

  std::unique_ptr<boost::asio::io_context> context_;

  Task when_gathered_;
  std::chrono::steady_clock::time_point gathering_ends_;
  std::mutex mutex_;
  std::condition_variable posted_;
  bool has_post_ = false;
};

}  // namespace orak::net
