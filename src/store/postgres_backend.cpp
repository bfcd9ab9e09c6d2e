#include "store/postgres_backend.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "core/json_out.hpp"
#include "core/log.hpp"
#include "store/migrations.hpp"
#include "store/postgres_connection.hpp"

namespace orak::store {
namespace {

constexpr Millis writer_silence_limit{1500};
constexpr Millis reader_silence_limit{30'000};
constexpr Millis listening_pause{200};

struct AppendRow {
  std::int64_t id = 0;
  int expected = 0;
  int seq = 0;
  Millis due{};
  std::string_view lines;
  std::string notice;
};
BOOST_DESCRIBE_STRUCT(AppendRow, (), (id, expected, seq, due, lines, notice))

// One statement, outside the write lock, so that nodes store moves side by side and a frozen one
// holds nothing. A match that another node is writing counts as overtaken: nobody waits, so nobody
// deadlocks.
constexpr std::string_view append_statement = R"(
  WITH batch AS (
    SELECT * FROM json_to_recordset($1)
      AS (id bigint, expected bigint, seq bigint, due bigint, lines text, notice text)),
  won AS (
    SELECT b.* FROM batch b, LATERAL (
      SELECT 1 FROM open_matches o WHERE o.id = b.id AND o.seq = b.expected
      FOR UPDATE SKIP LOCKED) AS locked),
  advanced AS (
    UPDATE open_matches o SET seq = w.seq, due_tick = w.due FROM won w
    WHERE o.id = w.id AND o.id = ANY (ARRAY(SELECT id FROM won))),
  logged AS (
    INSERT INTO steps SELECT id, seq, lines FROM won)
  SELECT id, pg_notify($2, notice) FROM won)";

/// Notices hold room codes, and any role that can connect may listen on a channel that it can name.
/// The first node therefore draws the name, and keeps it in a table that only Orak's role can read.
std::string secret_channel(sql::Connection& writer) {
  Rng rng = Rng::secret();
  writer.begin_writing();
  writer.run_script("CREATE TABLE IF NOT EXISTS channel (name TEXT NOT NULL)");
  writer.run("INSERT INTO channel SELECT $1 WHERE NOT EXISTS (SELECT 1 FROM channel)",
             fmt::format("orak_{:x}{:x}", rng.bits(), rng.bits()));
  auto name = writer.one<std::string>("SELECT name FROM channel");
  writer.commit();
  return name;
}

}  // namespace

PostgresBackend::PostgresBackend(std::string url) : url_(std::move(url)) {
  Rng rng = Rng::secret();
  sender_ = NodeId::draw(rng).text();
}

std::unique_ptr<sql::Connection> PostgresBackend::connect_writer() {
  auto writer = std::make_unique<sql::PostgresConnection>(url_, writer_silence_limit);
  migrate(*writer);
  channel_ = secret_channel(*writer);
  return writer;
}

std::unique_ptr<sql::Connection> PostgresBackend::connect_reader() {
  return std::make_unique<sql::PostgresConnection>(url_, reader_silence_limit);
}

void PostgresBackend::commit(sql::Connection& writer, Batch& batch) {
  if (!batch.appends.empty()) store_appends(writer, batch.appends);
  batch.has_failed = !batch.appends.empty() && batch.appends[0].verdict == Append::Verdict::unknown;
  if (batch.jobs.empty()) return;
  batch.has_failed |= !run_writes(writer, batch.jobs, [&] {
    std::vector<std::string> payloads;
    for (const Job& job : batch.jobs) {
      for (const Notice& notice : job.notices) {
        payloads.push_back(payload(notice.topic, notice.subject));
      }
    }
    if (payloads.empty()) return;
    writer.run("SELECT pg_notify($2, value) FROM json_array_elements_text($1)",
               json::encode(payloads), channel_);
  });
}

void PostgresBackend::store_appends(sql::Connection& writer, std::span<Append> appends) const try {
  std::vector<AppendRow> rows;
  for (const Append& append : appends) {
    rows.push_back({append.match.value, append.expected_seq, append.seq, append.due_tick,
                    append.lines, payload(Topic::match, append.match.text())});
  }
  const auto ids = writer.all<MatchId>(append_statement, json::encode(rows), channel_);
  const std::unordered_set<MatchId> stored(ids.begin(), ids.end());
  for (Append& append : appends) {
    append.verdict =
        stored.contains(append.match) ? Append::Verdict::stored : Append::Verdict::overtaken;
  }
} catch (const sql::Failure& failure) {
  log::error(failure.what());
}

std::string PostgresBackend::payload(Topic topic, std::string_view subject) const {
  return fmt::format("{} {} {}", sender_, name_of(topic), subject);
}

std::optional<Notice> PostgresBackend::notice_in(std::string_view payload) const {
  if (payload.starts_with(sender_)) return std::nullopt;
  payload.remove_prefix(payload.find(' ') + 1);
  const auto space = payload.find(' ');
  const auto topic = enum_named<Topic>(payload.substr(0, space));
  if (!topic) return std::nullopt;
  return Notice{*topic, std::string(payload.substr(space + 1))};
}

void PostgresBackend::listen(std::function<void(std::vector<Notice>)> hear) {
  listener_ = std::jthread([this, hear = std::move(hear)](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      try {
        sql::PostgresConnection connection(url_, reader_silence_limit);
        connection.run("LISTEN " + channel_);
        hear({{Topic::everything}});
        while (!stop.stop_requested()) {
          std::vector<Notice> notices;
          for (const std::string& payload : connection.notifications(listening_pause)) {
            if (auto notice = notice_in(payload)) notices.push_back(*std::move(notice));
          }
          if (!notices.empty()) hear(std::move(notices));
        }
      } catch (const sql::Failure& failure) {
        log::error(failure.what());
        std::this_thread::sleep_for(listening_pause);
      }
    }
  });
}

}  // namespace orak::store
