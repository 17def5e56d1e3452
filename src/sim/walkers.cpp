#include "sim/walkers.hpp"

#include <cmath>
#include <tuple>

#include "sim/near_solids.hpp"
#include "sim/pushes.hpp"
#include "sim/solids.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

struct Ground {
  Shape shape;
  Contact contact;
  bool isOfPixels;
};

/// From the steepest way up to the steepest way down.
Vec2 stepDown(const Body& body) { return {0, 2 * std::abs(body.velocity.x)}; }

bool isWalking(const WorldView& world, ObjectId id) {
  return world.bodies[id].velocity.x != 0 && world.bodies[id].velocity.y >= 0 && falls(world, id);
}

/// The first solid within a step below, if that is a floor.
std::optional<Ground> groundUnder(Frame& frame, Surroundings& surroundings, ObjectId id, const Shape& mine) {
  const Vec2 down = stepDown(frame.world.bodies[id]);
  const auto orderOf = [](const Contact& contact) {
    return std::tuple(contact.time, contact.side != Side::bottom, contact.normal.y);
  };
  std::optional<Ground> first;
  anySolidAlong(frame, surroundings, id, {mine.figure.position, mine.figure.size, down},
                [&](const Solid& solid) {
                  const auto block = firstBlock(frame, id, mine, down, solid);
                  if (block && (!first || orderOf(*block) < orderOf(first->contact))) {
                    first = {solid.shape, *block, frame.model.isPixelPair(id, solid.id)};
                  }
                  return block && block->time == 0 && block->side == Side::bottom;
                });
  return first && first->contact.side == Side::bottom ? first : std::nullopt;
}

template <typename Visit>
void forEachOnGround(const Frame& frame, Visit visit) {
  for (const auto& word : occupied(frame.world, frame.model.walkers)) {
    const Flags& flags = frame.world.flags[word.index];
    forEachBit(word.index, word.bits & flags.grounded & flags.tangible(), visit);
  }
}

}  // namespace

void noteWalkers(Frame& frame) {
  frame.walkers.clear();
  forEachOnGround(frame, [&](ObjectId id) { frame.walkers.push_back(id); });
}

void pressWalkersDown(Frame& frame, Surroundings& surroundings) {
  const WorldView& world = frame.world;
  surroundings.forgetPlaces();
  for (const ObjectId id : frame.walkers) {
    if (frame.isStanding(id) || !isWalking(world, id)) continue;
    if (groundUnder(frame, surroundings, id, shapeAt(world, id, world.bodies[id].position))) {
      frame.paths.setCarry(id, frame.limited(stepDown(world.bodies[id]), id));
    }
  }
  frame.paths.clearFreshChanges();
}

void putWalkersDown(Frame& frame, Surroundings& surroundings) {
  const WorldView& world = frame.world;
  surroundings.forgetPlaces();
  forEachOnGround(frame, [&](ObjectId id) {
    const Body& body = world.bodies[id];
    if (!isWalking(world, id) || frame.isStillStanding(id)) return;
    const Shape mine = shapeAt(world, id, body.position);
    const auto ground = groundUnder(frame, surroundings, id, mine);
    if (!ground || ground->contact.time == 0) return;
    frame.paths.place(id, yAxis, body.position.y + stepDown(body).y * ground->contact.time);
    if (!ground->isOfPixels) makeFlush(frame, id, mine, ground->shape, ground->contact);
    // Another may stand on it.
    if (frame.model.solidsMove) surroundings.forgetPlaces();
  });
}

}  // namespace xge
