#pragma once

#include <memory>

#include "core/runtime.hpp"

namespace orak::net {

/// The machine's cores, but at least two and at most eight.
std::size_t cores_to_use();

class ThreadPool final : public Workers {
 public:
  /// `background` threads give way to the loop and the database whenever cores are short.
  enum class Priority { normal, background };

  ThreadPool(std::size_t threads, std::size_t max_waiting, Priority priority);
  ~ThreadPool() override;

  bool try_run(Task task) override;
  /// Waits for the tasks that have begun, and drops the rest.
  void stop();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace orak::net
