// The subcommands that look after a stored arcade.

#include <fmt/core.h>

#include <future>

#include "app/commands.hpp"
#include "app/storage_options.hpp"
#include "games/catalog.hpp"
#include "net/thread_pool.hpp"
#include "service/matches/verify.hpp"
#include "store/copying.hpp"

namespace orak::app {
namespace {

struct Findings {
  std::size_t matches = 0;
  std::vector<std::string> faults;
};

/// Those from `first` up to `last`, as of one moment.
Findings replay_matches(const StorageOptions& storage, MatchId first, MatchId last) {
  const auto reader = storage.open_reader();
  reader->begin_reading();
  Findings findings;
  for (const MatchId id : reader->all<MatchId>(
           "SELECT id FROM matches WHERE id BETWEEN $1 AND $2 ORDER BY id", first, last)) {
    ++findings.matches;
    if (const auto mismatch = find_mismatch(*reader, catalog(), id)) {
      findings.faults.push_back(fmt::format("Match {}: {}.", id.text(), *mismatch));
    }
  }
  return findings;
}

std::vector<std::future<Findings>> replay_on_every_core(const StorageOptions& storage,
                                                        std::span<const MatchId> matches) {
  const std::size_t share = matches.size() / net::cores_to_use() + 1;
  std::vector<std::future<Findings>> replays;
  for (std::size_t first = 0; first < matches.size(); first += share) {
    const std::size_t last = std::min(first + share, matches.size()) - 1;
    replays.push_back(
        std::async(std::launch::async, replay_matches, storage, matches[first], matches[last]));
  }
  return replays;
}

void verify(const StorageOptions& storage) {
  const auto reader = storage.open_reader();
  reader->begin_reading();
  if (!storage.uses_postgres()) {
    const auto finding = reader->one<std::string>("PRAGMA quick_check(1)");
    if (finding != "ok") throw std::runtime_error("the database is damaged: " + finding);
  }
  auto replays =
      replay_on_every_core(storage, reader->all<MatchId>("SELECT id FROM matches ORDER BY id"));
  const auto unearned = find_unearned_entries(*reader);

  std::size_t matches = 0;
  std::size_t faults = unearned.size();
  for (auto& replay : replays) {
    const Findings findings = replay.get();
    for (const std::string& fault : findings.faults) fmt::print("{}\n", fault);
    matches += findings.matches;
    faults += findings.faults.size();
  }
  for (const MatchId id : unearned) {
    fmt::print("Match {}: the hall of fame shows a result that it did not have.\n", id.text());
  }
  if (faults > 0) {
    throw std::runtime_error(fmt::format("{} faults were found in {} matches", faults, matches));
  }
  fmt::print("Replayed {} matches; all agree with their stored results.\n", matches);
}

}  // namespace

void add_backup(CLI::App& app) {
  const auto storage = std::make_shared<StorageOptions>();
  CLI::App& command =
      *app.add_subcommand("backup", "Copy the arcade to a file, even while it runs");
  storage->add_data_to(command);
  storage->add_database_to(command)->group("");
  const auto* file = command.add_option("FILE", "The file to create")->required();
  command.footer("To restore it, put the file in an empty data folder as orak.db.");
  command.callback([storage, file] {
    if (storage->uses_postgres()) {
      throw std::runtime_error("this arcade is in PostgreSQL, so back it up with pg_dump");
    }
    store::back_up(storage->data, file->as<std::string>());
    fmt::print("Saved {}\n", file->as<std::string>());
  });
}

void add_verify(CLI::App& app) {
  const auto storage = std::make_shared<StorageOptions>();
  CLI::App& command = *app.add_subcommand("verify", "Replay every match against its stored result");
  storage->add_data_to(command);
  storage->add_database_to(command);
  command.callback([storage] { verify(*storage); });
}

void add_copy(CLI::App& app) {
  const auto storage = std::make_shared<StorageOptions>();
  CLI::App& command =
      *app.add_subcommand("copy", "Copy a stopped arcade into an empty PostgreSQL database");
  storage->add_data_to(command);
  storage->add_database_to(command)->required();
  command.callback([storage] {
    storage->check();
    fmt::print("Copied {} rows.\n", store::copy_to_postgres(storage->data, storage->database));
  });
}

}  // namespace orak::app
