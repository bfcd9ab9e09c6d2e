#include "store/sqlite_connection.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

namespace orak::sql {
namespace {

class SqliteRow final : public Row {
 public:
  explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

  int size() const override { return sqlite3_column_count(statement_); }

  Parameter value(int column) const override {
    switch (sqlite3_column_type(statement_, column)) {
      case SQLITE_NULL: return {};
      case SQLITE_INTEGER: return std::int64_t{sqlite3_column_int64(statement_, column)};
      case SQLITE_FLOAT: return sqlite3_column_double(statement_, column);
      default:
        const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
        return std::string_view(text, sqlite3_column_bytes(statement_, column));
    }
  }

 private:
  sqlite3_stmt* statement_;
};

struct Binder {
  int operator()(std::monostate) const { return sqlite3_bind_null(statement, place); }
  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, place, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, place, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text(statement, place, text.empty() ? "" : text.data(),
                             static_cast<int>(text.size()), SQLITE_STATIC);
  }

  sqlite3_stmt* statement;
  int place;
};

}  // namespace

void SqliteConnection::Release::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }

void SqliteConnection::Release::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

void SqliteConnection::check(int status) {
  if (status == SQLITE_OK || status == SQLITE_DONE) return;
  const auto message = fmt::format("{}: {}", file_.string(), sqlite3_errmsg(handle_.get()));
  switch (status) {
    case SQLITE_BUSY:
    case SQLITE_CANTOPEN:
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
    case SQLITE_READONLY: throw Outage(message);
    default: throw Failure(message);
  }
}

sqlite3* SqliteConnection::handle() {
  if (handle_) return handle_.get();
  // Its memory statistics would take a global lock on every allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  const int flags =
      access_ == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(file_.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  std::unique_ptr<sqlite3, Release> owned(opened);
  if (status != SQLITE_OK) {
    throw Outage(fmt::format("{}: {}", file_.string(), sqlite3_errstr(status)));
  }
  sqlite3_busy_timeout(opened, 2000);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
  handle_ = std::move(owned);
  return opened;
}

sqlite3_stmt* SqliteConnection::prepared(std::string_view statement) {
  if (const auto known = statements_.find(statement); known != statements_.end()) {
    return known->second.get();
  }
  std::string text(statement);
  std::ranges::replace(text, '$', '?');  // SQLite would number $1, $2… in order of appearance.
  sqlite3_stmt* made = nullptr;
  check(sqlite3_prepare_v3(handle(), text.c_str(), -1, SQLITE_PREPARE_PERSISTENT, &made, nullptr));
  statements_.emplace(statement, made);
  return made;
}

int SqliteConnection::execute(std::string_view statement, std::span<const Parameter> parameters,
                              const RowVisitor& visit) {
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> running(prepared(statement),
                                                                      sqlite3_reset);
  int place = 0;
  for (const Parameter& parameter : parameters) {
    check(std::visit(Binder{running.get(), ++place}, parameter));
  }
  int status = sqlite3_step(running.get());
  for (; status == SQLITE_ROW; status = sqlite3_step(running.get())) {
    if (visit) visit(SqliteRow(running.get()));
  }
  check(status);
  return sqlite3_changes(handle_.get());
}

void SqliteConnection::run_script(std::string_view script) {
  check(sqlite3_exec(handle(), std::string(script).c_str(), nullptr, nullptr, nullptr));
}

void SqliteConnection::roll_back() noexcept {
  if (handle_ && sqlite3_get_autocommit(handle_.get()) == 0) {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

std::vector<std::string> SqliteConnection::tables() {
  return all<std::string>(
      "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' "
      "ORDER BY rowid");
}

void SqliteConnection::count_wal_pages_in(int& pages) {
  const auto store = [](void* target, sqlite3*, const char*, int count) {
    *static_cast<int*>(target) = count;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(handle(), store, &pages);
}

void SqliteConnection::copy_to(const std::filesystem::path& file) {
  SqliteConnection target(file, Access::write);
  sqlite3_backup* backup = sqlite3_backup_init(target.handle(), "main", handle(), "main");
  if (backup == nullptr) target.check(sqlite3_errcode(target.handle()));
  const int copied = sqlite3_backup_step(backup, /*nPage=*/-1);
  sqlite3_backup_finish(backup);
  target.check(copied);
}

WallTime SqliteConnection::wall_time() {
  return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

}  // namespace orak::sql
