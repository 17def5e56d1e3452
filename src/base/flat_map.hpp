#pragma once

#include <tsl/ordered_map.h>

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace xge {

/// Spreads the bits of a number or an address, since a flat map looks only at the low ones.
constexpr std::size_t scrambled(std::uint64_t bits) {
  bits *= 0x9E37'79B9'7F4A'7C15U;
  return static_cast<std::size_t>(bits ^ bits >> 32U);
}

struct FlatHash {
  std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
  std::size_t operator()(const void* address) const {
    return scrambled(reinterpret_cast<std::uintptr_t>(address));
  }
};

/// A hash table whose entries lie in the order of adding, behind a small index. A large game's names are
/// mostly asked for in that order, so a search seldom waits for memory. Adding moves the entries, and one is
/// changed through `iterator::value()`.
template <typename Key, typename Value, typename Hash = FlatHash>
using FlatMap = tsl::ordered_map<Key, Value, Hash, std::equal_to<>, std::allocator<std::pair<Key, Value>>,
                                 std::vector<std::pair<Key, Value>>>;

}  // namespace xge
