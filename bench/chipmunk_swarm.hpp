#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "xge/world.hpp"

struct cpBody;
struct cpShape;
struct cpSpace;

namespace xge::bench {

/// The swarm in Chipmunk, set up for speed: a spatial hash, one solver iteration, no friction and no spin.
class ChipmunkSwarm {
public:
  /// Takes its circles from a world of the swarm game.
  ChipmunkSwarm(const World& world, int side, double cellSize);
  ChipmunkSwarm(const ChipmunkSwarm&) = delete;
  ChipmunkSwarm& operator=(const ChipmunkSwarm&) = delete;
  ~ChipmunkSwarm();

  void play(std::uint64_t frames);
  /// How many pairs were in contact on the last frame.
  int contacts() const;

  static std::string version();
  /// A build of Chipmunk with its assertions on prints a notice when first used; this sends it to stderr.
  static void greet();

private:
  void add(cpShape* shape);

  cpSpace* space_;
  std::vector<cpBody*> bodies_;
  std::vector<cpShape*> shapes_;
};

}  // namespace xge::bench
