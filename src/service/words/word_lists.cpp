#include "service/words/word_lists.hpp"

#include "core/text.hpp"

namespace orak::words {
namespace {

constexpr int max_lists = 100;
constexpr std::size_t max_stored_bytes = std::size_t{64} << 20;
constexpr std::size_t max_name_length = 60;

constexpr Refusal no_such_list{Fault::not_found, "no_such_list", "There is no such word list."};
constexpr Refusal not_your_list{Fault::forbidden, "not_your_list", "This word list is not yours."};
constexpr Refusal empty_list{Fault::against_rules, "empty_list",
                             "No row holds a word that can be played. A preview says why."};
constexpr Refusal too_many_lists{Fault::too_many, "too_many_lists",
                                 "You have 100 word lists, or 64 MB of them. Delete one first."};
constexpr Refusal bad_list_name{Fault::malformed, "bad_list_name",
                                "A list's name has at most 60 characters."};

struct ShownWord {
  std::string word;
  std::string clue;
};
BOOST_DESCRIBE_STRUCT(ShownWord, (), (word, clue))

struct ShownList {
  std::optional<WordListId> id;
  std::string_view name;
  std::size_t count = 0;
  bool mine = false;
  json::Raw words{"[]"};
  json::Raw skipped{"[]"};
};
BOOST_DESCRIBE_STRUCT(ShownList, (), (id, name, count, mine, words, skipped))

json::Raw shown_words_of(std::vector<Word> words) {
  std::vector<ShownWord> shown;
  shown.reserve(words.size());
  for (Word& word : words) shown.push_back({std::move(word.text), std::move(word.clue)});
  return {json::encode(shown)};
}

void check_room_for(Tx& tx, PlayerId owner, WordListId id, const Upload& upload) {
  if (upload.size == 0) throw Error(empty_list);
  const auto [others, bytes] = tx.sql.one<int, std::size_t>(
      "SELECT count(*), coalesce(sum(bytes), 0) FROM word_lists WHERE owner_id = $1 AND id <> $2",
      owner, id);
  if (others >= max_lists || bytes + upload.stored_words.size() > max_stored_bytes) {
    throw Error(too_many_lists);
  }
}

StoredList own_list(Tx& tx, PlayerId owner, std::string_view id) {
  StoredList list = load_list(tx, id);
  if (list.owner != owner) throw Error(not_your_list);
  return list;
}

}  // namespace

StoredList load_list(Tx& tx, std::string_view id) {
  auto list = tx.sql.first<StoredList>(
      "SELECT id, owner_id, name, revision, words FROM word_lists WHERE id = $1",
      WordListId::parse(id));
  if (!list) throw Error(no_such_list);
  return *std::move(list);
}

Upload Upload::read(std::string_view text, const std::optional<std::string>& name) {
  Upload upload{text::squeeze_spaces(text::nfc(name.value_or("")))};
  if (text::code_points(upload.name).size() > max_name_length) throw Error(bad_list_name);
  upload.is_named = !upload.name.empty();
  // Not its first word, which the name would give away.
  if (!upload.is_named) upload.name = "Words";

  auto [words, skipped] = wordlist::read(text);
  constexpr std::size_t usual_json_around_word = 64;
  upload.stored_words.reserve(text.size() + words.size() * usual_json_around_word);
  for (const Word& word : words) {
    json::write(upload.stored_words, word);
    upload.stored_words += '\n';
  }
  upload.size = words.size();
  upload.shown_words = shown_words_of(std::move(words));
  upload.skipped = {json::encode(skipped)};
  return upload;
}

json::Raw Upload::shown(std::optional<WordListId> id) const {
  return {json::encode(ShownList{id, name, size, true, shown_words, skipped})};
}

WordListId create_list(Tx& tx, PlayerId owner, const Upload& upload) {
  const auto id = WordListId::draw(tx.rng);
  check_room_for(tx, owner, id, upload);
  tx.sql.run("INSERT INTO word_lists VALUES ($1, $2, $3, $4, $5, 0, $6, $7)", id, owner,
             upload.name, upload.size, tx.now, upload.stored_words.size(), upload.stored_words);
  return id;
}

WordListId replace_list(Tx& tx, PlayerId owner, std::string_view id, Upload& upload) {
  const StoredList old = own_list(tx, owner, id);
  check_room_for(tx, owner, old.id, upload);
  if (!upload.is_named) upload.name = old.name;
  tx.sql.run(
      "UPDATE word_lists SET name = $2, size = $3, saved_at = $4, revision = $5, words = $6, "
      "bytes = $7 WHERE id = $1",
      old.id, upload.name, upload.size, tx.now,
      old.revision + (old.words == upload.stored_words ? 0 : 1), upload.stored_words,
      upload.stored_words.size());
  return old.id;
}

void delete_list(Tx& tx, PlayerId owner, std::string_view id) {
  tx.sql.run("DELETE FROM word_lists WHERE id = $1", own_list(tx, owner, id).id);
}

json::Raw show_list(Tx& tx, std::optional<PlayerId> caller, std::string_view id) {
  const StoredList list = load_list(tx, id);
  const auto lines = text::lines(list.words);
  ShownList shown{list.id, list.name, lines.size(), list.owner == caller};
  if (shown.mine) {
    std::vector<Word> words;
    words.reserve(lines.size());
    for (const std::string_view line : lines) words.push_back(json::decode<Word>(line));
    shown.words = shown_words_of(std::move(words));
  }
  return {json::encode(shown)};
}

std::vector<ListSummary> lists_of(Tx& tx, PlayerId owner) {
  return tx.sql.all<ListSummary>(
      "SELECT id, name, size, 1 FROM word_lists WHERE owner_id = $1 ORDER BY saved_at DESC", owner);
}

}  // namespace orak::words
