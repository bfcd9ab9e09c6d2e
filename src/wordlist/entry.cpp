#include "wordlist/entry.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "core/text.hpp"

namespace orak::wordlist {
namespace {

/// Sorting a run of accents takes quadratic time, and no writing system stacks this many.
constexpr int max_stacked_accents = 8;

/// Decomposed text has at most this many code points for each character.
constexpr std::size_t max_decomposition = 4;

/// Removes the first character from valid UTF-8.
UChar32 take_point(std::string_view& text) {
  std::size_t size = 0;
  UChar32 point = 0;
  U8_NEXT_UNSAFE(text, size, point);
  text.remove_prefix(size);
  return point;
}

std::size_t length_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

/// Nearly all text is ASCII or Hangul, which need no look-up in Unicode's tables.
bool is_rare(UChar32 point) {
  return point >= 0x80 && !is_hangul_syllable(static_cast<char32_t>(point));
}

bool is_gap(UChar32 point) {
  if (!is_rare(point)) return point <= ' ' || point == 0x7F;
  return u_isUWhiteSpace(point) || u_charType(point) == U_CONTROL_CHAR;
}

bool is_invisible(UChar32 point) {
  return is_rare(point) && u_hasBinaryProperty(point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool is_emoji(UChar32 point) { return is_rare(point) && u_hasBinaryProperty(point, UCHAR_EMOJI); }

/// Invisible, but part of an emoji.
bool shapes_emoji(UChar32 point) { return point == 0x200D || point == 0xFE0F; }

bool is_apostrophe(UChar32 point) { return point == U'’' || point == U'‘' || point == U'ʼ'; }

/// The form that a character takes in a word. NFKC would also join separate jamo.
char32_t plain_form(char32_t point) {
  if (point >= U'！' && point <= U'～') point -= U'！' - U'!';
  if (point >= U'A' && point <= U'Z') return point + (U'a' - U'A');
  if (point == U'`' || point == U'´' || point == U'′') return U'\'';
  return u_hasBinaryProperty(static_cast<UChar32>(point), UCHAR_DASH) ? U'-' : point;
}

/// Drops the "1." or "•" of a typed list.
std::u32string_view without_bullet(std::u32string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of(U"0123456789"), text.size());
  std::u32string_view rest = text.substr(digits);
  const bool is_bullet =
      digits > 0 ? rest.starts_with(U'.') || rest.starts_with(U')')
                 : rest.starts_with(U'•') || rest.starts_with(U"- ") || rest.starts_with(U"* ");
  if (!is_bullet) return text;
  rest.remove_prefix(1);
  return rest.substr(rest.starts_with(U' ') ? 1 : 0);
}

}  // namespace

bool is_blank(std::string_view text) {
  while (!text.empty()) {
    const UChar32 point = take_point(text);
    if (!is_gap(point) && !is_invisible(point)) return false;
  }
  return true;
}

bool has_letter(std::string_view text) {
  while (!text.empty()) {
    if (u_isalpha(take_point(text))) return true;
  }
  return false;
}

std::string tidy(std::string_view text, std::size_t limit) {
  std::string kept;
  kept.reserve(std::min(text.size(), limit));
  bool after_gap = false;
  bool after_emoji = false;
  int accents = 0;
  for (std::size_t count = 0; !text.empty() && count <= limit * max_decomposition;) {
    const char* start = text.data();
    const UChar32 point = take_point(text);
    if (is_gap(point)) {
      after_gap = !kept.empty();
      continue;
    }
    if (is_invisible(point) && !(shapes_emoji(point) && after_emoji)) continue;
    accents = is_rare(point) && (U_GET_GC_MASK(point) & U_GC_M_MASK) != 0 ? accents + 1 : 0;
    if (accents > max_stacked_accents) continue;
    after_emoji = shapes_emoji(point) || is_emoji(point);
    if (std::exchange(after_gap, false)) kept += ' ';
    kept += is_apostrophe(point) ? std::string_view("'") : std::string_view(start, text.data());
    ++count;
  }
  kept = text::nfc(kept);
  return length_of(kept) <= limit ? kept : text::shorten(kept, limit);
}

std::variant<Word, SkipReason> read_word(std::string_view text) {
  constexpr std::size_t room_for_bullet = 16;
  std::u32string points = text::code_points(tidy(text, max_word_length + room_for_bullet));
  std::ranges::transform(points, points.begin(), plain_form);
  const std::u32string_view word = without_bullet(points);
  if (word.size() > max_word_length) return SkipReason::too_long;

  bool has_latin = false;
  bool has_hangul = false;
  for (const char32_t point : word) {
    if (point >= U'a' && point <= U'z') {
      has_latin = true;
    } else if (is_hangul_syllable(point)) {
      has_hangul = true;
    } else if (!is_word_mark(point)) {
      return SkipReason::bad_character;
    }
  }
  if (!has_latin && !has_hangul) return SkipReason::no_word;
  if (has_latin && has_hangul) return SkipReason::mixed_scripts;
  // Neither a word with its clue ("pear - a fruit") nor a chatbot's "```csv" is one word.
  for (const std::u32string_view marks : {U" - ", U"''"}) {
    if (word.find(marks) != std::u32string_view::npos) return SkipReason::bad_character;
  }
  return Word{.text = text::utf8(word), .language = has_hangul ? Language::ko : Language::en};
}

std::optional<std::string> read_clue(std::string_view text) {
  std::string clue = tidy(text, max_clue_length);
  if (length_of(clue) > max_clue_length) return std::nullopt;
  return clue;
}

}  // namespace orak::wordlist
