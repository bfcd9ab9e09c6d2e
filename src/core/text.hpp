#pragma once

// Unicode on UTF-8 strings, by ICU.

#include <string>
#include <string_view>
#include <vector>

namespace orak::text {

bool is_utf8(std::string_view bytes);
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view code_points);

/// Composes Hangul and accents, and leaves separate jamo apart.
std::string nfc(std::string_view text);

/// Also turns full-width and other compatibility forms into plain ones.
std::string nfkc(std::string_view text);

/// NFKC without letter case or invisible characters, for comparing names.
std::string fold(std::string_view text);

std::string lower_case(std::string_view text);

/// Without white space at the ends, and with one plain space for each run of it inside.
std::string squeeze_spaces(std::string_view text);

/// The first `limit` code points, and an ellipsis if there were more.
std::string shorten(std::string_view text, std::size_t limit);

/// Without their "\n", which the last may lack.
std::vector<std::string_view> lines(std::string_view text);

}  // namespace orak::text
