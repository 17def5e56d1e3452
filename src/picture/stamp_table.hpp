#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "picture/marks.hpp"
#include "picture/stamp.hpp"

namespace xge {

/// Stamps by face and phase. Unlike a `FlatMap` it has no index, so a search waits for memory once at most.
class StampTable {
public:
  /// A face in whole words, with the phase in place of its alpha.
  class Key {
  public:
    Key() = default;

    [[gnu::always_inline]] Key(const Mark::Face& face, int phaseX, int phaseY)
        : art_(reinterpret_cast<std::uintptr_t>(face.art)) {
      static_assert(offsetof(Mark::Face, degrees) == offsetof(Mark::Face, color) + sizeof(Color));
      constexpr std::uint64_t lowestOfAlpha = std::bit_cast<std::uint32_t>(Color{.a = 1});
      const auto* const bytes = reinterpret_cast<const std::byte*>(&face);
      std::memcpy(&sides_, bytes, sizeof sides_);
      std::memcpy(&paint_, bytes + offsetof(Mark::Face, color), sizeof paint_);
      paint_ = (paint_ & ~(255 * lowestOfAlpha)) | (phaseY * Stamp::phases + phaseX) * lowestOfAlpha;
    }

    bool operator==(const Key& other) const {
      return ((sides_ ^ other.sides_) | (art_ ^ other.art_) | (paint_ ^ other.paint_)) == 0;
    }

    /// Its top bits are the good ones.
    std::uint64_t hash() const {
      return ((sides_ + art_) * 0x9E37'79B9'7F4A'7C15U + paint_) * 0xD6E8'FEB8'6659'FD93U;
    }

  private:
    std::uint64_t sides_ = 0, art_ = 0, paint_ = 0;
  };

  /// One with no values, if there is none.
  [[gnu::always_inline]] const Stamp& find(const Key& key) const { return entries_[slotOf(key)].stamp; }

  void add(const Key& key, const Stamp& stamp) {
    if (++count_ * slotsForAnEntry > entries_.size()) {
      --shift_;
      for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
        if (entry.stamp.values != nullptr) entries_[slotOf(entry.key)] = entry;
      }
    }
    entries_[slotOf(key)] = {key, stamp};
  }

  std::size_t bytes() const { return entries_.size() * sizeof(Entry); }

private:
  /// A second probe cannot be predicted.
  static constexpr std::size_t slotsForAnEntry = 4;
  static constexpr unsigned firstBits = 11;

  struct Entry {
    Key key;
    Stamp stamp;
  };

  [[gnu::always_inline]] std::size_t slotOf(const Key& key) const {
    auto slot = static_cast<std::size_t>(key.hash() >> shift_);
    while (!(entries_[slot].key == key) && entries_[slot].stamp.values != nullptr) [[unlikely]] {
        slot = (slot + 1) & (entries_.size() - 1);
      }
    return slot;
  }

  std::vector<Entry> entries_{std::size_t{1} << firstBits};
  unsigned shift_ = 64 - firstBits;  ///< From a hash to a slot.
  std::size_t count_ = 0;
};

}  // namespace xge
