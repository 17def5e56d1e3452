#pragma once

#include <string>
#include <string_view>

#include "xge/world.hpp"

namespace xge::bench {

/// Circles at random places and speeds in a square that they cover 5% of, bouncing off the edges and each
/// other.
struct Swarm {
  static constexpr double radius = 2;
  static constexpr double topSpeed = 3;

  int circles = 0;

  int side() const;
  /// An ordinary game file, with one `<member>` for each circle.
  std::string xml() const;
};

/// A game in which every object is written out in full, with its own rules, for timing loads.
std::string separateObjects(int count);

// These two are named `more`, have that class, and lie below the shipped games' levels.

/// A map of 1,000 by 1,000 cells, and an object that empties tiles for `emptyAThousandTiles`.
std::string millionTiles(std::string_view className);
std::string objectsAtRest(std::string_view className, int count);

/// In a game that has `millionTiles`, empties one in each row. That takes a frame.
void emptyAThousandTiles(World& world);

/// A thousand chasers that start all over a map of 257 by 257 cells, and some wanderers. Each chases its own
/// of those.
struct Chase {
  bool isMaze = true;  ///< Or else it is open but for pillars.
  bool onCells = true;
  int quarries = 1;

  std::string xml() const;
};

}  // namespace xge::bench
