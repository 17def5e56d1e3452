#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_set>
#include <vector>

#include "base/flat_map.hpp"
#include "picture/pixels.hpp"

namespace xge {

/// A part of a picture, or a plain rectangle, at another scale. Each of its pixels is the mean of what lies
/// there.
struct Stamp {
  /// So many pixels can be read from any place in a row; those past its end are clear.
  static constexpr int lanes = 8;

  int width = 0, height = 0;
  int stride = 0;
  /// A plane of coverage, from 0 to 256, and then one for each channel, from 0 to 255.
  std::vector<std::uint16_t> planes;
};

/// The stamps that frames have needed so far, within a limit.
class Stamps {
public:
  /// A stamp can start at so many places across a pixel.
  static constexpr int phases = 4;

  struct Key {
    const Picture* picture = nullptr;
    std::int32_t x = 0, y = 0, width = 0, height = 0;  ///< In the picture.
    std::uint32_t color = 0;                           ///< Of a rectangle, which has no picture.
    std::uint16_t phaseX = 0, phaseY = 0;

    bool operator==(const Key&) const = default;
  };

  /// With one channel they are grey.
  explicit Stamps(int channels) : channels_(channels) {}

  /// How many of a stamp's pixels there are to one of its source's.
  void setScale(double across, double down);
  /// It lasts until the next call.
  const Stamp& find(const Key& key, const std::shared_ptr<const Picture>& picture) {
    const auto found = stamps_.find(key);
    return found != stamps_.end() ? found->second : add(key, picture);
  }

  /// The colour's level in a channel.
  int levelOf(Color color, int channel) const {
    if (channels_ == 1) return (77 * color.r + 150 * color.g + 29 * color.b + 128) >> 8;
    return channel == 0 ? color.r : channel == 1 ? color.g : color.b;
  }

private:
  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      const std::uint64_t sides = key.x + 131U * key.y + 17'161U * key.width + 2'248'091U * key.height;
      const std::uint64_t phase = key.phaseX * phases + key.phaseY;
      return scrambled(reinterpret_cast<std::uintptr_t>(key.picture) + key.color + (sides << 20U) +
                       (phase << 12U));
    }
  };

  const Stamp& add(const Key& key, const std::shared_ptr<const Picture>& picture);
  Stamp make(const Key& key) const;

  int channels_;
  double across_ = 0, down_ = 0;
  FlatMap<Key, Stamp, KeyHash> stamps_;
  /// So that no other picture can come to have the address of one that a key names.
  std::unordered_set<std::shared_ptr<const Picture>> sources_;
  std::size_t bytes_ = 0;
};

}  // namespace xge
