#pragma once

// Players' own word lists. Whoever has a list's id may play it; only its owner may read it.

#include "service/transaction.hpp"
#include "wordlist/reader.hpp"

namespace orak::words {

struct StoredList {
  WordListId id;
  PlayerId owner;
  std::string name;
  int revision = 0;
  std::string words;  ///< A Word a line, so that dealing one decodes only one.
};
BOOST_DESCRIBE_STRUCT(StoredList, (), (id, owner, name, revision, words))

/// Throws `no_such_list`.
StoredList load_list(Tx& tx, std::string_view id);

/// A list that was read and encoded, away from the database's one writer.
struct Upload {
  static Upload read(std::string_view text, const std::optional<std::string>& name);

  /// The API's WordList.
  json::Raw shown(std::optional<WordListId> id) const;

  std::string name;
  bool is_named = false;
  std::size_t size = 0;
  std::string stored_words;
  json::Raw shown_words;
  json::Raw skipped;
};

WordListId create_list(Tx& tx, PlayerId owner, const Upload& upload);
/// Keeps the old name, in `upload` too, unless it has one.
WordListId replace_list(Tx& tx, PlayerId owner, std::string_view id, Upload& upload);
void delete_list(Tx& tx, PlayerId owner, std::string_view id);

json::Raw show_list(Tx& tx, std::optional<PlayerId> caller, std::string_view id);

struct ListSummary {
  WordListId id;
  std::string name;
  int count = 0;
  bool mine = true;
};
BOOST_DESCRIBE_STRUCT(ListSummary, (), (id, name, count, mine))

std::vector<ListSummary> lists_of(Tx& tx, PlayerId owner);

}  // namespace orak::words
