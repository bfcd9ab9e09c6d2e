#include "store/postgres_connection.hpp"

#include <fmt/core.h>
#include <poll.h>

#include <boost/algorithm/string/replace.hpp>
#include <charconv>

#include "store/libpq.hpp"

namespace orak::sql {
namespace {

template <class Number>
Number number_in(std::string_view text) {
  Number number{};
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

class PostgresRow final : public Row {
 public:
  PostgresRow(const PGresult* result, int row) : result_(result), row_(row) {}

  int size() const override { return libpq().PQnfields(result_); }

  Parameter value(int column) const override {
    enum Type : Oid { boolean = 16, int8 = 20, int4 = 23, float8 = 701, sum_of_int8 = 1700 };
    if (libpq().PQgetisnull(result_, row_, column) != 0) return {};
    const std::string_view text(libpq().PQgetvalue(result_, row_, column),
                                libpq().PQgetlength(result_, row_, column));
    switch (libpq().PQftype(result_, column)) {
      case boolean: return std::int64_t{text == "t"};
      case int4:
      case int8:
      case sum_of_int8: return number_in<std::int64_t>(text);
      case float8: return number_in<double>(text);
      default: return text;
    }
  }

 private:
  const PGresult* result_;
  int row_;
};

std::string first_line(std::string_view message) {
  return fmt::format("PostgreSQL: {}", message.substr(0, message.find('\n')));
}

}  // namespace

void PostgresConnection::Release::operator()(pg_conn* handle) const { libpq().PQfinish(handle); }
void PostgresConnection::Release::operator()(pg_result* result) const { libpq().PQclear(result); }

pg_conn* PostgresConnection::handle() {
  if (handle_) return handle_.get();
  // What the URL says wins, as it comes last.
  const std::array<const char*, 8> keys{
      "connect_timeout",  "tcp_user_timeout", "keepalives_idle", "keepalives_interval",
      "application_name", "client_encoding",  "dbname"};
  const std::array<const char*, 8> values{"3", "5000", "3", "1", "orak", "UTF8", url_.c_str()};
  handle_.reset(libpq().PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1));
  if (libpq().PQstatus(handle_.get()) != CONNECTION_OK) lose_connection();
  libpq().PQsetNoticeProcessor(
      handle_.get(), [](void*, const char*) {}, nullptr);
  // An acknowledged move must be on disk, even where the server's default says otherwise.
  const std::string settings = fmt::format(
      "SET idle_in_transaction_session_timeout = {}; SET jit = off;"
      "SELECT set_config('synchronous_commit', 'on', false)"
      "WHERE current_setting('synchronous_commit') = 'off'",
      silence_limit_.count());
  checked(libpq().PQexec(handle_.get(), settings.c_str()));
  return handle_.get();
}

void PostgresConnection::lose_connection() {
  const std::string message = first_line(libpq().PQerrorMessage(handle_.get()));
  handle_.reset();
  statement_names_.clear();
  throw Outage(message);
}

PostgresConnection::Reply PostgresConnection::checked(pg_result* result) {
  Reply reply(result);
  const ExecStatusType status = libpq().PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return reply;
  const char* state = libpq().PQresultErrorField(result, PG_DIAG_SQLSTATE);
  // SQLSTATE classes: connection, transaction state, rollback, resources, shutdown, system.
  constexpr std::string_view outages = "08 25 40 53 57 58";
  if (state == nullptr || outages.find(std::string_view(state, 2)) != std::string_view::npos) {
    lose_connection();
  }
  throw Failure(first_line(libpq().PQresultErrorMessage(result)));
}

int PostgresConnection::execute(std::string_view statement, std::span<const Parameter> parameters,
                                const RowVisitor& visit) {
  auto named = statement_names_.find(statement);
  if (named == statement_names_.end()) {
    const std::string name = std::to_string(statement_names_.size());
    checked(libpq().PQprepare(handle(), name.c_str(), std::string(statement).c_str(), 0, nullptr));
    named = statement_names_.emplace(statement, name).first;
  }

  std::vector<std::string> texts(parameters.size());
  std::vector<const char*> values(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    std::visit(
        [&]<class T>(const T& value) {
          if constexpr (!std::same_as<T, std::monostate>) {
            texts[i] = fmt::format("{}", value);
            values[i] = texts[i].c_str();
          }
        },
        parameters[i]);
  }
  const Reply reply = checked(libpq().PQexecPrepared(handle(), named->second.c_str(),
                                                     static_cast<int>(values.size()), values.data(),
                                                     nullptr, nullptr, 0));
  for (int row = 0; visit && row < libpq().PQntuples(reply.get()); ++row) {
    visit(PostgresRow(reply.get(), row));
  }
  return number_in<int>(libpq().PQcmdTuples(reply.get()));
}

void PostgresConnection::run_script(std::string_view script) {
  std::string translated(script);
  boost::replace_all(translated, " INTEGER", " BIGINT");
  boost::replace_all(translated, " REAL", " DOUBLE PRECISION");
  boost::replace_all(translated, " TEXT", R"( TEXT COLLATE "C")");
  boost::replace_all(translated, " WITHOUT ROWID", "");
  checked(libpq().PQexec(handle(), translated.c_str()));
}

/// A connection may have died while it was idle. Nothing has run yet, so trying again is safe.
void PostgresConnection::begin(const char* statements) {
  const bool was_connected = handle_ != nullptr;
  try {
    checked(libpq().PQexec(handle(), statements));
  } catch (const Outage&) {
    if (!was_connected) throw;
    checked(libpq().PQexec(handle(), statements));
  }
}

void PostgresConnection::begin_reading() {
  begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
}

void PostgresConnection::begin_writing() {
  // The lock's number is "orak" in ASCII.
  begin("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1869767019)");
}

void PostgresConnection::roll_back() noexcept {
  if (handle_ && libpq().PQtransactionStatus(handle_.get()) != PQTRANS_IDLE) {
    libpq().PQclear(libpq().PQexec(handle_.get(), "ROLLBACK"));
  }
}

std::vector<std::string> PostgresConnection::tables() {
  return all<std::string>(
      "SELECT relname FROM pg_class WHERE relkind = 'r' "
      "AND relnamespace = current_schema()::regnamespace ORDER BY oid");
}

WallTime PostgresConnection::wall_time() {
  return one<WallTime>("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint");
}

std::vector<std::string> PostgresConnection::notifications(Millis patience) {
  pollfd socket{.fd = libpq().PQsocket(handle()), .events = POLLIN};
  poll(&socket, 1, static_cast<int>(patience.count()));
  if (libpq().PQconsumeInput(handle()) == 0) lose_connection();
  std::vector<std::string> payloads;
  while (PGnotify* notification = libpq().PQnotifies(handle())) {
    payloads.emplace_back(notification->extra);
    libpq().PQfreemem(notification);
  }
  return payloads;
}

}  // namespace orak::sql
