#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "sim/route_grid.hpp"
#include "sim/route_shelf.hpp"

namespace xge {

/// Finds the shortest ways round a map's walls. It keeps its searches, so that all who chase one goal share
/// one; a search depends only on what it is filed under, so that changes no result.
class Routes {
public:
  explicit Routes(const Model& model);

  /// `walls` are stand-ins. Both masks are empty if no way leads there.
  Leads leadsFrom(const WorldView& world, const Map& map, std::span<const ObjectId> walls, GridPlace from,
                  GridPlace goal);

  void wipe();
  RouteShelf& plans() { return plans_; }

  RouteEffort effort;

private:
  std::size_t gridBytes_;
  RouteShelf plans_;                        ///< Where the walls are.
  RouteShelf searches_;                     ///< How far each cell is from a goal.
  std::unique_ptr<std::uint32_t[]> queue_;  // NOLINT(*-c-arrays): left unset until used
};

}  // namespace xge
