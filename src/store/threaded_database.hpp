#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/backend.hpp"

namespace orak::store {

/// One thread writes, in groups that share a commit; workers read. The loop collects each group,
/// and hands it over whole.
class ThreadedDatabase final : public Database {
 public:
  /// Under load, commits start this far apart. A lone write does not wait.
  static constexpr Millis commit_interval{4};
  static constexpr std::size_t max_waiting_jobs = 10'000;

  ThreadedDatabase(Backend& backend, Loop& loop, Workers& readers);
  ~ThreadedDatabase() override { stop(); }

  /// Commits what is waiting. The loop and the readers must have stopped.
  void stop();

  void read(Job job) override;
  void write(Job job) override;
  void append(Append append) override;
  bool is_shared() const override { return backend_.is_shared(); }

 private:
  void send_batch();
  void write_batches(const std::stop_token& stop);
  void on_committed();
  std::unique_ptr<sql::Connection> borrow_reader();

  Backend& backend_;
  Loop& loop_;
  Workers& readers_;
  std::unique_ptr<sql::Connection> writer_;

  Batch waiting_;
  Batch sent_;  ///< The writer's until it calls back. Empty between commits.
  bool is_gathering_ = false;

  std::mutex mutex_;
  std::condition_variable_any batch_sent_;
  bool has_batch_ = false;
  std::vector<std::unique_ptr<sql::Connection>> idle_readers_;

  std::jthread writer_thread_;
};

}  // namespace orak::store
