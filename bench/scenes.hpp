#pragma once

#include <string>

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

}  // namespace xge::bench
