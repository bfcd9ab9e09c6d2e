#pragma once

#include <filesystem>
#include <memory>

#include "store/sql.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace orak::sql {

/// Opens its file on first use, so that a failure is reported as any other.
class SqliteConnection : public Connection {
 public:
  enum class Access { read, write };

  SqliteConnection(std::filesystem::path file, Access access)
      : file_(std::move(file)), access_(access) {}

  int execute(std::string_view statement, std::span<const Parameter> parameters,
              const RowVisitor& visit) override;
  void run_script(std::string_view script) override;
  void begin_reading() override { run("BEGIN"); }
  void begin_writing() override { run("BEGIN IMMEDIATE"); }
  void roll_back() noexcept override;
  std::vector<std::string> tables() override;
  WallTime wall_time() override;

  /// Has each commit store the WAL's length there, instead of making checkpoints by itself.
  void count_wal_pages_in(int& pages);
  /// Page by page, as of one moment, and flushed to disk.
  void copy_to(const std::filesystem::path& file);

 private:
  struct Release {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3* handle();
  sqlite3_stmt* prepared(std::string_view statement);
  void check(int status);

  std::filesystem::path file_;
  Access access_;
  std::unique_ptr<sqlite3, Release> handle_;
  StatementCache<std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

}  // namespace orak::sql
