#pragma once

#include <cstddef>
#include <optional>

#include "sim/tiles.hpp"
#include "sim/touches.hpp"

namespace xge {

/// The path of a colliding object, to be tried against tiles.
class TileSweep {
public:
  TileSweep(Frame& frame, ObjectId id);

  /// As `nextTouch`, for a tile that is there.
  std::optional<Touch> touchOf(const Tile& tile, PairTurn turn) const;

private:
  Frame& frame_;
  ObjectId id_;
  double from_;
  Shape shape_;
  Vec2 pace_;
};

/// As `nextTouch`, where the second is a tile.
std::optional<Touch> nextTileTouch(Frame& frame, Pair pair, PairTurn turn);

/// Stops the fall of each box that stands on a flat tile and has nothing to do there but stick. That is the
/// commonest touch of all, and this takes it ahead of the move at a small part of the cost. Gives how many it
/// stopped.
std::size_t standOnTiles(Frame& frame);

}  // namespace xge
