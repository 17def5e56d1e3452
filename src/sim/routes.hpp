#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "collide/geometry.hpp"
#include "sim/world_view.hpp"

namespace xge {

struct GridPlace {
  std::uint32_t column = 0, row = 0;

  bool operator==(const GridPlace&) const = default;
};

/// The ways that lead nearer to a goal, and those that lead farther from it, as masks of sides.
struct Leads {
  unsigned nearer = 0, farther = 0;
};

/// Finds the shortest ways round a map's walls. It keeps its searches, so that all who chase one goal share
/// one; a search depends only on what it is filed under, so that changes no result.
class Routes {
public:
  explicit Routes(const Model& model);

  /// `walls` are stand-ins. Both masks are empty if no way leads there.
  Leads leadsFrom(const WorldView& world, const Map& map, std::span<const ObjectId> walls, GridPlace from,
                  GridPlace goal);

  void wipe();

private:
  /// Grids of one byte a cell, with a border, of which the least recently used makes way.
  class Shelf {
  public:
    struct Entry {
      std::uint64_t key = 0;
      std::uint64_t used = 0;  ///< 0 if it holds nothing.
      bool isNew = true;
      std::size_t waiting = 0;        ///< Of a search: how many cells are at its front, to go on from.
      std::uint8_t* cells = nullptr;  ///< Followed by room for that front.
    };

    Shelf(std::size_t count, std::size_t bytes);

    Entry& take(std::uint64_t key);
    void wipe();

  private:
    std::unique_ptr<std::uint8_t[]> bytes_;  // NOLINT(*-c-arrays): left unset, it takes no memory until used
    std::vector<Entry> entries_;
    std::uint64_t uses_ = 0;
  };

  std::size_t gridBytes_;
  Shelf plans_;                             ///< Where the walls are.
  Shelf searches_;                          ///< How far each cell is from a goal.
  std::unique_ptr<std::uint32_t[]> queue_;  // NOLINT(*-c-arrays): likewise
};

}  // namespace xge
