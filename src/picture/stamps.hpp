#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_set>
#include <vector>

#include "picture/marks.hpp"
#include "picture/shrinker.hpp"
#include "picture/stamp_table.hpp"
#include "picture/turned_pictures.hpp"

namespace xge {

/// The stamps that frames have needed so far, within a limit.
class Stamps {
public:
  /// With one channel they are grey. The vectors are `available`.
  Stamps(int channels, Vectors vectors) : channels_(channels), shrinker_(vectors) {}

  /// How many of a stamp's pixels there are to one of its source's.
  void setScale(double across, double down);

  /// For a face at that place, in phases, as if it were opaque. It has no values unless it has been made.
  [[gnu::always_inline]] const Stamp& find(const Mark::Face& face, int x, int y) const {
    return table_.find({face, Stamp::phaseOf(x), Stamp::phaseOf(y)});
  }

  /// Making one may drop all the others.
  Stamp findOrMake(const Mark::Face& face, int x, int y);

  /// Whether its values can be read: it is one of these, and has not been dropped.
  bool holds(const Stamp& stamp) const { return stamp.edition == edition_; }

  /// The colour's level in a channel.
  int levelOf(Color color, int channel) const {
    if (channels_ == 1) return (77 * color.r + 150 * color.g + 29 * color.b + 128) >> 8;
    return channel == 0 ? color.r : channel == 1 ? color.g : color.b;
  }

private:
  bool isWorthAllPhases(const Mark::Face& face) const;
  Stamp make(const Mark::Face& face, int phaseX, int phaseY);
  std::uint16_t* makeRoom(std::size_t values);
  void clear();

  int channels_;
  std::uint32_t edition_ = 0;
  double across_ = 0, down_ = 0;
  StampTable table_;
  std::vector<std::vector<std::uint16_t>> blocks_;  ///< Of values. None grows past its capacity.
  Shrinker shrinker_;
  TurnedPictures turned_;
  /// So that no other art can come to have the address of one that a face names.
  std::unordered_set<std::shared_ptr<const Art>> arts_;
  std::size_t bytes_ = 0;
  bool hasOverflowed_ = false;
};

}  // namespace xge
