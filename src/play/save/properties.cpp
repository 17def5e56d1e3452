#include "play/save/properties.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "sim/world_view.hpp"

namespace xge::save {
namespace {

template <Axis Along>
double* position(const WorldView& world, ObjectId id) {
  return world.movable(id) ? &world.bodies[id].position[Along] : nullptr;
}

template <Axis Along>
double* velocity(const WorldView& world, ObjectId id) {
  return world.model->travellers.contains(id) ? &world.bodies[id].velocity[Along] : nullptr;
}

template <Axis Along>
double* home(const WorldView& world, ObjectId id) {
  return world.homeOf(id) != nullptr ? &(*world.homeOf(id))[Along] : nullptr;
}

template <Vec2 Lift::*Member, Axis Along>
double* ofLift(const WorldView& world, ObjectId id) {
  return world.liftOf(id) == nullptr ? nullptr : &(world.liftOf(id)->*Member)[Along];
}

template <Axis Along>
double* acceleration(const WorldView& world, ObjectId id) {
  return world.model->familyOf(id).isPulled && world.motorOf(id) != nullptr
             ? &world.motorOf(id)->acceleration[Along]
             : nullptr;
}

double* drag(const WorldView& world, ObjectId id) {
  return world.model->familyOf(id).isPulled ? &world.motorOf(id)->drag : nullptr;
}

double* heading(const WorldView& world, ObjectId id) {
  return world.model->familyOf(id).hasHeading ? &world.motorOf(id)->heading : nullptr;
}

template <Axis Along>
double* wish(const WorldView& world, ObjectId id) {
  return world.model->objects[id].onCells ? &world.courseOf(id)->wish[Along] : nullptr;
}

template <Axis Along>
double* courseStart(const WorldView& world, ObjectId id) {
  return world.courseOf(id) != nullptr ? &world.courseOf(id)->start[Along] : nullptr;
}

double* waypoint(const WorldView& world, ObjectId id) {
  return world.courseOf(id) != nullptr ? &world.courseOf(id)->waypoint : nullptr;
}

template <Axis Along>
double* pointer(const WorldView& world, ObjectId id) {
  return world.seatOf(id) != none ? &world.pointers()[world.seatOf(id)][Along] : nullptr;
}

constexpr double far = limits::coordinate;
constexpr double finite = std::numeric_limits<double>::max();

constexpr auto allMeasures = std::to_array<Measure>({
    {"x", -far, far, position<xAxis>, true},
    {"y", -far, far, position<yAxis>, true},
    {"vx", -far, far, velocity<xAxis>},
    {"vy", -far, far, velocity<yAxis>},
    {"ax", -far, far, acceleration<xAxis>},
    {"ay", -far, far, acceleration<yAxis>},
    {"heading", 0, 360 - 0x1p-44, heading},
    {"drag", 0, withinDrag(1), drag},
    {"carryX", -far, far, ofLift<&Lift::carry, xAxis>},
    {"carryY", -far, far, ofLift<&Lift::carry, yAxis>},
    {"hopX", -finite, finite, ofLift<&Lift::hop, xAxis>},
    {"hopY", -finite, finite, ofLift<&Lift::hop, yAxis>},
    {"homeX", -far, far, home<xAxis>, true},
    {"homeY", -far, far, home<yAxis>, true},
    {"wishX", -far, far, wish<xAxis>},
    {"wishY", -far, far, wish<yAxis>},
    {"startX", -far, far, courseStart<xAxis>},
    {"startY", -far, far, courseStart<yAxis>},
    {"waypoint", 0, far, waypoint},
    {"pointerX", 0, far, pointer<xAxis>},
    {"pointerY", 0, far, pointer<yAxis>},
});

void setFlag(const WorldView& world, ObjectId id, Bits Flags::*flag, bool value) {
  Bits& bits = world.flags[wordOf(id)].*flag;
  bits = value ? bits | bitOf(id) : bits & ~bitOf(id);
}

bool writeAlive(const WorldView& world, ObjectId id, bool value) {
  setFlag(world, id, &Flags::inPlay, value);
  setFlag(world, id, &Flags::barred, false);
  return true;
}

bool writeBarred(const WorldView& world, ObjectId id, bool value) {
  const Model& model = *world.model;
  if (!world.alive(id)) return !value;
  if (value && !model.familyOf(id).isGated && !model.objects[id].isPlaced) return false;
  setFlag(world, id, &Flags::inPlay, !value);
  setFlag(world, id, &Flags::barred, value);
  return true;
}

bool writeCollides(const WorldView& world, ObjectId id, bool value) {
  if (value && !world.model->familyOf(id).mayCollide) return false;
  setFlag(world, id, &Flags::collides, value);
  return true;
}

template <Bits Flags::*Flag>
bool writeFooting(const WorldView& world, ObjectId id, bool value) {
  if (value && !world.model->stickers.contains(id)) return false;
  setFlag(world, id, Flag, value);
  return true;
}

bool writeMirrored(const WorldView& world, ObjectId id, bool value) {
  const Model& model = *world.model;
  const auto mirrors = [&](std::uint32_t look) {
    return look == none || model.looks[look].mirroredArts.size() == model.looks[look].arts.size();
  };
  const Conduct* conduct = model.conductOf(id);
  if (conduct == nullptr || !mirrors(model.partOf(id).look) ||
      !std::ranges::all_of(conduct->modes, mirrors, &Mode::look)) {
    return !value;
  }
  world.lifeOf(id)->mirrored = value;
  return true;
}

bool writeArriving(const WorldView& world, ObjectId id, bool value) {
  const Conduct* conduct = world.model->conductOf(id);
  if (conduct == nullptr || conduct->arrives.empty()) return !value;
  world.lifeOf(id)->arriving = value;
  return true;
}

bool writeHopping(const WorldView& world, ObjectId id, bool value) {
  if (world.motorOf(id) == nullptr) return !value;
  world.liftOf(id)->hopQueued = value;
  return true;
}

using View = const WorldView&;

constexpr auto allSwitches = std::to_array<Switch>({
    {"alive", [](View world, ObjectId id) { return world.alive(id); }, writeAlive},
    {"barred", [](View world, ObjectId id) { return world.alive(id) && !world.inPlay(id); }, writeBarred},
    {"collides", [](View world, ObjectId id) { return world.collides(id); }, writeCollides},
    {"grounded", [](View world, ObjectId id) { return world.grounded(id); }, writeFooting<&Flags::grounded>},
    {"crushed", [](View world, ObjectId id) { return world.crushed(id); }, writeFooting<&Flags::crushed>},
    {"mirrored", [](View world, ObjectId id) { return world.mirrored(id); }, writeMirrored},
    {"arriving",
     [](View world, ObjectId id) { return world.lifeOf(id) != nullptr && world.lifeOf(id)->arriving; },
     writeArriving},
    {"hopping",
     [](View world, ObjectId id) { return world.motorOf(id) != nullptr && world.liftOf(id)->hopQueued; },
     writeHopping},
});

}  // namespace

std::span<const Measure> measures() { return allMeasures; }
std::span<const Switch> switches() { return allSwitches; }

}  // namespace xge::save
