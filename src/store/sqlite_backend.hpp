#pragma once

#include <cstdio>
#include <filesystem>

#include "store/backend.hpp"
#include "store/sqlite_connection.hpp"

namespace orak::store {

/// Opens an arcade for reading, beside a running server or not. Throws if there is none.
std::unique_ptr<sql::SqliteConnection> open_sqlite_reader(const std::filesystem::path& data_folder);

/// An arcade in a data folder, which is created if need be and locked against a second server.
class SqliteBackend final : public Backend {
 public:
  explicit SqliteBackend(const std::filesystem::path& data_folder);

  std::unique_ptr<sql::Connection> connect_writer() override;
  std::unique_ptr<sql::Connection> connect_reader() override;
  bool is_shared() const override { return false; }
  void commit(sql::Connection& writer, Batch& batch) override;
  void after_commit(sql::Connection& writer) override;
  void listen(std::function<void(std::vector<Notice>)>) override {}
  void stop(sql::Connection& writer) override;

 private:
  std::filesystem::path file_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, std::fclose};
  int wal_pages_ = 0;
  bool has_backlog_ = true;  ///< Many matches are about to be reloaded, as after a restart.
};

}  // namespace orak::store
