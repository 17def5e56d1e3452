#include "sim/cells.hpp"

#include <cmath>
#include <optional>
#include <span>

#include "sim/actions.hpp"
#include "sim/near_solids.hpp"
#include "sim/pushes.hpp"
#include "sim/steering.hpp"
#include "sim/ties.hpp"

namespace xge {
namespace {

// So that a speed of very many cells a frame meets the limit on tests soon.
constexpr std::size_t testsForATurn = 16;

Side sideOf(Vec2 velocity) { return sideFacing(velocity, xAxis); }

/// The boundaries that an object's cells have.
struct Grid {
  Grid(const Frame& frame, ObjectId id)
      : conduct(frame.plans.routines.conductOf(id)),
        course(frame.world.courses()[frame.plans.routines.stationOf(id).course]),
        start(frame.world.originOf(id) + course.start) {}

  /// To the next towards that side, or about 0 from a place that is on one.
  double wayToBoundary(Vec2 place, Side side) const {
    const double come = (place - start)[axisOf(side)] * signOf(side);
    return conduct.cell * std::ceil((come - tolerance) / conduct.cell) - come;
  }

  Vec2 nearestBoundaries(Vec2 place) const {
    const Vec2 come = place - start;
    return start + Vec2{portable::round(come.x / conduct.cell), portable::round(come.y / conduct.cell)} *
                       conduct.cell;
  }

  const Conduct& conduct;
  Course& course;
  Vec2 start;
};

/// How much of `shift` the object could go from `offset` beside its place, as a share.
double roomAlong(Frame& frame, Surroundings& surroundings, ObjectId id, Vec2 offset, Vec2 shift) {
  const Body there{frame.paths.position(id) + offset + shift, {}, frame.world.bodies[id].size};
  if ((frame.model.familyOf(id).stuckEdges & maskOf(sideOf(shift))) != 0 &&
      isPast(sideOf(shift), there, frame.model.world)) {
    return 0.5;
  }
  const Shape mine = shapeAt(frame.world, id, frame.paths.position(id) + offset);
  double room = 1;
  anySolidAlong(
      frame, surroundings, id, {mine.figure.position, mine.figure.size, shift}, [&](const Solid& solid) {
        const auto block =
            outweighs(frame.model, id, solid.id) ? std::nullopt : firstBlock(frame, id, mine, shift, solid);
        if (block) room = std::min(room, block->time);
        return room == 0;
      });
  return room;
}

/// What an object can do from where it is now.
class Crossing {
public:
  Crossing(Frame& frame, Surroundings& surroundings, ObjectId id, const Grid& grid)
      : frame_(frame), surroundings_(surroundings), id_(id), grid_(grid) {
    const Vec2 place = frame.paths.position(id);
    boundaries_ = grid.nearestBoundaries(place);
    if (boundaries_ == place) return;
    for (const Axis axis : {xAxis, yAxis}) {
      Vec2 off;
      off[axis] = boundaries_[axis] - place[axis];
      if (std::abs(off[axis]) <= 4 * nearMargin) {
        frame.paths.place(id, axis, boundaries_[axis]);
      } else if (roomAlong(frame, surroundings, id, {}, off - directionOf(off) * (2 * nearMargin)) == 1) {
        backToLine_[axis] = off[axis];
      }
    }
  }

  /// How far it would come towards the next boundary, as a share of the way.
  double roomAt(Side side) {
    double& room = rooms_[static_cast<std::size_t>(side)];
    if (room >= 0) return room;
    const double ahead = grid_.wayToBoundary(frame_.paths.position(id_), side);
    Vec2 offset = backToLine_;
    offset[axisOf(side)] = 0;
    return room =
               roomAlong(frame_, surroundings_, id_, offset,
                         outward(side) * ((ahead > tolerance ? ahead : grid_.conduct.cell) - 2 * nearMargin));
  }
  bool isOpen(Side side) { return roomAt(side) == 1; }

  void leaveAt(Vec2 velocity) {
    if (!isZero(velocity) && !isZero(backToLine_)) {
      const Axis across = otherAxis(axisOf(sideOf(velocity)));
      if (backToLine_[across] != 0) frame_.paths.place(id_, across, boundaries_[across]);
    }
    frame_.paths.setVelocity(id_, frame_.limited(velocity, id_));
  }

private:
  Frame& frame_;
  Surroundings& surroundings_;
  ObjectId id_;
  const Grid& grid_;
  Vec2 boundaries_;
  Vec2 backToLine_;  ///< For one that has been pushed off its lines, if nothing is in the way.
  std::array<double, 4> rooms_{-1, -1, -1, -1};
};

/// The move of the latest key that is still down and leads somewhere.
template <typename IsOpen>
std::optional<Vec2> heldMove(Frame& frame, ObjectId id, IsOpen isOpen) {
  const Model& model = frame.model;
  const std::span<const Hold> holds = frame.world.holdsOf(id);
  for (std::size_t place = holds.size(); place-- > 0;) {
    Range commands{holds[place].index, holds[place].index + 1};
    if (holds[place].isGrip) {
      const std::uint32_t action = actionOfGrip(frame.reader(id), holds[place]);
      commands = action == none ? Range{} : Range(model.actions[action].commands);
    }
    for (const Command& command : commands.of(model.commands)) {
      if (command.verb != Verb::hold || command.channel > Channel::moveRight) continue;
      const Vec2 velocity = outward(command.direction) * frame.valueOf(command.amount, acting(id));
      if (!isZero(velocity) && isOpen(sideOf(velocity))) return velocity;
    }
  }
  return std::nullopt;
}

}  // namespace

void wishToMove(Frame& frame, ObjectId id, Vec2 velocity) {
  velocity = frame.limited(velocity, id);
  const Vec2 now = frame.world.bodies[id].velocity;
  const bool turnsBack =
      dot(velocity, now) < 0 && cross(velocity, now) == 0 && !frame.model.conductOf(id)->steps;
  frame.world.courseOf(id)->wish = turnsBack ? Vec2{} : velocity;
  if (turnsBack) frame.paths.setVelocity(id, velocity);
}

double nextTurn(Frame& frame, ObjectId id) {
  const WorldView& world = frame.world;
  if (!world.active(id) || (frame.model.objects[id].tied && isAttached(world, id))) return noTurn;
  const double from = frame.paths.since(id);
  const bool hasTurned = from <= frame.footingSoFar(id).turnedAt;
  const Vec2 velocity = world.bodies[id].velocity;
  if (isZero(velocity)) return hasTurned ? noTurn : from;
  const Side side = sideOf(velocity);
  const Axis axis = axisOf(side);
  const double speed = world.pace(id)[axis] * signOf(side);
  const Grid grid(frame, id);
  double ahead = grid.wayToBoundary(frame.paths.positionAt(id, from), side);
  if (ahead <= tolerance && !hasTurned) return from;
  if (ahead <= tolerance) ahead += grid.conduct.cell;
  // A boundary at the very end waits for the next frame's keys.
  if (ahead >= speed * (1 - from) - tolerance) return noTurn;
  return from + ahead / speed;
}

void takeTurn(Frame& frame, ObjectId id, Surroundings& surroundings) {
  const Grid grid(frame, id);
  const Conduct& conduct = grid.conduct;
  frame.countTests(testsForATurn, {id, id});
  // One that rests as the move begins mostly stays so, and then nothing need look round it again.
  if (frame.paths.now() != 0 || !isZero(frame.world.bodies[id].velocity)) frame.paths.reshape(id);
  frame.footingOf(id).turnedAt = frame.paths.now();
  Crossing crossing(frame, surroundings, id, grid);
  const auto isOpen = [&](Side side) { return crossing.isOpen(side); };

  Vec2& wish = grid.course.wish;
  std::optional<Vec2> chosen;
  if (!isZero(wish) && isOpen(sideOf(wish))) chosen = wish;
  // A step that is blocked is dropped, or it would be taken by surprise when a door opens.
  if (chosen || conduct.steps) wish = {};
  if (!chosen) chosen = heldMove(frame, id, isOpen);
  if (const Steer* steer = chosen ? nullptr : steerOf(frame, id)) {
    unsigned open = 0;
    for (const Side side : sidesInOrder) {
      open |= isOpen(side) ? maskOf(side) : 0;
    }
    chosen = steerFromCell(frame, id, *steer, open);
  }
  const Vec2 velocity = frame.world.bodies[id].velocity;
  // It goes on into a solid that it is flush with, so that the rule runs; short of one it would end off its
  // line.
  const bool goesOn = !conduct.steps && (isZero(velocity) || crossing.roomAt(sideOf(velocity)) == 0 ||
                                         isOpen(sideOf(velocity)));
  crossing.leaveAt(chosen.value_or(goesOn ? velocity : Vec2{}));
}

}  // namespace xge
