#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "xge/diagnostic.hpp"

namespace xge::save {

[[noreturn]] inline void throwDamaged(std::string_view why) {
  throw Error(fmt::format("this save is damaged: {}", why));
}

/// A value in a save. Reading it as what it is not throws `Error`, with the way to it.
class Field {
public:
  using Json = nlohmann::json;

  explicit Field(const Json& value, const Field* parent = nullptr, std::string_view name = {})
      : value_(value), parent_(parent), name_(name) {}

  std::string_view name() const { return name_; }
  bool isNull() const { return value_.is_null(); }

  [[noreturn]] void fail(std::string_view problem) const {
    throwDamaged(fmt::format("{} {}", parent_ == nullptr ? "it" : way(), problem));
  }

  bool flag() const {
    if (!value_.is_boolean()) fail("is not true or false");
    return value_.get<bool>();
  }

  /// The parser has refused any number that is not finite.
  double number() const {
    if (!value_.is_number()) fail("is not a number");
    return value_.get<double>();
  }

  double number(double least, double most) const {
    const double value = number();
    if (value < least || value > most) {
      fail(fmt::format("is {}, which is not from {} to {}", value, least, most));
    }
    return value;
  }

  std::uint32_t count() const {
    const double value = number(0, std::numeric_limits<std::uint32_t>::max());
    if (value != std::floor(value)) fail("is not a whole number");
    return static_cast<std::uint32_t>(value);
  }

  std::string text() const {
    if (!value_.is_string()) fail("is not a text");
    return value_.get<std::string>();
  }

  std::uint64_t digits(int base) const {
    const auto value = parseWhole(text(), base);
    if (!value) fail("is not a whole number of 64 bits");
    return *value;
  }

  template <typename Visit>
  void forEachItem(Visit visit) const {
    if (!value_.is_array()) fail("is not a list");
    for (const Json& item : value_) visit(Field(item, parent_, name_));
  }

  template <typename Read>
  auto list(Read read) const {
    std::vector<std::invoke_result_t<Read, Field>> items;
    forEachItem([&](const Field& item) { items.push_back(std::invoke(read, item)); });
    return items;
  }

  template <typename Visit>
  void forEachMember(Visit visit) const {
    for (const auto& [name, value] : members()) visit(Field(value, this, name));
  }

  /// Throws if it has a member of any other name.
  const Field& withOnly(std::initializer_list<std::string_view> names) const {
    forEachMember([&](const Field& member) {
      if (std::ranges::count(names, member.name()) == 0) member.failAsUnknown();
    });
    return *this;
  }

  [[noreturn]] void failAsUnknown() const { fail("is no part of the format"); }

  std::optional<Field> find(std::string_view name) const {
    const auto found = members().find(name);
    if (found == members().end()) return std::nullopt;
    return Field(found->second, this, name);
  }

  Field operator[](std::string_view name) const {
    const auto found = find(name);
    if (!found) fail(fmt::format("has no '{}'", name));
    return *found;
  }

private:
  const Json::object_t& members() const {
    if (!value_.is_object()) fail("is not an object");
    return value_.get_ref<const Json::object_t&>();
  }

  std::string way() const {
    return parent_->parent_ == nullptr ? inQuotes(name_) : parent_->way() + " > " + inQuotes(name_);
  }

  const Json& value_;
  const Field* parent_;
  std::string_view name_;
};

}  // namespace xge::save
