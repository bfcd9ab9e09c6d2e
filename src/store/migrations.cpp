#include "store/migrations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/embedded.hpp"
#include "store/sqlite_connection.hpp"

namespace orak {
std::span<const EmbeddedFile> embedded_migrations();
}

namespace orak::store {

namespace {

std::vector<std::string> latest_tables() {
  sql::SqliteConnection model(":memory:", sql::SqliteConnection::Access::write);
  migrate(model);
  return model.tables();
}

void refuse_if_incomplete(const std::vector<std::string>& tables) {
  static const auto expected = latest_tables();
  for (const std::string& table : expected) {
    if (std::ranges::count(tables, table) > 0) continue;
    throw sql::Failure(
        fmt::format("the database lacks the table {}; it is damaged and was left untouched, so "
                    "restore a backup",
                    table));
  }
}

}  // namespace

int latest_schema() { return static_cast<int>(embedded_migrations().size()); }

int checked_schema(sql::Connection& connection) {
  const auto tables = connection.tables();
  if (tables.empty()) return 0;
  if (std::ranges::count(tables, "orak_schema") == 0) {
    throw sql::Failure("the database holds tables that are not Orak's, so it was left untouched");
  }
  const int version = connection.one<int>("SELECT version FROM orak_schema");
  if (version > latest_schema()) {
    throw sql::Failure(
        fmt::format("the database is from a newer Orak (format {}; this one knows {}), so it was "
                    "left untouched",
                    version, latest_schema()));
  }
  if (version == latest_schema()) refuse_if_incomplete(tables);
  return version;
}

void migrate(sql::Connection& writer) {
  writer.begin_writing();
  const int version = checked_schema(writer);
  if (version == 0) {
    writer.run_script(
        "CREATE TABLE orak_schema (version INTEGER NOT NULL); INSERT INTO orak_schema VALUES (0)");
  }
  for (const EmbeddedFile& migration : embedded_migrations().subspan(version)) {
    writer.run_script(migration.bytes);
    writer.run("UPDATE orak_schema SET version = version + 1");
  }
  writer.commit();
}

}  // namespace orak::store
