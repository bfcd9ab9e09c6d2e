#include "service/words/dealing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/lexicon.hpp"
#include "core/text.hpp"
#include "service/words/word_lists.hpp"

namespace orak::words {
namespace {

constexpr Refusal no_words{Fault::against_rules, "no_words", "No word fits those options."};
constexpr std::size_t remembered_lexicon_words = 300;

using Places = std::vector<std::size_t>;

void keep_last(std::size_t count, Places& places) {
  if (places.size() > count)
    places.erase(places.begin(), std::prev(places.end(), std::ptrdiff_t(count)));
}

/// What a receiver has had from one source of words, oldest first.
class DealtWords {
 public:
  DealtWords(Tx& tx, std::string_view receiver, std::string source)
      : tx_(tx), receiver_(receiver), source_(std::move(source)) {
    const auto stored = tx.sql.first<std::string>(
        "SELECT places FROM dealt_words WHERE receiver = $1 AND source = $2", receiver, source_);
    if (stored) dealt_ = json::decode<Places>(*stored);
  }

  /// From a sorted pool, in rounds that use each word once. A round does not begin with the words
  /// that ended the one before.
  std::size_t draw(const Places& pool) {
    if (pool.empty()) throw Error(no_words);
    Places recent = dealt_;
    std::erase_if(recent, [&](auto place) { return !std::ranges::binary_search(pool, place); });
    keep_last(std::max(recent.size() % pool.size(), pool.size() / 2), recent);
    std::ranges::sort(recent);
    Places fresh;
    std::ranges::set_difference(pool, recent, std::back_inserter(fresh));
    return dealt_.emplace_back(tx_.rng.pick(fresh));
  }

  std::size_t count() const { return dealt_.size(); }

  void remember_last(std::size_t count) {
    keep_last(count, dealt_);
    tx_.sql.run(
        "INSERT INTO dealt_words VALUES ($1, $2, $3, $4) ON CONFLICT (receiver, source) "
        "DO UPDATE SET places = $3, dealt_at = $4",
        receiver_, source_, json::encode(dealt_), tx_.now);
  }

 private:
  Tx& tx_;
  std::string_view receiver_;
  std::string source_;
  Places dealt_;
};

Word draw_from_lexicon(Tx& tx, const WordQuery& query, std::string_view receiver) {
  auto removed = tx.sql.all<std::string>("SELECT word FROM removed_words");
  std::ranges::sort(removed);
  const auto entries = lexicon(query.language);
  Places pool;
  for (std::size_t place = 0; place < entries.size(); ++place) {
    const LexiconEntry& entry = entries[place];
    if (entry.fits(query) && !std::ranges::binary_search(removed, entry.word.text)) {
      pool.push_back(place);
    }
  }
  DealtWords dealt(tx, receiver, name_of(query.language));
  const std::size_t place = dealt.draw(pool);
  dealt.remember_last(remembered_lexicon_words);
  return entries[place].word;
}

Word draw_from_list(Tx& tx, std::string_view id, std::string_view receiver) {
  const StoredList list = load_list(tx, id);
  const auto lines = text::lines(list.words);
  Places pool(lines.size());
  std::iota(pool.begin(), pool.end(), 0);
  DealtWords dealt(tx, receiver, fmt::format("{} {}", list.id.text(), list.revision));
  const std::size_t place = dealt.draw(pool);
  dealt.remember_last(pool.size() + dealt.count() % pool.size());  // This round and the last.
  return json::decode<Word>(lines[place]);
}

}  // namespace

std::string deal(Tx& tx, const Terms& terms, std::string_view receiver) {
  Dealer dealer{tx.rng, [&](const WordQuery& query) {
                  return query.list ? draw_from_list(tx, *query.list, receiver)
                                    : draw_from_lexicon(tx, query, receiver);
                }};
  return terms.draw_deal(dealer);
}

}  // namespace orak::words
