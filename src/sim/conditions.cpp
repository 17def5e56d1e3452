#include "sim/conditions.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "sim/commands.hpp"
#include "sim/keys.hpp"

namespace xge {

double shortfallOf(const Reader& reader, const Condition& condition) {
  const WorldView& world = reader.world;
  const double threshold = reader(condition.threshold);
  if (condition.test == Condition::Test::remaining) {
    int remaining = 0;
    for (const auto& word : world.model->counted[condition.subjects]) {
      remaining += std::popcount(word.bits & world.flags[word.index].inPlay);
    }
    return remaining - threshold;
  }
  double least = std::numeric_limits<double>::infinity();
  for (const std::uint32_t variable : world.model->watched[condition.subjects]) {
    const double above = world.variables[variable] - threshold;
    least = std::min(least, condition.test == Condition::Test::atLeast ? -above : above);
  }
  return least;
}

void runConditions(Frame& frame) {
  const State& state = frame.world.state();
  if (!frame.world.header->conditionsStale && !state.watchesMotion) return;
  for (const Condition& condition : state.conditions) {
    if (shortfallOf(frame.reader(none), condition) > 0) continue;
    runCommands(frame, condition.commands, {.kind = Cause::Kind::condition});
    rebindKeys(frame);
    return;
  }
  frame.world.header->conditionsStale = false;
}

}  // namespace xge
