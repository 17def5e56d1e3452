#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_set>
#include <vector>

#include "base/flat_map.hpp"
#include "picture/marks.hpp"
#include "picture/turned_pictures.hpp"

namespace xge {

/// A part of a picture, or a plain rectangle, at another scale. Each of its pixels is the mean of what lies
/// there.
struct Stamp {
  /// So many values can be read before its first, and after its last.
  static constexpr int margin = 16;
  static constexpr int longestSide = 65'535;

  /// Each row has its coverage, from 0 to 256, and then each channel, from 0 to 255.
  const std::uint16_t* values = nullptr;
  std::uint16_t width = 0, height = 0;
};

/// The stamps that frames have needed so far, within a limit.
class Stamps {
public:
  /// A stamp can start at so many places across a pixel.
  static constexpr int phases = 4;

  /// With one channel they are grey.
  explicit Stamps(int channels) : channels_(channels) {
    // Nearly every mark is looked up, and a second probe cannot be predicted.
    stamps_.max_load_factor(0.125F);
  }

  /// How many of a stamp's pixels there are to one of its source's.
  void setScale(double across, double down);

  /// As if the face were opaque. It lasts until the next call.
  [[gnu::always_inline]] Stamp find(const Mark::Face& face, int phaseX, int phaseY) {
    if (latest_ == nullptr || !(face == latestFace_)) lookUp(face);
    const Stamp stamp = (*latest_)[phaseY * phases + phaseX];
    return stamp.values != nullptr ? stamp : add(phaseX, phaseY);
  }

  /// The colour's level in a channel.
  int levelOf(Color color, int channel) const {
    if (channels_ == 1) return (77 * color.r + 150 * color.g + 29 * color.b + 128) >> 8;
    return channel == 0 ? color.r : channel == 1 ? color.g : color.b;
  }

private:
  using ByPhase = std::array<Stamp, std::size_t{phases} * phases>;

  /// An opaque face in whole words, since reading what has just been written in pieces stalls the processor.
  struct Key {
    std::uint64_t sides;
    std::uintptr_t art;
    std::uint64_t paint;

    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };

  void lookUp(const Mark::Face& face);
  /// For the latest face.
  Stamp add(int phaseX, int phaseY);
  Stamp make(const Mark::Face& face, int phaseX, int phaseY);
  std::uint16_t* makeRoom(std::size_t values);
  void clear();

  int channels_;
  double across_ = 0, down_ = 0;
  FlatMap<Key, ByPhase, KeyHash> stamps_;
  std::vector<std::vector<std::uint16_t>> blocks_;  ///< Of values. None grows past its capacity.
  Mark::Face latestFace_;                           ///< It is often the next.
  ByPhase* latest_ = nullptr;
  TurnedPictures turned_;
  /// So that no other art can come to have the address of one that a face names.
  std::unordered_set<std::shared_ptr<const Art>> arts_;
  std::size_t bytes_ = 0;
};

}  // namespace xge
