#include "store/sqlite_backend.hpp"

#include <fmt/core.h>
#include <sys/file.h>

#include "core/log.hpp"
#include "store/journal.hpp"
#include "store/migrations.hpp"

namespace orak::store {
namespace {

namespace fs = std::filesystem;
using Access = sql::SqliteConnection::Access;

/// Reads the start of every table. A full check would take seconds on a large arcade, and is
/// `orak verify`'s job.
void refuse_if_unusable(const fs::path& file) {
  sql::SqliteConnection reader(file, Access::read);
  try {
    for (const std::string& table : reader.tables()) {
      reader.run(fmt::format(R"(SELECT * FROM "{}" LIMIT 1)", table));
    }
  } catch (const sql::Outage&) {
    throw;
  } catch (const sql::Failure& damage) {
    throw sql::Failure(fmt::format("{}; it is damaged and was left untouched, so restore a backup",
                                   damage.what()));
  }
  checked_schema(reader);
}

/// A checkpoint holds up the next commit, so it is kept to a few milliseconds.
constexpr int wal_pages_per_checkpoint = 500;

void checkpoint(sql::Connection& writer) try {
  writer.run("PRAGMA wal_checkpoint(PASSIVE)");
} catch (const sql::Failure& failure) {
  log::error(failure.what());
}

fs::path database_file(const fs::path& data_folder) { return data_folder / "orak.db"; }

}  // namespace

std::unique_ptr<sql::SqliteConnection> open_sqlite_reader(const fs::path& data_folder) {
  const fs::path file = database_file(data_folder);
  if (!fs::exists(file)) {
    throw sql::Failure(fmt::format("there is no arcade in {}", data_folder.string()));
  }
  refuse_if_unusable(file);
  return std::make_unique<sql::SqliteConnection>(file, Access::read);
}

SqliteBackend::SqliteBackend(const fs::path& data_folder) : file_(database_file(data_folder)) {
  std::error_code failure;
  fs::create_directories(data_folder, failure);
  if (!failure) lock_.reset(std::fopen((data_folder / "lock").c_str(), "we"));
  if (!failure && !lock_) failure.assign(errno, std::generic_category());
  if (failure) {
    throw sql::Failure(fmt::format("cannot write to the data folder {}: {}", data_folder.string(),
                                   failure.message()));
  }
  if (flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0) {
    throw sql::Failure(
        fmt::format("the data folder {} is in use by another Orak", data_folder.string()));
  }
  if (fs::exists(file_)) refuse_if_unusable(file_);
}

std::unique_ptr<sql::Connection> SqliteBackend::connect_writer() {
  auto writer = std::make_unique<sql::SqliteConnection>(file_, Access::write);
  writer->run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;"
      "PRAGMA cache_size = -4000; PRAGMA journal_size_limit = 16000000");
  writer->count_wal_pages_in(wal_pages_);
  migrate(*writer);
  return writer;
}

std::unique_ptr<sql::Connection> SqliteBackend::connect_reader() {
  return std::make_unique<sql::SqliteConnection>(file_, Access::read);
}

void SqliteBackend::commit(sql::Connection& writer, Batch& batch) {
  const bool committed = run_writes(writer, batch.jobs, [&] {
    journal::append(writer, batch.appends);
    has_backlog_ ? journal::file_all_rows(writer) : journal::file_old_rows(writer);
  });
  has_backlog_ = batch.has_failed = !committed;
  if (!committed) return checkpoint(writer);  // It may free the room that was lacking.
  for (Append& append : batch.appends) append.verdict = Append::Verdict::stored;
}

void SqliteBackend::after_commit(sql::Connection& writer) {
  if (std::exchange(wal_pages_, 0) >= wal_pages_per_checkpoint) checkpoint(writer);
}

void SqliteBackend::stop(sql::Connection& writer) {
  run_writes(writer, {}, [&] { journal::file_all_rows(writer); });
}

}  // namespace orak::store
