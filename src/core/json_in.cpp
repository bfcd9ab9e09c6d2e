#include "core/json_in.hpp"

#include <fmt/core.h>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

#include "core/text.hpp"

namespace orak::json {
namespace {

class Arena final : public boost::json::memory_resource {
  void* do_allocate(std::size_t size, std::size_t alignment) override {
    return memory_.allocate(size, alignment);
  }
  void do_deallocate(void*, std::size_t, std::size_t) override {}
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::array<unsigned char, 640> buffer_;
  boost::json::monotonic_resource memory_{buffer_.data(), buffer_.size()};
};

}  // namespace

boost::json::storage_ptr new_arena() { return boost::json::make_shared_resource<Arena>(); }

Value parse(std::string_view text, boost::json::storage_ptr memory) {
  boost::json::parse_options limits;
  limits.max_depth = max_depth;
  boost::system::error_code failure;
  Value value = boost::json::parse(text, failure, std::move(memory), limits);
  if (failure) {
    throw Error(refusals::bad_json, fmt::format("That is not valid JSON: {}.", failure.message()));
  }
  return value;
}

void Field::reject(std::string_view problem) const {
  throw Error(refusals::bad_field, fmt::format("\"{}\" {}.", name, problem));
}

void Field::reject_member(std::string_view member, std::string_view problem) const {
  throw Error(refusals::bad_field,
              fmt::format(R"("{}" in "{}" {}.)", text::shorten(member, 40), name, problem));
}

bool Field::boolean() const {
  if (!value.is_bool()) reject("must be true or false");
  return value.get_bool();
}

std::int64_t Field::integer(std::int64_t low, std::int64_t high) const {
  const std::int64_t* number = value.if_int64();
  if (number == nullptr || *number < low || *number > high) {
    reject(fmt::format("must be a whole number from {} to {}", low, high));
  }
  return *number;
}

std::string_view Field::string() const {
  if (!value.is_string()) reject("must be a string");
  const std::string_view text = value.get_string();
  // Databases and C libraries would cut the text short there.
  if (text.find('\0') != std::string_view::npos) reject("must not contain a NUL character");
  return text;
}

const boost::json::array& Field::array() const {
  if (!value.is_array()) reject("must be a list");
  return value.get_array();
}

const Object& Field::object() const {
  if (!value.is_object()) reject("must be an object");
  return value.get_object();
}

std::string_view Field::type_tag() const {
  const Value* tag = object().if_contains("type");
  if (tag == nullptr) reject_member("type", "is missing");
  return Field{*tag, "type"}.string();
}

}  // namespace orak::json
