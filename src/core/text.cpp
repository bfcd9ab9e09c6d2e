#include "core/text.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace orak::text {
namespace {

struct NormalForms {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
  const icu::Normalizer2* nfkc = icu::Normalizer2::getNFKCInstance(status);
  const icu::Normalizer2* folded = icu::Normalizer2::getNFKCCasefoldInstance(status);
};

/// Loaded together, behind a guard that ThreadSanitizer can see, which ICU's own is not.
const NormalForms& forms() {
  static const NormalForms loaded;
  return loaded;
}

std::string normalised(std::string_view text, const icu::Normalizer2* form) {
  UErrorCode status = U_ZERO_ERROR;
  std::string out;
  icu::StringByteSink<std::string> sink(&out);
  form->normalizeUTF8(0, text, sink, nullptr, status);
  return out;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::u32string code_points(std::string_view text) {
  const auto unicode = icu::UnicodeString::fromUTF8(text);
  std::u32string points;
  for (int i = 0; i < unicode.length(); i = unicode.moveIndex32(i, 1)) {
    points += static_cast<char32_t>(unicode.char32At(i));
  }
  return points;
}

std::string utf8(std::u32string_view code_points) {
  icu::UnicodeString unicode;
  for (const char32_t point : code_points) unicode.append(static_cast<UChar32>(point));
  std::string out;
  return unicode.toUTF8String(out);
}

std::string nfc(std::string_view text) { return normalised(text, forms().nfc); }

std::string nfkc(std::string_view text) { return normalised(text, forms().nfkc); }

std::string fold(std::string_view text) { return normalised(text, forms().folded); }

std::string lower_case(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string out;
  icu::StringByteSink<std::string> sink(&out);
  icu::CaseMap::utf8ToLower("", 0, text, sink, nullptr, status);
  return out;
}

std::string squeeze_spaces(std::string_view text) {
  std::u32string out;
  for (const char32_t point : code_points(text)) {
    if (!u_isUWhiteSpace(static_cast<UChar32>(point))) {
      out += point;
    } else if (!out.empty() && out.back() != U' ') {
      out += U' ';
    }
  }
  if (out.ends_with(U' ')) out.pop_back();
  return utf8(out);
}

std::string shorten(std::string_view text, std::size_t limit) {
  const std::u32string points = code_points(text);
  return utf8(points.size() <= limit ? points : points.substr(0, limit) + U'…');
}

std::vector<std::string_view> lines(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    found.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), found.back().size() + 1));
  }
  return found;
}

}  // namespace orak::text
