#pragma once

#include <cstdint>
#include <string>

namespace xge::test {

class Dice;

struct SceneKind {
  int families = 8;
  int mostCells = 3;  ///< Along each side of a grid.
  int side = 120;     ///< Of the window.
  /// Places, sizes and speeds are multiples of a step, which makes ties and flush contacts common.
  bool onLattice = false;
  /// Whether it has live rules too.
  bool isLive = false;
  /// Whether it has hulls, maps, masses, cells and steering, and may wrap. `side` is then a multiple of 10.
  bool isWorld = false;

  /// A place, a size or a speed.
  double amount(Dice& dice, double least, double most) const;
};

/// A game that mixes every shape, filter and command that has a part in collisions.
std::string randomScene(const SceneKind& kind, std::uint64_t seed);

}  // namespace xge::test
