#include "sim/seeking.hpp"

#include <algorithm>
#include <cmath>

#include "sim/drivers.hpp"
#include "sim/steering.hpp"
#include "sim/wayfinding.hpp"

namespace xge {
namespace {

constexpr Side sideOf(Axis axis, double sign) {
  return axis == xAxis ? (sign < 0 ? Side::left : Side::right) : (sign < 0 ? Side::top : Side::bottom);
}

/// Guards are left out: one that lets a body drop through a floor does not take the floor away.
bool listGrounds(const Model& model, const Map& map, ObjectId body, const Seeking& seeking,
                 std::vector<std::uint8_t>& grounds) {
  grounds.clear();
  for (ObjectId standIn = map.standIns.first; standIn < map.standIns.end; standIn += standInsForAClass) {
    const unsigned stuck = model.mannersOf(body)[standIn].stuckSides;
    const bool climbs =
        std::ranges::find(seeking.climbs, model.familyOf(standIn).classId) != seeking.climbs.end();
    grounds.push_back((stuck == allSides ? ground::wall : 0) |
                      ((stuck & maskOf(Side::bottom)) != 0 ? ground::floor : 0) |
                      (climbs ? ground::climbable : 0));
  }
  return std::ranges::any_of(grounds, [](std::uint8_t each) { return each != 0; });
}

class Seeker {
public:
  Seeker(Frame& frame, ObjectId body, const Seeking& seeking)
      : frame_(frame),
        id_(body),
        seeking_(seeking),
        size_(frame.world.bodies[body].size),
        centre_(frame.reader(body).centre(body)),
        flies_(frame.world.start().motorOf(body)->acceleration.y <= 0) {}

  /// `way` is from its centre to the goal.
  unsigned sidesFor(Vec2 way) const {
    const WorldView& world = frame_.world;
    if (!frame_.model.objects[id_].touchesTiles) return straight(way);
    std::vector<std::uint8_t>& grounds = frame_.footpaths.groundRoom;
    for (const Map& map : world.header->activeMaps.of(frame_.model.maps)) {
      if (world.active(map.object) && separation(Figure{centre_}, {map.origin, map.size}) <= 0 &&
          listGrounds(frame_.model, map, id_, seeking_, grounds)) {
        return acrossMap(map, frame_.footpaths.planOf(world, map, grounds, flies_), way);
      }
    }
    return straight(way);
  }

private:
  /// Along each axis until the goal lies within the body, so that it does not tremble round the spot.
  unsigned straight(Vec2 way, bool climbs = false) const {
    unsigned sides = 0;
    for (const Axis axis : {xAxis, yAxis}) {
      if ((axis == yAxis && !flies_ && !climbs) ||
          (!seeking_.flees && std::abs(way[axis]) <= size_[axis] / 2)) {
        continue;
      }
      sides |= maskOf(sideOf(axis, seeking_.flees ? -way[axis] : way[axis]));
    }
    return sides;
  }

  unsigned acrossMap(const Map& map, const Footpaths::Plan& plan, Vec2 way) const {
    const GridPlace here = placeOf(map, centre_);
    const Leads leads = plan.leadsFrom(here, placeOf(map, frame_.model.wrap.within(centre_ + way)));
    const unsigned sides = seeking_.flees ? leads.farther : leads.nearer;
    if (sides == 0 && seeking_.flees && leads.nearer != 0) return 0;
    if (sides == 0) return straight(way, (plan.groundAt(here) & ground::climbable) != 0);
    const Side side = bestSide(sides, -way);
    // What sticks out of its row or column would catch on a corner, or miss a floor.
    const Axis across = otherAxis(axisOf(side));
    const double off = (centre_ - map.cornerOf(here.column, here.row) - map.cell * 0.5)[across];
    const Side out = sideOf(across, off);
    const bool sticksOut = std::abs(off) > (map.cell[across] - size_[across]) / 2 + tolerance;
    const unsigned inTheWay = out == Side::bottom || side == Side::bottom ? ground::floor : ground::wall;
    const std::uint8_t corner = plan.groundAt(here, side, out);
    if (!sticksOut || (corner & inTheWay) == 0) return maskOf(side);
    // A one-way floor does not stop it from leaving a ladder too low, and it would fall through.
    const bool climbsFirst = out == Side::bottom && (corner & (ground::wall | ground::climbable)) == 0 &&
                             (plan.groundAt(here, Side::bottom) & ground::climbable) != 0;
    return maskOf(opposite(out)) | (climbsFirst ? 0 : maskOf(side));
  }

  Frame& frame_;
  ObjectId id_;
  const Seeking& seeking_;
  Vec2 size_, centre_;
  bool flies_;
};

}  // namespace

void seek(Frame& frame, ObjectId body, const Command& command, const Cause& cause) {
  const Seeking& seeking = frame.model.seekings[command.index];
  const auto way = wayToQuarry(frame.reader(cause.actors), body, seeking.goal);
  const unsigned sides = way ? Seeker(frame, body, seeking).sidesFor(*way) : 0;
  frame.senses.spend(frame.footpaths.effort.takeTests(), command.site);
  const auto& movers = frame.model.conductOf(body)->movers;
  // Letting go comes first, as a person's would.
  for (const bool isHeld : {false, true}) {
    for (unsigned side = 0; side < movers.size(); ++side) {
      if (movers[side] != none && ((sides >> side & 1U) != 0) == isHeld) {
        holdAction(frame, body, movers[side], isHeld, command);
      }
    }
  }
}

}  // namespace xge
