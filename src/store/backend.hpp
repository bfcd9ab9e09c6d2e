#pragma once

#include <memory>

#include "store/database.hpp"

namespace orak::store {

/// What one commit carries.
struct Batch {
  std::vector<Append> appends;
  std::vector<Job> jobs;
  bool has_failed = false;

  bool empty() const { return appends.empty() && jobs.empty(); }
};

/// All that differs between SQLite and PostgreSQL, beyond a connection.
class Backend {
 public:
  virtual ~Backend() = default;

  virtual std::unique_ptr<sql::Connection> connect_writer() = 0;
  virtual std::unique_ptr<sql::Connection> connect_reader() = 0;
  virtual bool is_shared() const = 0;

  /// Sets each append's verdict and each job's failure. Does not throw.
  virtual void commit(sql::Connection& writer, Batch& batch) = 0;
  /// Upkeep that the batch's answers need not wait for. Does not throw.
  virtual void after_commit(sql::Connection&) {}

  /// Calls `hear`, on some thread, with other nodes' notices until stop() returns.
  virtual void listen(std::function<void(std::vector<Notice>)> hear) = 0;
  virtual void stop(sql::Connection& writer) = 0;
};

/// Runs a job in a transaction of its own that only reads.
void run_read(sql::Connection& reader, Job& job);

/// Runs the jobs and then `finish` in one transaction, so that they share a flush to disk. A job
/// that throws is undone alone. False if the commit is not known to have happened.
bool run_writes(sql::Connection& writer, std::span<Job> jobs, const Task& finish);

/// Calls back everyone who waits for the batch, then passes on its notices.
void conclude(Batch& batch, const Database& database);

}  // namespace orak::store
