#include "solve/approach.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/tiles.hpp"

namespace xge {
namespace {

constexpr std::size_t mostGoals = 64;
// It is asked every few frames, so it must cost about as much as they do.
constexpr std::size_t mostCellsSearched = 2048;
constexpr std::uint32_t mostCellsOfAMap = 1U << 16U;
constexpr double stepsAcrossTheWindow = 16;
constexpr double outOfSight = std::numeric_limits<double>::infinity();
/// For when there is nothing to touch, or no way to it.
constexpr double mostSteps = 4096;

Vec2 middleOf(const Body& body) { return body.position + body.size * 0.5; }

std::uint32_t cellAt(const Map& map, Vec2 point) {
  const double column = std::floor((point.x - map.origin.x) / map.cell.x);
  const double row = std::floor((point.y - map.origin.y) / map.cell.y);
  if (column < 0 || row < 0 || column >= map.columns || row >= map.rows) return none;
  return static_cast<std::uint32_t>(row * map.columns + column);
}

/// Whether the cell has a tile of one of the classes.
bool holds(const WorldView& world, const Map& map, std::uint32_t cell, const std::vector<bool>& classes) {
  return std::ranges::any_of(map.layers, [&](const TileLayer& layer) {
    const ObjectId standIn = map.kinds[kindAt(world, map, layer, cell)].standIn;
    return standIn != none && classes[world.model->classOfStandIn(standIn)] &&
           !isGone(world, standIn, layer.firstTile + cell);
  });
}

bool hasAny(const Model& model, const Map& map, const std::vector<bool>& classes) {
  for (ObjectId id = map.standIns.first; id < map.standIns.end; id += standInsForAClass) {
    if (classes[model.classOfStandIn(id)]) return true;
  }
  return false;
}

}  // namespace

Approach::Approach(const Model& model, ObjectId seeker, const Filter& goals) : seeker_(seeker) {
  for (const Family& family : model.families) {
    const Range objects{std::max(family.objects.first, goals.objects.first),
                        std::min(family.objects.end, goals.objects.end)};
    if (objects.first < objects.end && family.mayCollide && goals.matches(objects.first, family.classId)) {
      objects_.push_back(objects);
    }
  }
  for (ObjectId id = model.firstStandIn; id < model.objectCount(); id += standInsForAClass) {
    isGoal_.push_back(goals.matches(id, model.familyOf(id).classId));
    isWall_.push_back(model.sidesStuckTo(seeker, id) == allSides);
  }
}

std::vector<Vec2> Approach::goalsIn(const WorldView& world) const {
  std::vector<Vec2> goals;
  for (const Range objects : objects_) {
    world.forEachActive(objects, [&](ObjectId id) {
      if (id != seeker_ && goals.size() < mostGoals) goals.push_back(middleOf(world.body(id)));
    });
  }
  return goals;
}

double Approach::stepsOnMap(const WorldView& world, const Map& map, Vec2 from,
                            const std::vector<Vec2>& goals) const {
  enum Mark : std::uint8_t { unseen, goal, seen };
  std::vector<Mark> marks(map.cellCount());
  for (const Vec2 point : goals) {
    if (const std::uint32_t cell = cellAt(map, point); cell != none) marks[cell] = goal;
  }
  std::vector<std::uint32_t> queue;
  const auto arrivesAt = [&](std::uint32_t cell) {
    const Mark mark = std::exchange(marks[cell], seen);
    if (mark == seen) return false;
    if (mark == goal || holds(world, map, cell, isGoal_)) return true;
    if (queue.empty() || !holds(world, map, cell, isWall_)) queue.push_back(cell);
    return false;
  };
  if (arrivesAt(cellAt(map, from))) return 0;
  double steps = 0;
  for (std::size_t next = 0, ringEnd = 0; next < std::min(queue.size(), mostCellsSearched); ++next) {
    if (next == ringEnd) {
      ringEnd = queue.size();
      ++steps;
    }
    const std::uint32_t cell = queue[next];
    const std::uint32_t column = cell % map.columns;
    if ((column > 0 && arrivesAt(cell - 1)) || (column + 1 < map.columns && arrivesAt(cell + 1)) ||
        (cell >= map.columns && arrivesAt(cell - map.columns)) ||
        (cell + map.columns < map.cellCount() && arrivesAt(cell + map.columns))) {
      return steps;
    }
  }
  return outOfSight;
}

double Approach::stepsLeft(const WorldView& world) const {
  const Model& model = *world.model;
  if (!world.active(seeker_)) return mostSteps;
  const Vec2 from = model.wrap.within(middleOf(world.body(seeker_)));
  const std::vector<Vec2> goals = goalsIn(world);
  double least = outOfSight;
  bool isWalledIn = false;
  for (const Map& map : model.maps) {
    if (!world.active(map.object) || map.cellCount() > mostCellsOfAMap || cellAt(map, from) == none) continue;
    // The way round the walls says little of where what is under gravity can go.
    const bool hasWalls = !model.familyOf(seeker_).isPulled && hasAny(model, map, isWall_);
    if (!hasAny(model, map, isGoal_) && (goals.empty() || !hasWalls || isWalledIn)) continue;
    least = std::min(least, stepsOnMap(world, map, from, goals));
    isWalledIn |= hasWalls;
  }
  if (least != outOfSight) return least;
  for (const Vec2 goal : goals) {
    least =
        std::min(least, lengthOf(model.wrap.shortest(goal - from)) * stepsAcrossTheWindow / model.window.x);
  }
  // A way that has been found counts before any that has not.
  return std::min(std::floor(least) + (isWalledIn ? mostCellsSearched : 0), mostSteps);
}

}  // namespace xge
