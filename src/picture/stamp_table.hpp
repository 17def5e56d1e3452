#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/flat_map.hpp"
#include "picture/marks.hpp"
#include "picture/stamp.hpp"

namespace xge {

/// Stamps by face and phase.
class StampTable {
public:
  /// A face in whole words, with the phase in place of its alpha.
  class Key {
  public:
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

    struct Hash {
      std::size_t operator()(const Key& key) const {
        return scrambled((key.sides_ + key.art_) * 0xD6E8'FEB8'6659'FD93U + std::rotl(key.paint_, 16) +
                         key.paint_);
      }
    };

  private:
    std::uint64_t sides_ = 0, art_ = 0, paint_ = 0;
  };

  // A second probe cannot be predicted.
  StampTable() { stamps_.max_load_factor(1.0F / slotsForAnEntry); }

  /// One with no values, if there is none.
  [[gnu::always_inline]] const Stamp& find(const Key& key) const {
    static constexpr Stamp missing;
    const auto found = stamps_.find(key);
    return found == stamps_.end() ? missing : found->second;
  }

  void add(const Key& key, const Stamp& stamp) { stamps_.emplace(key, stamp); }

  std::size_t bytes() const {
    return stamps_.capacity() * sizeof(std::pair<Key, Stamp>) +
           stamps_.bucket_count() * sizeof(std::uint64_t);
  }

private:
  static constexpr float slotsForAnEntry = 8;

  FlatMap<Key, Stamp, Key::Hash> stamps_;
};

}  // namespace xge
