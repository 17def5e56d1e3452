#include "sim/lifecycle.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "sim/drivers.hpp"
#include "sim/maps.hpp"
#include "sim/modes.hpp"
#include "sim/ties.hpp"
#include "sim/writes.hpp"

namespace xge {
namespace {

template <typename Wanted>
void redraw(Frame& frame, Range redraws, ObjectId id, Wanted wanted) {
  for (const Redraw& each : redraws.of(frame.model.redraws)) {
    if (wanted(each.place.source)) write(frame, each.place, id, frame.reader(id)(each.value));
  }
}

void redrawAll(Frame& frame, Range redraws, ObjectId id) {
  redraw(frame, redraws, id, [](Source) { return true; });
}

void restorePlace(Frame& frame, ObjectId id) {
  const WorldView start = frame.world.start();
  placeAt(frame, id, frame.world.originOf(id));
  if (frame.model.objects[id].motor == none || frame.world.heading(id) == start.heading(id)) return;
  frame.paths.interrupt(id);
  frame.world.motorOf(id)->heading = start.heading(id);
}

void restoreVariables(const WorldView& world, const WorldView& start, ObjectId id) {
  const Model& model = *world.model;
  std::uint32_t variable = model.variablesOf(id).first;
  for (const Initial& initial : model.familyOf(id).variables.of(model.initials)) {
    if (!initial.isKept) writeVariable(world, variable, start.variables[variable], byAll);
    ++variable;
  }
}

void restoreLife(const WorldView& world, const WorldView& start, const Conduct& conduct, ObjectId id) {
  Life& life = *world.lifeOf(id);
  life.mirrored = false;
  life.arriving = start.lifeOf(id)->arriving;
  world.header->arrivalsStale |= life.arriving;
  Link* link = world.linksOf(conduct, id);
  // Those that join drivers to bodies come last, and change only together.
  const std::size_t plain =
      std::min<std::size_t>({conduct.links.size(), conduct.bodyLink, conduct.driverLink});
  for (const ObjectId held : std::span(conduct.links).first(plain)) *link++ = world.linkTo(held);
}

/// A quick look, for the games that put a pool away on every frame. It may say no for one that is.
bool isWaitingAsItStarted(const WorldView& world, const WorldView& start, ObjectId id) {
  const Model& model = *world.model;
  const Object& object = model.objects[id];
  const Part& part = model.parts[object.part];
  return !world.alive(id) && !start.alive(id) && world.collides(id) == start.collides(id) &&
         world.movable(id) && object.life == none && object.motor == none && part.firstTick == none &&
         part.firstHome == none && model.families[object.family].variables.empty() &&
         model.lastingRoom == 0 && world.bodies[id].position == start.bodies[id].position &&
         world.bodies[id].velocity == start.bodies[id].velocity;
}

}  // namespace

void setPresence(Frame& frame, ObjectId id, bool inPlay, bool collides) {
  if (frame.world.movable(id) && (inPlay || frame.world.inPlay(id))) frame.paths.interrupt(id);
  if (inPlay && collides && !frame.world.tangible(id)) frame.paths.noteArrival(id);
  if ((!inPlay || !collides) && frame.world.alive(id)) frame.noteFreed(id);
  if (inPlay != frame.world.inPlay(id)) {
    inPlay && !frame.world.movable(id) ? frame.recall.forget() : frame.recall.forgetOne();
  }
  frame.world.setPresence(id, inPlay, collides);
  if (inPlay && isAway(frame.world, id)) frame.world.toggleBarred(id);
}

void setColliding(Frame& frame, ObjectId id, bool collides) {
  const WorldView& world = frame.world;
  if (!world.alive(id) || world.collides(id) == collides) return;
  if (world.movable(id)) frame.paths.interrupt(id);
  if (collides) frame.paths.noteArrival(id);
  if (!collides) frame.noteFreed(id);
  world.flags[wordOf(id)].collides ^= bitOf(id);
}

void placeAt(Frame& frame, ObjectId id, Vec2 position) { frame.paths.place(id, frame.limited(position, id)); }

void die(Frame& frame, ObjectId id) {
  if (frame.model.objects[id].life != none && frame.world.alive(id)) {
    if (!frame.model.conductOf(id)->dies.empty()) frame.dying.push(id);
    detach(frame, id);
    frame.world.noteStirring(id);
    frame.holderDied |= frame.model.objects[id].holds;
    if (!frame.model.drivers.empty()) leaveBody(frame, id);
  }
  setPresence(frame, id, false, false);
}

void runDeaths(Frame& frame, const Cause& cause) {
  Dying& dying = frame.dying;
  if (dying.isRunning) return;
  dying.isRunning = true;
  for (; !dying.empty(); dying.pop()) {
    runCommands(frame, frame.model.conductOf(dying.front())->dies, cause.passedTo(dying.front()));
  }
  dying.isRunning = false;
}

void runArrivals(Frame& frame) {
  const WorldView& world = frame.world;
  world.header->arrivalsStale = false;
  for (const std::uint32_t index : frame.model.arriving) {
    const Conduct& conduct = frame.model.conducts[index];
    world.forEachActive(conduct.objects, [&](ObjectId id) {
      if (!std::exchange(world.lifeOf(id)->arriving, false)) return;
      runCommands(frame, conduct.arrives, {.kind = Cause::Kind::routine, .actors = acting(id)});
    });
  }
}

void startCourseHere(Frame& frame, ObjectId id) {
  Course* course = frame.world.courseOf(id);
  if (course == nullptr) return;
  frame.paths.interrupt(id);
  course->start = withinLimits(frame.paths.position(id) - frame.world.originOf(id));
}

void restartConduct(Frame& frame, ObjectId id) {
  const WorldView& world = frame.world;
  const Conduct& conduct = *frame.model.conductOf(id);
  frame.stamp(id, &Frame::Stamp::restarted);
  std::fill_n(world.countersOf(conduct, id), conduct.counterCount, 0);
  detach(frame, id);
  if (conduct.firstCourse != none) *world.courseOf(id) = {};
  if (world.lookOf(id).playsOnce) *world.tickOf(id) = 0;
  redrawAll(frame, frame.model.partOf(id).redraws, id);
  if (conduct.firstCourse != none) startCourseHere(frame, id);
  if (!conduct.modes.empty()) enterMode(frame, id, 0);
}

void resetPlace(Frame& frame, ObjectId id) {
  restorePlace(frame, id);
  redraw(frame, frame.model.partOf(id).redraws, id,
         [](Source source) { return source == Source::position || source == Source::heading; });
  if (frame.model.courseCount != 0) startCourseHere(frame, id);
}

void resetObject(Frame& frame, ObjectId id) {
  const WorldView& world = frame.world;
  const WorldView start = world.start();
  if (isWaitingAsItStarted(world, start, id)) return;
  if (frame.holderDied && frame.model.objects[id].holds && !world.alive(id)) followHolders(frame);
  // Only its map can have barred it at the start, and that may be in play by now.
  const bool followsMap = frame.model.objects[id].isPlaced && !frame.model.familyOf(id).isGated;
  setPresence(frame, id, followsMap ? start.alive(id) : start.inPlay(id), start.collides(id));
  if (!followsMap) world.flags[wordOf(id)].barred |= start.flags[wordOf(id)].barred & bitOf(id);
  restoreVariables(world, start, id);
  if (std::uint32_t* tick = world.tickOf(id)) *tick = 0;
  if (world.movable(id)) {
    restorePlace(frame, id);
    world.bodies[id].velocity = start.bodies[id].velocity;
    if (Motor* motor = world.motorOf(id)) {
      *motor = *start.motorOf(id);
      *world.liftOf(id) = {};
    }
  }
  if (const Conduct* conduct = frame.model.conductOf(id)) {
    restoreLife(world, start, *conduct, id);
    if (conduct->bodyLink != none) restartDriving(frame, *conduct, id);
  }
  restart(frame, id);
}

void resetGame(Frame& frame) {
  const WorldView& world = frame.world;
  const Model& model = frame.model;
  const MemoryMap& map = model.memory;
  for (std::size_t each = 0; each < model.kept.size(); ++each) {
    frame.keptValues[each] = world.variables[model.kept[each]];
  }
  std::memcpy(world.memory + map.flags, world.opening->memory.data() + map.flags, map.stack - map.flags);
  for (std::size_t each = 0; each < model.kept.size(); ++each) {
    world.variables[model.kept[each]] = frame.keptValues[each];
  }
  Header& header = *world.header;
  header.depth = 1;
  header.goneCount = 0;
  header.activeMaps = world.start().header->activeMaps;
  header.state = world.stack()[0] = 0;
  header.forecastLeft = 0;
  header.tiesStale = header.arrivalsStale = true;
  world.noteChange();
  frame.keysAreStale = true;
  frame.stateChange = nullptr;
  frame.forgetPresence();

  remakeMazes(frame);
  redrawAll(frame, model.globalRedraws, none);
  for (const Conduct& conduct : model.conducts) {
    for (ObjectId id = conduct.objects.first; id < conduct.objects.end; ++id) restart(frame, id);
  }
  if (!model.maps.empty()) judgeMaps(frame);
}

}  // namespace xge
