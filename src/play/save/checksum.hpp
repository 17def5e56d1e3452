#pragma once

#include <cstdint>
#include <string_view>

#include "sim/hasher.hpp"

/// The checksum of each kind of JSON value. It is a stored format.
namespace xge::save::checksum {

enum Tag : std::uint8_t { nullTag, booleanTag, numberTag, stringTag, arrayTag, objectTag, memberTag };

inline std::uint64_t ofNull() { return hashWords(nullTag, 0, 0); }
inline std::uint64_t ofFlag(bool value) { return hashWords(booleanTag, value ? 1 : 0, 0); }
inline std::uint64_t ofNumber(double value) {
  return hashWords(numberTag, std::bit_cast<std::uint64_t>(value + 0.0), 0);
}
inline std::uint64_t ofText(std::string_view text) {
  return hashWords(stringTag, XXH3_64bits(text.data(), text.size()), 0);
}

class List {
public:
  void add(std::uint64_t item) { hash_ = hashWords(arrayTag, hash_, item); }
  std::uint64_t result() const { return hashWords(arrayTag, hash_, 0); }

private:
  std::uint64_t hash_ = 0;
};

/// The order of its members does not count.
class Object {
public:
  void add(std::string_view name, std::uint64_t value) {
    sum_ += hashWords(memberTag, XXH3_64bits(name.data(), name.size()), value);
  }
  std::uint64_t result() const { return hashWords(objectTag, sum_, 0); }

private:
  std::uint64_t sum_ = 0;
};

}  // namespace xge::save::checksum
