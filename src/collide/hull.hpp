#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "base/vec2.hpp"

namespace xge {

/// A shape that is neither a box nor a circle, as convex pieces that may overlap. Coordinates count from the
/// top left of its object's box, which holds it at every heading.
class Hull {
public:
  static constexpr std::size_t mostCorners = 16;

  struct Corner {
    Vec2 point;
    Vec2 normal;  ///< Of the edge to the next corner: of length 1, and outwards.
  };
  struct Box {
    Vec2 corner, size;
  };
  struct Piece {
    std::vector<Corner> corners;
    Vec2 centre;
    double reach = 0;  ///< Of its farthest corner from there.
  };

  /// Each outline is convex, has an area and at most `mostCorners` distinct corners, and runs either way
  /// round. If it `turns`, a heading turns it about the centre of the box.
  Hull(std::span<const std::vector<Vec2>> outlines, bool turns);

  const std::vector<Piece>& pieces() const { return pieces_; }
  bool turns() const { return turns_; }
  /// If it is just one upright box.
  const std::optional<Box>& box() const { return box_; }

private:
  std::vector<Piece> pieces_;
  bool turns_;
  std::optional<Box> box_;
};

}  // namespace xge
