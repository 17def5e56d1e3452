#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sim/route_grid.hpp"
#include "sim/route_shelf.hpp"

namespace xge {

/// What a class of tile is to one body, as bits.
namespace ground {
constexpr std::uint8_t wall = 1;
constexpr std::uint8_t floor = 2;  ///< It stops a fall. So does a wall, which has both bits.
constexpr std::uint8_t climbable = 4;
}  // namespace ground

/// Finds the shortest ways across a map for a body that walks, falls and climbs, and so cannot always come
/// back the way it went. Like `Routes`, it keeps its searches, and that changes no result.
class Footpaths {
public:
  /// One map, as it is to one body.
  class Plan {
  public:
    /// Both masks are empty if no way leads there. A goal in the air counts as where it would land.
    Leads leadsFrom(GridPlace from, GridPlace goal) const;
    /// The `ground` of a cell, or of the one that lies a step to a side, or to each of two.
    std::uint8_t groundAt(GridPlace place) const { return cells_[grid_.at(place)]; }
    std::uint8_t groundAt(GridPlace from, Side side) const {
      return cells_[grid_.at(from) + grid_.step(side)];
    }
    std::uint8_t groundAt(GridPlace from, Side first, Side second) const {
      return cells_[grid_.at(from) + grid_.step(first) + grid_.step(second)];
    }

  private:
    friend class Footpaths;
    Plan(Footpaths& owner, const Map& map, std::uint64_t key, const std::uint8_t* cells)
        : owner_(owner), grid_(map), key_(key), cells_(cells) {}

    std::span<const std::uint32_t> spread(std::uint8_t* steps, std::size_t tail, std::uint32_t start) const;

    Footpaths& owner_;
    BorderedGrid grid_;
    std::uint64_t key_;
    const std::uint8_t* cells_;
  };

  explicit Footpaths(const Model& model);

  /// `grounds` has one for each class of the map's tiles. The plan lasts until the next is asked for.
  Plan planOf(const WorldView& world, const Map& map, std::span<const std::uint8_t> grounds, bool flies);
  void wipe();
  RouteShelf& plans() { return plans_; }

  RouteEffort effort;
  std::vector<std::uint8_t> groundRoom;  ///< For a caller to list them in.

private:
  std::size_t gridSize_;
  RouteShelf plans_;
  RouteShelf searches_;
  std::unique_ptr<std::uint32_t[]> queue_;  // NOLINT(*-c-arrays): left unset until used
};

}  // namespace xge
