#pragma once

#include <thread>

#include "store/backend.hpp"

namespace orak::store {

/// An arcade that any number of nodes share. A notice is sent inside the transaction that it
/// reports, so no crash can lose one; a listener that was cut off reports Topic::everything.
class PostgresBackend final : public Backend {
 public:
  explicit PostgresBackend(std::string url);

  std::unique_ptr<sql::Connection> connect_writer() override;
  std::unique_ptr<sql::Connection> connect_reader() override;
  bool is_shared() const override { return true; }
  void commit(sql::Connection& writer, Batch& batch) override;
  void listen(std::function<void(std::vector<Notice>)> hear) override;
  void stop(sql::Connection&) override { listener_ = {}; }

 private:
  void store_appends(sql::Connection& writer, std::span<Append> appends) const;
  std::string payload(Topic topic, std::string_view subject) const;
  /// Empty for this node's own.
  std::optional<Notice> notice_in(std::string_view payload) const;

  std::string url_;
  std::string sender_;
  std::string channel_;
  std::jthread listener_;
};

}  // namespace orak::store
