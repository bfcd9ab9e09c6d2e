#pragma once

#include <string>
#include <vector>

#include "core/id.hpp"
#include "core/runtime.hpp"
#include "store/sql.hpp"

namespace orak::store {

inline constexpr Refusal unavailable{Fault::unavailable, "unavailable",
                                     "The arcade cannot save just now. Please try again."};

/// `everything` says that notices may have been missed.
BOOST_DEFINE_ENUM_CLASS(Topic, match, room, reaction, player, everything)

/// Tells every node that something was committed, so that it can bring its caches up to date.
struct Notice {
  Topic topic = Topic::everything;
  std::string subject;
  bool for_others = false;  ///< The sender knows already.
};

/// A transaction's work, and what became of it.
struct Job {
  /// Runs on a database thread. Throwing undoes it.
  std::function<void(sql::Connection&, std::vector<Notice>&)> work;
  /// Runs on the loop, after the commit.
  std::function<void(const std::optional<Error>&)> done;
  /// For a read: one statement sees one moment by itself, which saves two round trips.
  bool is_one_statement = false;

  std::vector<Notice> notices;
  std::optional<Error> failure;
};

/// New steps for a match that stays open.
struct Append {
  enum class Verdict {
    stored,
    overtaken,  ///< Another node moved first, and nothing was stored.
    unknown,
  };

  MatchId match;
  int expected_seq = 0;
  int seq = 0;
  Millis due_tick{};
  std::string lines;
  std::function<void(Verdict)> done;

  Verdict verdict = Verdict::unknown;
};

/// The database as a node's loop sees it: nothing here waits.
class Database {
 public:
  virtual ~Database() = default;

  virtual void read(Job job) = 0;
  virtual void write(Job job) = 0;
  virtual void append(Append append) = 0;

  /// Whether other nodes may write too, which makes whatever this one remembers a mere cache.
  virtual bool is_shared() const = 0;

  /// Hears this node's notices and the others', on the loop.
  std::function<void(const Notice&)> on_notice;
  /// Called on the loop when a commit has failed, before those who wait for it are told.
  Task on_write_failure;
};

}  // namespace orak::store
