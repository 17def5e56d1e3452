#include "sim/footpaths.hpp"

#include <cstring>
#include <utility>

namespace xge {
namespace {

// Above its ground, a cell of a plan holds the sides that it can be left by.
constexpr unsigned exitsShift = 4;
// A cell of a search holds the side that leads nearer to the goal, or one of these.
constexpr std::uint8_t unreached = 0;
constexpr std::uint8_t atGoal = allSides + 1;

unsigned exitsOf(std::uint8_t cell) { return cell >> exitsShift; }

bool isHeldUp(std::uint8_t cell, std::uint8_t below) {
  return (cell & ground::climbable) != 0 || (below & (ground::floor | ground::climbable)) != 0;
}

void drawGround(const WorldView& world, const Map& map, std::span<const std::uint8_t> grounds, bool flies,
                std::uint8_t* cells) {
  const BorderedGrid grid(map);
  std::memset(cells, ground::wall | ground::floor, grid.size());
  for (std::uint32_t row = 0; row < map.rows; ++row) {
    std::uint8_t* const first = cells + grid.at({0, row});
    std::memset(first, flies ? ground::climbable : 0, map.columns);
    forEachTileInRow(world, map, row, [&](std::uint32_t column, ObjectId standIn) {
      first[column] |= grounds[(standIn - map.standIns.first) / standInsForAClass];
    });
  }
}

void markExits(const Map& map, std::uint8_t* cells) {
  const BorderedGrid grid(map);
  for (std::uint32_t cell = grid.width; cell < grid.size() - grid.width; ++cell) {
    if ((cells[cell] & ground::wall) != 0) continue;
    const std::uint8_t below = cells[cell + grid.width];
    const bool climbs = (cells[cell] & ground::climbable) != 0;

    const bool drops = (below & ground::floor) == 0 || (below & ground::climbable) != 0;
    for (const Side side : sidesInOrder) {
      const bool may = side == Side::top      ? climbs
                       : side == Side::bottom ? drops
                                              : isHeldUp(cells[cell], below);
      if (may && (cells[cell + grid.step(side)] & ground::wall) == 0) {
        cells[cell] |= maskOf(side) << exitsShift;
      }
    }
  }
}

}  // namespace

Footpaths::Footpaths(const Model& model)
    : gridSize_(model.seekings.empty() ? 0 : largestGrid(model.maps)),
      plans_(2 * RouteShelf::waysInASet, gridSize_),
      searches_(RouteShelf::forSearches(gridSize_)) {
  if (gridSize_ == 0) return;
  groundRoom.reserve(model.tileClasses.size());
  queue_ = std::make_unique_for_overwrite<std::uint32_t[]>(gridSize_);  // NOLINT(*-c-arrays)
}

void Footpaths::wipe() {
  plans_.wipe();
  searches_.wipe();
}

Footpaths::Plan Footpaths::planOf(const WorldView& world, const Map& map,
                                  std::span<const std::uint8_t> grounds, bool flies) {
  std::uint64_t key = keyOfMap(world, map) * 2 + (flies ? 1 : 0);
  ObjectId standIn = map.standIns.first;
  for (const std::uint8_t each : grounds) {
    if (each != 0) key = hashWords(key, std::uint64_t{standIn} << 8U | each, world.tallyOf(standIn).digest);
    standIn += standInsForAClass;
  }
  RouteShelf::Entry& plan = plans_.take(key);
  if (std::exchange(plan.isNew, false)) {
    drawGround(world, map, grounds, flies, plan.cells);
    markExits(map, plan.cells);
    effort.addVisited(map.tiles().size());
  }
  return {*this, map, key, plan.cells};
}

/// Works back from the goal, to each neighbour that has an exit this way. Which do cannot be predicted, so it
/// does the same work for each.
std::span<const std::uint32_t> Footpaths::Plan::spread(std::uint8_t* const steps, std::size_t tail,
                                                       std::uint32_t start) const {
  std::uint32_t* const queue = owner_.queue_.get();
  const std::uint8_t* const cells = cells_;
  const BorderedGrid grid = grid_;
  std::size_t head = 0;
  for (; head < tail && (steps[start] == unreached || tail - head > RouteShelf::longestFrontKept); ++head) {
    const std::uint32_t cell = queue[head];
    for (const Side side : sidesInOrder) {
      const std::uint32_t from = cell - grid.step(side);
      const unsigned step = steps[from] == unreached ? exitsOf(cells[from]) & maskOf(side) : 0;
      steps[from] |= step;
      queue[tail] = from;
      tail += step >> static_cast<unsigned>(side);
    }
  }
  return {queue + head, tail - head};
}

Leads Footpaths::Plan::leadsFrom(GridPlace from, GridPlace goal) const {
  std::uint32_t landing = grid_.at(goal);
  while ((cells_[landing] & ground::wall) == 0 && !isHeldUp(cells_[landing], cells_[landing + grid_.width])) {
    landing += grid_.width;
    owner_.effort.addVisited(1);
  }
  RouteShelf::Entry& found = owner_.searches_.take(hashWords(key_, landing, 0));
  if (std::exchange(found.isNew, false)) {
    std::memset(found.cells, unreached, grid_.size());
    owner_.effort.addCopied(grid_.size());
    found.cells[landing] = atGoal;
    found.startAt(landing, owner_.gridSize_);
  }
  if (found.cells[grid_.at(from)] == unreached && found.waiting != 0) {
    const std::size_t visited = found.goOn(owner_.queue_.get(), owner_.gridSize_, [&](std::size_t count) {
      return spread(found.cells, count, grid_.at(from));
    });
    owner_.effort.addVisited(visited);
  }
  const std::uint8_t step = found.cells[grid_.at(from)];
  if (step == unreached) return {};
  const unsigned nearer = step & allSides;
  return {nearer, exitsOf(cells_[grid_.at(from)]) & ~nearer};
}

}  // namespace xge
