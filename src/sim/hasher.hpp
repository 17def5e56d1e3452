#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "base/vec2.hpp"

namespace xge {

static_assert(std::endian::native == std::endian::little, "hashes are defined on little-endian words");

inline std::uint64_t hashWords(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
  const std::array words{a, b, c};
  return XXH3_64bits(words.data(), sizeof words);
}

/// Hashes a sequence of logical values, a block at a time.
class Hasher {
public:
  void word(std::uint64_t value) {
    if (count_ == block_.size()) {
      hash_ = result();
      count_ = 0;
    }
    block_[count_++] = value;
  }
  template <std::size_t Count>
  void words(const std::array<std::uint64_t, Count>& values) {
    if (count_ + Count > block_.size()) {
      for (const std::uint64_t value : values) word(value);
      return;
    }
    for (std::size_t each = 0; each < Count; ++each) block_[count_ + each] = values[each];
    count_ += Count;
  }
  /// -0 counts as 0.
  static std::uint64_t wordOf(double value) { return std::bit_cast<std::uint64_t>(value + 0.0); }
  void number(double value) { word(wordOf(value)); }
  void vector(Vec2 value) {
    number(value.x);
    number(value.y);
  }
  void text(std::string_view value) { word(XXH3_64bits(value.data(), value.size())); }

  std::uint64_t result() const {
    return XXH3_64bits_withSeed(block_.data(), count_ * sizeof block_[0], hash_);
  }

private:
  std::array<std::uint64_t, 256> block_{};
  std::uint32_t count_ =
      0;  ///< Not of a word's type, so that it can stay in a register as words are written.
  std::uint64_t hash_ = 0;
};

}  // namespace xge
