#include "net/thread_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>

namespace orak::net {

std::size_t cores_to_use() { return std::clamp(std::thread::hardware_concurrency(), 2U, 8U); }

struct ThreadPool::State {
  std::size_t max_waiting;
  Priority priority;
  boost::asio::thread_pool pool;
  std::atomic<std::size_t> waiting = 0;
};

ThreadPool::ThreadPool(std::size_t threads, std::size_t max_waiting, Priority priority)
    : state_(new State{max_waiting, priority, boost::asio::thread_pool(threads)}) {}

ThreadPool::~ThreadPool() { stop(); }

bool ThreadPool::try_run(Task task) {
  if (state_->waiting >= state_->max_waiting) return false;
  ++state_->waiting;
  boost::asio::post(state_->pool, [&state = *state_, task = std::move(task)] {
    constexpr int niceness = 10;
    if (state.priority == Priority::background) setpriority(PRIO_PROCESS, gettid(), niceness);
    --state.waiting;
    task();
  });
  return true;
}

void ThreadPool::stop() {
  state_->pool.stop();
  state_->pool.join();
}

}  // namespace orak::net
