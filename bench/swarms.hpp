#pragma once

#include <array>
#include <string>
#include <string_view>

namespace xge::bench {

constexpr std::array<int, 3> swarmSizes{1'000, 10'000, 100'000};

/// Seconds a frame. Chipmunk's figures are 0 if it is not installed.
struct SwarmRace {
  double ours = 0;
  double touchesAFrame = 0;
  double theirs = 0;
  double theirCellSize = 0;
  int theirContacts = 0;
};

SwarmRace raceSwarm(int circles);

/// With its version; empty if it is not installed. Call it before printing a table, as Chipmunk may print
/// too.
std::string chipmunkTitle();
constexpr std::string_view howToGetChipmunk =
    "Chipmunk was not timed (the build did not find it).\nTo get it: apt-get install libchipmunk-dev";

/// The swarm at each size, beside Chipmunk.
void timeSwarms();

}  // namespace xge::bench
