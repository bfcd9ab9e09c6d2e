#pragma once

// JSON to described structs, strictly: a missing field, an unknown name, a wrong type or a number
// out of range throws an Error that names the field.

#include <boost/json/value.hpp>
#include <chrono>
#include <cstdint>
#include <limits>
#include <string>
#include <variant>
#include <vector>

#include "core/error.hpp"
#include "core/json_out.hpp"
#include "core/names.hpp"

namespace orak::json {

using Value = boost::json::value;
using Object = boost::json::object;

inline constexpr std::size_t max_depth = 16;

Value parse(std::string_view text, boost::json::storage_ptr memory = {});

/// Memory that holds a short document and its copies in one allocation, and lasts as long as any of
/// them. They must all stay on one thread.
boost::json::storage_ptr new_arena();

/// A value together with the name that an error about it should use.
struct Field {
  const Value& value;
  std::string_view name;

  [[noreturn]] void reject(std::string_view problem) const;
  bool boolean() const;
  std::int64_t integer(std::int64_t low, std::int64_t high) const;
  std::string_view string() const;
  const boost::json::array& array() const;
  const Object& object() const;
  /// The object's `type` member.
  std::string_view type_tag() const;
  [[noreturn]] void reject_member(std::string_view member, std::string_view problem) const;
};

/// A whole number that is checked against its range when it is read.
template <int Low, int High>
struct Bounded {
  constexpr Bounded(int number = Low) : value(number) {}
  constexpr operator int() const { return value; }
  int to_json() const { return value; }
  static Bounded from_json(const Field& field) {
    return static_cast<int>(field.integer(Low, High));
  }

  int value;
};

template <class T>
T read(const Field& field);

namespace detail {

template <DescribedStruct T>
void read_members(const Field& field, T& target, bool all_optional) {
  const Object& object = field.object();
  constexpr bool is_tagged = requires { T::type_tag; };
  std::size_t known = is_tagged ? 1 : 0;
  std::string_view missing;
  for_each_member(target, [&]<class Member>(std::string_view name, Member& member) {
    if (const Value* value = object.if_contains(name)) {
      member = read<Member>({*value, name});
      ++known;
    } else if (!all_optional && !is_a<Member, std::optional> && !is_a<Member, Omittable>) {
      missing = name;
    }
  });
  if (!missing.empty()) field.reject_member(missing, "is missing");
  if (known == object.size()) return;
  for (const auto& entry : object) {
    bool is_known = is_tagged && entry.key() == "type";
    for_each_member(target, [&](std::string_view name, auto&) { is_known |= entry.key() == name; });
    if (!is_known) field.reject_member(entry.key(), "is not a known name");
  }
}

template <class Variant>
Variant read_tagged(const Field& field) {
  const std::string_view tag = field.type_tag();
  std::optional<Variant> found;
  boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, Variant>>(
      [&]<class Alternative>(std::type_identity<Alternative>) {
        if (tag == Alternative::type_tag) found.emplace(read<Alternative>(field));
      });
  if (!found) field.reject_member("type", "is not one that is taken here");
  return *std::move(found);
}

template <DescribedEnum E>
E read_enum(const Field& field) {
  if (const auto value = enum_named<E>(field.string())) return *value;
  std::string problem = "must be one of:";
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<E>>(
      [&](auto enumerator) { problem.append(" ").append(enumerator.name); });
  field.reject(problem);
}

}  // namespace detail

/// A type reads its own form with a static `from_json(const Field&)`. The alternatives of a
/// variant are told apart by their static `type_tag`.
template <class T>
T read(const Field& field) {
  if constexpr (requires { T::from_json(field); }) {
    return T::from_json(field);
  } else if constexpr (std::same_as<T, Value>) {
    return field.value;
  } else if constexpr (std::same_as<T, const Value*>) {
    return &field.value;
  } else if constexpr (std::same_as<T, bool>) {
    return field.boolean();
  } else if constexpr (std::integral<T>) {
    using Limits = std::numeric_limits<std::conditional_t<(sizeof(T) < 8), T, std::int64_t>>;
    return static_cast<T>(field.integer(std::is_signed_v<T> ? Limits::min() : 0, Limits::max()));
  } else if constexpr (DescribedEnum<T>) {
    return detail::read_enum<T>(field);
  } else if constexpr (std::same_as<T, std::string> || std::same_as<T, std::string_view>) {
    return T(field.string());
  } else if constexpr (is_a<T, std::chrono::duration>) {
    return T(field.integer(0, std::int64_t{1} << 53));
  } else if constexpr (is_a<T, std::optional> || is_a<T, Omittable>) {
    return field.value.is_null() ? T() : T(read<typename T::value_type>(field));
  } else if constexpr (is_a<T, std::variant>) {
    return detail::read_tagged<T>(field);
  } else if constexpr (is_a<T, std::vector>) {
    T items;
    for (const Value& item : field.array()) {
      items.push_back(read<typename T::value_type>({item, field.name}));
    }
    return items;
  } else {
    T object{};
    detail::read_members(field, object, /*all_optional=*/false);
    return object;
  }
}

/// `defaults`, with the members that the field names replaced.
template <DescribedStruct T>
T overlay(T defaults, const Field& field) {
  detail::read_members(field, defaults, /*all_optional=*/true);
  return defaults;
}

template <class T>
T decode(std::string_view text, std::string_view name = "body") {
  return read<T>({parse(text), name});
}

}  // namespace orak::json
