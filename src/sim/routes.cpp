#include "sim/routes.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace xge {
namespace {

// A cell that has been reached holds its distance modulo 3, which is enough to compare it with its
// neighbours.
constexpr std::uint8_t unreached = 3;
constexpr std::uint8_t wall = 4;
constexpr std::uint8_t passage = 5;  ///< On the border: it leads to the far side.

using Grid = BorderedGrid;

std::uint32_t nextCell(const Grid grid, const std::uint8_t* cells, std::uint32_t cell, Side side) {
  if (cells[cell + grid.step(side)] != passage) [[likely]] {
    return cell + grid.step(side);
  }
  return cell - grid.step(side) * ((axisOf(side) == xAxis ? grid.width : grid.height) - 3);
}

std::uint64_t keyOfPlan(const WorldView& world, const Map& map, std::span<const ObjectId> walls) {
  std::uint64_t key = keyOfMap(world, map);
  for (const ObjectId standIn : walls) key = hashWords(key, standIn, world.tallyOf(standIn).digest);
  return key;
}

void drawPlan(const WorldView& world, const Map& map, std::span<const ObjectId> walls, std::uint8_t* cells) {
  const Grid grid(map);
  const auto borderAlong = [&](Axis axis) {
    return world.model->wrap.period[axis] == map.size[axis] ? passage : wall;
  };
  std::memset(cells, borderAlong(yAxis), grid.size());
  for (std::uint32_t row = 0; row < map.rows; ++row) {
    std::uint8_t* const first = cells + grid.at({0, row});
    first[-1] = first[map.columns] = borderAlong(xAxis);
    std::memset(first, unreached, map.columns);
    forEachTileInRow(world, map, row, [&](std::uint32_t column, ObjectId standIn) {
      if (std::ranges::find(walls, standIn) != walls.end()) first[column] = wall;
    });
  }
}

/// Goes on from the cells in the queue until it has reached `start`, and gives what is left of the queue.
/// Whether a cell is open cannot be predicted, so it does the same work for each.
template <bool HasPassages>
std::span<const std::uint32_t> spread(const Grid grid, std::uint8_t* const cells, std::uint32_t* const queue,
                                      std::size_t tail, std::uint32_t start) {
  std::size_t head = 0;
  while (head < tail && (cells[start] == unreached || tail - head > RouteShelf::longestFrontKept)) {
    const std::uint8_t farther = cells[queue[head]] == 2 ? 0 : cells[queue[head]] + 1;
    for (const std::size_t end = tail; head < end; ++head) {
      const std::uint32_t cell = queue[head];
      const auto reach = [&](Side side) {
        const std::uint32_t next = HasPassages ? nextCell(grid, cells, cell, side) : cell + grid.step(side);
        const std::uint8_t old = cells[next];
        const unsigned isNew = old == unreached ? 1 : 0;
        cells[next] = static_cast<std::uint8_t>(old - isNew * (unreached - farther));
        queue[tail] = next;
        tail += isNew;
      };
      reach(Side::top);
      reach(Side::bottom);
      reach(Side::left);
      reach(Side::right);
    }
  }
  return {queue + head, tail - head};
}

}  // namespace

Routes::Routes(const Model& model)
    : gridBytes_(model.findsRoutes ? largestGrid(model.maps) : 0),
      plans_(2 * RouteShelf::waysInASet, gridBytes_),
      searches_(RouteShelf::forSearches(gridBytes_)) {
  // NOLINTNEXTLINE(*-c-arrays)
  if (gridBytes_ != 0) queue_ = std::make_unique_for_overwrite<std::uint32_t[]>(gridBytes_);
}

void Routes::wipe() {
  plans_.wipe();
  searches_.wipe();
}

Leads Routes::leadsFrom(const WorldView& world, const Map& map, std::span<const ObjectId> walls,
                        GridPlace from, GridPlace goal) {
  const Grid grid(map);
  const std::uint32_t start = grid.at(from);
  const std::uint64_t planKey = keyOfPlan(world, map, walls);
  RouteShelf::Entry& search = searches_.take(hashWords(planKey, grid.at(goal), 0));
  std::uint8_t* const cells = search.cells;
  if (std::exchange(search.isNew, false)) {
    RouteShelf::Entry& plan = plans_.take(planKey);
    if (std::exchange(plan.isNew, false)) {
      drawPlan(world, map, walls, plan.cells);
      effort.addVisited(map.tiles().size());
    }
    effort.addCopied(grid.size());
    std::memcpy(cells, plan.cells, grid.size());
    cells[grid.at(goal)] = 0;
    search.startAt(grid.at(goal), gridBytes_);
  }
  if (cells[start] == unreached && search.waiting != 0) {
    const std::size_t visited = search.goOn(queue_.get(), gridBytes_, [&](std::size_t count) {
      return (world.model->wrap.any() ? spread<true> : spread<false>)(grid, cells, queue_.get(), count,
                                                                      start);
    });
    effort.addVisited(visited);
  }
  Leads leads;
  if (cells[start] >= unreached) return leads;
  for (const Side side : sidesInOrder) {
    const std::uint8_t next = cells[nextCell(grid, cells, start, side)];
    // One that is as far counts as farther, since the search may have stopped short of it.
    if (next != wall) (next == (cells[start] + 2) % 3 ? leads.nearer : leads.farther) |= maskOf(side);
  }
  return leads;
}

}  // namespace xge
