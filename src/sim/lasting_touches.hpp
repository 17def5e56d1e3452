#pragma once

#include <cstdint>
#include <vector>

#include "sim/reader.hpp"

namespace xge {

/// Gathers, over one frame, the touches that `once` rules must remember on the next.
class LastingTouches {
public:
  explicit LastingTouches(const Model& model);

  /// Notes a touch, and gives whether it is new: whether it was not there on the frame before.
  bool note(const WorldView& world, LastingTouch touch);
  /// The object has started afresh, so it has touched nothing yet.
  void forget(ObjectId id);
  bool needStoring(const WorldView& world) const {
    return !noted_.empty() || !forgotten_.empty() || world.header->lastingCount != 0;
  }
  /// Stores this frame's touches in the world, with the earlier ones whose objects still lie together.
  void store(const Reader& reader);

private:
  void add(const Model& model, LastingTouch touch);
  /// Whether neither object has started afresh since the touch was noted at that place, from 1.
  bool stands(LastingTouch touch, std::size_t place) const;

  std::vector<LastingTouch> noted_;
  std::vector<std::uint32_t> firstStanding_;  ///< By object.
  std::vector<ObjectId> forgotten_;
};

}  // namespace xge
