#include "sim/conditions.hpp"

#include <algorithm>
#include <bit>

#include "sim/commands.hpp"
#include "sim/keys.hpp"

namespace xge {
namespace {

bool holds(Frame& frame, const Condition& condition) {
  const WorldView& world = frame.world;
  const double threshold = frame.reader(none)(condition.threshold);
  if (condition.test == Condition::Test::remaining) {
    int remaining = 0;
    for (const auto& word : frame.model.counted[condition.subjects]) {
      remaining += std::popcount(word.bits & world.flags[word.index].inPlay);
      if (remaining > threshold) return false;
    }
    return remaining <= threshold;
  }
  return std::ranges::any_of(frame.model.watched[condition.subjects], [&](std::uint32_t variable) {
    const double value = world.variables[variable];
    return condition.test == Condition::Test::atLeast ? value >= threshold : value <= threshold;
  });
}

}  // namespace

void runConditions(Frame& frame) {
  const State& state = frame.world.state();
  if (!frame.world.header->conditionsStale && !state.watchesMotion) return;
  for (const Condition& condition : state.conditions) {
    if (!holds(frame, condition)) continue;
    runCommands(frame, condition.commands, {.kind = Cause::Kind::condition});
    rebindKeys(frame);
    return;
  }
  frame.world.header->conditionsStale = false;
}

}  // namespace xge
