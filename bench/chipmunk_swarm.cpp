#include "chipmunk_swarm.hpp"

#include <chipmunk/chipmunk.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <cstdio>

namespace xge::bench {

ChipmunkSwarm::ChipmunkSwarm(const World& world, int side, double cellSize) : space_(cpSpaceNew()) {
  constexpr int cellsForEachCircle = 10;  // As Chipmunk's manual advises.
  cpSpaceSetIterations(space_, 1);
  cpSpaceUseSpatialHash(space_, cellSize, cellsForEachCircle * static_cast<int>(world.objectCount()));

  constexpr double wall = 10;
  const double far = side + wall;
  const std::array corners{cpv(-wall, -wall), cpv(far, -wall), cpv(far, far), cpv(-wall, far)};
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    add(cpSegmentShapeNew(cpSpaceGetStaticBody(space_), corners[corner],
                          corners[(corner + 1) % corners.size()], wall));
  }
  for (std::size_t index = 0; index < world.objectCount(); ++index) {
    const ObjectInfo circle = world.object(index);
    const double radius = circle.width / 2;
    cpBody* body = bodies_.emplace_back(cpSpaceAddBody(space_, cpBodyNew(1, INFINITY)));
    cpBodySetPosition(body, cpv(circle.x + radius, circle.y + radius));
    cpBodySetVelocity(body, cpv(circle.vx, circle.vy));
    add(cpCircleShapeNew(body, radius, cpvzero));
  }
}

ChipmunkSwarm::~ChipmunkSwarm() {
  cpSpaceFree(space_);
  for (cpShape* shape : shapes_) cpShapeFree(shape);
  for (cpBody* body : bodies_) cpBodyFree(body);
}

void ChipmunkSwarm::add(cpShape* shape) {
  cpShapeSetElasticity(shape, 1);
  shapes_.push_back(cpSpaceAddShape(space_, shape));
}

void ChipmunkSwarm::play(std::uint64_t frames) {
  for (; frames > 0; --frames) cpSpaceStep(space_, 1);
}

int ChipmunkSwarm::contacts() const {
  int ends = 0;
  const auto count = [](cpBody* /*body*/, cpArbiter* /*arbiter*/, void* total) {
    ++*static_cast<int*>(total);
  };
  for (cpBody* body : bodies_) cpBodyEachArbiter(body, count, &ends);
  return ends / 2;
}

void ChipmunkSwarm::greet() {
  std::fflush(stdout);
  const int output = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  cpSpaceFree(cpSpaceNew());
  std::fflush(stdout);
  dup2(output, STDOUT_FILENO);
  close(output);
}

std::string ChipmunkSwarm::version() { return cpVersionString; }

}  // namespace xge::bench
