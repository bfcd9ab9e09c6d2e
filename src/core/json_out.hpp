#pragma once

// Described structs to JSON text. Every move encodes a view, so this appends straight to a string
// instead of building a boost::json::value first.

#include <charconv>
#include <chrono>
#include <ranges>
#include <string>
#include <variant>

#include "core/names.hpp"

namespace orak::json {

/// Text that is JSON already. Empty text is null.
struct Raw {
  std::string text;
  bool operator==(const Raw&) const = default;
};

/// A member that is left out when empty, where a std::optional would be null.
template <class T>
struct Omittable : std::optional<T> {
  using std::optional<T>::optional;
};

void write_string(std::string& out, std::string_view text);

template <class T>
void write(std::string& out, const T& value);

/// Appends `"name":value,` for each member, after the struct's `type` tag if it has one.
template <DescribedStruct T>
void write_members(std::string& out, const T& object) {
  if constexpr (requires { T::type_tag; }) {
    out.append(R"("type":")").append(T::type_tag).append("\",");
  }
  for_each_member(object, [&]<class Member>(std::string_view name, const Member& member) {
    if constexpr (is_a<Member, Omittable>) {
      if (!member) return;
    }
    out += '"';
    out += name;
    out += '"';
    out += ':';
    write(out, member);
    out += ',';
  });
}

/// Ends an object or array whose every item was followed by a comma.
inline void close(std::string& out, char bracket) {
  if (out.back() == ',') out.pop_back();
  out += bracket;
}

/// A type chooses its own form with a `to_json()` that returns anything writable.
template <class T>
void write(std::string& out, const T& value) {
  if constexpr (requires { value.to_json(); }) {
    write(out, value.to_json());
  } else if constexpr (std::same_as<T, Raw>) {
    out += value.text.empty() ? std::string_view("null") : value.text;
  } else if constexpr (std::same_as<T, bool>) {
    out += value ? std::string_view("true") : "false";
  } else if constexpr (std::is_arithmetic_v<T>) {
    std::array<char, 32> digits;
    out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
  } else if constexpr (DescribedEnum<T>) {
    write_string(out, name_of(value));
  } else if constexpr (std::convertible_to<const T&, std::string_view>) {
    write_string(out, value);
  } else if constexpr (is_a<T, std::chrono::duration>) {
    write(out, value.count());
  } else if constexpr (is_a<T, std::chrono::time_point>) {
    write(out, value.time_since_epoch());
  } else if constexpr (is_a<T, std::optional> || is_a<T, Omittable>) {
    value ? write(out, *value) : void(out += "null");
  } else if constexpr (is_a<T, std::variant>) {
    std::visit([&](const auto& alternative) { write(out, alternative); }, value);
  } else if constexpr (DescribedStruct<T>) {
    out += '{';
    write_members(out, value);
    close(out, '}');
  } else {
    out += '[';
    for (const auto& item : value) {
      write(out, item);
      out += ',';
    }
    close(out, ']');
  }
}

template <class T>
std::string encode(const T& value) {
  std::string out;
  out.reserve(55);  // Enough for any move.
  write(out, value);
  return out;
}

}  // namespace orak::json
