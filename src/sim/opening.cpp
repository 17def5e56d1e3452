#include "sim/opening.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "sim/drivers.hpp"
#include "sim/gates.hpp"
#include "sim/modes.hpp"
#include "sim/texts.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

/// The starting values of one object.
class Starter {
public:
  Starter(const Opening& opening, ObjectId id)
      : opening_(opening), part_(opening.model->partOf(id)), cell_(id - part_.objects.first) {}

  double number(const Initial& initial) const {
    return initial.draw == none ? initial.constant
                                : opening_.draws[initial.draw].at(opening_.seed, part_.member, cell_);
  }

  Body body() const {
    const Vec2 size = opening_.model->looks[part_.look].size;
    const Vec2 offset{part_.cellOffset(cell_, xAxis, size), part_.cellOffset(cell_, yAxis, size)};
    return {withinLimits(vector(part_.position) + offset), vector(part_.velocity), size};
  }

  Motor motor() const {
    return {.acceleration = vector(part_.acceleration),
            .heading = normalHeading(number(part_.heading)),
            .drag = number(part_.drag)};
  }

private:
  Vec2 vector(const std::array<Initial, 2>& initials) const {
    return withinLimits(Vec2{number(initials[xAxis]), number(initials[yAxis])});
  }

  const Opening& opening_;
  const Part& part_;
  std::uint32_t cell_;
};

std::shared_ptr<const Scenery> makeScenery(const Opening& opening) {
  const Model& model = *opening.model;
  auto scenery = std::make_shared<Scenery>();
  scenery->bodies.reserve(model.objects.size() - model.movableCount);
  for (ObjectId id = model.movableCount; id < model.objects.size(); ++id) {
    scenery->bodies.push_back(Starter(opening, id).body());
  }
  for (const Part& part : model.parts) {
    const bool isFiled =
        part.objects.first >= model.movableCount || model.familyOf(part.objects.first).sleeps;
    for (const Initial& place : part.position) scenery->dependsOnSeed |= isFiled && place.draw != none;
  }
  for (const Crowd& crowd : model.crowds) {
    BoxIndex& index = scenery->crowds.emplace_back(crowd.fixed ? crowd.members.size() : 0);
    if (!crowd.fixed) continue;
    index.fill([&](auto add) {
      crowd.members.forEach([&](ObjectId id) {
        const Body body = Starter(opening, id).body();
        add(id, Bounds::swept(body.position, body.size, {}));
      });
    });
    index.sort();
  }
  return scenery;
}

void startObject(const WorldView& world, ObjectId id) {
  const Model& model = *world.model;
  const Family& family = model.familyOf(id);
  const Starter starter(*world.opening, id);
  world.setPresence(id, family.startsInPlay, family.startsColliding);
  // Until its map comes into play.
  if (family.startsInPlay && model.partOf(id).map != none) world.toggleBarred(id);
  std::uint32_t variable = model.variablesOf(id).first;
  for (const Initial& initial :
       std::span(model.initials).subspan(model.partOf(id).firstInitial, family.variables.size())) {
    world.variables[variable++] = starter.number(initial);
  }
  if (const Conduct* conduct = model.conductOf(id)) {
    *world.lifeOf(id) = {.look = model.partOf(id).look,
                         .arriving = family.startsInPlay && !conduct->arrives.empty()};
    Link* link = world.linksOf(*conduct, id);
    for (const ObjectId held : conduct->links) *link++ = {held};
    if (Tie* tie = world.tieOf(id)) *tie = {};
  }
  if (!world.movable(id)) return;
  world.bodies[id] = starter.body();
  world.flags[wordOf(id)].awake &= ~bitOf(id);
  // What starts outside the world may have to be stuck back inside.
  if (!family.sleeps || isPastAnEdge(world.bodies[id], model.world)) world.wake(id);
  if (Motor* motor = world.motorOf(id)) *motor = starter.motor();
  if (Vec2* home = world.homeOf(id)) *home = world.bodies[id].position;
}

bool dependsOnSeed(const Model& model, const Part& part) {
  const auto anyIsDrawn = [](std::span<const Initial> initials) {
    return std::ranges::any_of(initials, [](const Initial& initial) { return initial.draw != none; });
  };
  const std::uint32_t variables = model.familyOf(part.objects.first).variables.size();
  return anyIsDrawn(part.position) || anyIsDrawn(part.velocity) || anyIsDrawn(part.acceleration) ||
         anyIsDrawn(std::array{part.heading, part.drag}) ||
         anyIsDrawn(std::span(model.initials).subspan(part.firstInitial, variables));
}

std::shared_ptr<const Groundwork> layGroundwork(const Opening& opening) {
  const Model& model = *opening.model;
  auto groundwork = std::make_shared<Groundwork>(Groundwork{std::vector<std::byte>(model.memory.size)});
  const WorldView world(opening, groundwork->memory.data());
  *world.header = {.pointer = model.window * 0.5};
  std::ranges::fill(world.pointers(), world.header->pointer);
  for (std::size_t link = 0; link < model.globalLinks.size(); ++link) {
    world.links()[link] = {model.globalLinks[link]};
  }
  for (ObjectId id = 0; id < model.firstStandIn; ++id) startObject(world, id);
  for (const Part& part : model.parts) {
    if (!part.objects.empty() && dependsOnSeed(model, part)) groundwork->drawn.push_back(part.objects);
  }
  return groundwork;
}

/// What has to be worked out in the world itself: mazes, first modes, gates and texts.
void settle(const WorldView& world) {
  const Model& model = *world.model;
  const bool hasModes =
      std::ranges::any_of(model.conducts, [](const Conduct& each) { return !each.modes.empty(); });
  if (hasModes || !model.gated.empty() || !model.maps.empty()) {
    Faults unheard;
    unheard.prepare(model);
    Frame frame(model, unheard);
    frame.world = world;
    for (const Map& map : model.maps) {
      if (map.maze) {
        makeMaze(frame.world, map, 0, frame.mazeRoom);
      } else {
        restoreTiles(world, map);
      }
    }
    for (const Conduct& conduct : model.conducts) {
      if (conduct.modes.empty()) continue;
      for (ObjectId id = conduct.objects.first; id < conduct.objects.end; ++id) enterMode(frame, id, 0);
    }
    judgeGates(frame);
  }
  Senses senses = sensesAside(world);
  refreshTexts(world, senses);
}

}  // namespace

Motor startingMotor(const Opening& opening, ObjectId id) { return Starter(opening, id).motor(); }

std::shared_ptr<const Opening> makeOpening(std::shared_ptr<const Model> sharedModel, std::uint64_t seed,
                                           std::vector<Draw> draws, const Opening* earlier) {
  auto opening = std::make_shared<Opening>(Opening{std::move(sharedModel), seed, std::move(draws)});
  const Model& model = *opening->model;
  const bool shares = earlier != nullptr && !earlier->scenery->dependsOnSeed;
  opening->scenery = shares ? earlier->scenery : makeScenery(*opening);
  opening->groundwork = earlier != nullptr ? earlier->groundwork : layGroundwork(*opening);
  opening->memory = opening->groundwork->memory;

  const WorldView world(*opening, opening->memory.data());
  for (std::uint32_t global = 0; global < model.globalCount; ++global) {
    const Initial& initial = model.initials[global];
    world.variables[global] =
        initial.draw == none ? initial.constant : opening->draws[initial.draw].at(seed, 0, 0);
  }
  if (earlier != nullptr) {
    for (const Range drawn : opening->groundwork->drawn) {
      for (ObjectId id = drawn.first; id < drawn.end; ++id) startObject(world, id);
    }
  }
  if (!model.drivers.empty()) linkBodiesToDrivers(world);
  world.enterState(0);
  // Unlike any number, so that each text is measured.
  const std::span numbers(world.numbers(), model.textNumbers.size());
  std::ranges::fill(numbers, std::numeric_limits<double>::quiet_NaN());
  try {
    settle(world);
  } catch (const Halt&) {
    // The first frame meets the same limit, and reports it.
    std::ranges::fill(numbers, 0);
  }
  for (const Range pool : model.plans->sleepingPools) {
    forEachWord(pool, [&](std::uint32_t word, Bits bits) { world.flags[word].awake &= ~bits; });
  }
  world.noteChange();
  return opening;
}

}  // namespace xge
