#include "store/backend.hpp"

#include "core/log.hpp"

namespace orak::store {
namespace {

/// Lets an Outage through, as the transaction is then beyond saving.
void run_job(sql::Connection& connection, Job& job) try {
  job.work(connection, job.notices);
} catch (const sql::Outage&) {
  throw;
} catch (...) {
  job.failure = current_error();
  job.notices.clear();
}

}  // namespace

void run_read(sql::Connection& reader, Job& job) {
  try {
    if (!job.is_one_statement) reader.begin_reading();
    run_job(reader, job);
  } catch (const sql::Failure& failure) {
    log::error(failure.what());
    job.failure = unavailable;
  }
  reader.roll_back();
}

bool run_writes(sql::Connection& writer, std::span<Job> jobs, const Task& finish) try {
  writer.begin_writing();
  bool has_work_to_keep = false;
  for (Job& job : jobs) {
    // A savepoint copies every page that it guards, so there is none while there is nothing to
    // keep.
    if (has_work_to_keep) writer.run("SAVEPOINT job");
    run_job(writer, job);
    if (has_work_to_keep) {
      if (job.failure) writer.run("ROLLBACK TO job");
      writer.run("RELEASE job");
    } else if (job.failure) {
      writer.roll_back();
      writer.begin_writing();
    }
    has_work_to_keep = has_work_to_keep || !job.failure;
  }
  finish();
  writer.commit();
  return true;
} catch (const sql::Failure& failure) {
  log::error(failure.what());
  writer.roll_back();
  for (Job& job : jobs) job.failure = unavailable;
  return false;
}

void conclude(Batch& batch, const Database& database) {
  if (batch.has_failed) database.on_write_failure();
  for (Append& append : batch.appends) append.done(append.verdict);
  for (Job& job : batch.jobs) {
    job.done(job.failure);
    // Even after a failure: the commit may have happened, and a notice only prompts a fresh look.
    for (const Notice& notice : job.notices) {
      if (!notice.for_others) database.on_notice(notice);
    }
  }
}

}  // namespace orak::store
