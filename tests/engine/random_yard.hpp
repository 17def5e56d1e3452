#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/plain_geometry.hpp"

namespace xge::test {

struct YardKind {
  bool onLattice = false;  ///< Whole sizes and speeds, which make flush contacts common.
  bool isRounded = false;  ///< It has circles and polygons, and not just boxes.
  bool hasLifts = false;   ///< It has solids that move, and doors.
  bool isCrowded = false;  ///< The bodies are solid to each other, and have masses.
};

/// A walled or wrapping yard of still solids, and bodies that start outside them and stick to them.
struct Yard {
  static constexpr int side = 120;

  std::string xml;
  bool wraps = false;              ///< Left to right.
  std::vector<PlainShape> solids;  ///< Objects and tiles, where they stand.
  std::vector<PlainShape> bodies;  ///< The first objects, with their corners at 0, 0.

  /// How far a shape reaches into the solid that it is deepest in.
  double intrusionOf(const PlainShape& shape) const;
};

Yard randomYard(const YardKind& kind, std::uint64_t seed);

}  // namespace xge::test
