#include "engine/agreement.hpp"

#include <array>

#include "engine/dice.hpp"
#include "engine/oracle.hpp"
#include "xge/stepper.hpp"

namespace xge::test {

testing::AssertionResult agreesWithOracle(const Game& game, std::uint64_t seed, int frames,
                                          std::uint64_t& allTouches) {
  World fast = game.start(seed);
  World plain = fast;
  World cramped = fast;
  World moved = fast;
  World spare = game.start(seed + 1);
  Stepper stepper(fast);
  Stepper forgetful(spare);
  KeyMasher keys(game, seed);
  std::uint64_t touches = 0;
  for (int frame = 1; frame <= frames; ++frame) {
    const auto& inputs = keys.next(fast);
    stepper.step(fast, inputs);
    touches += stepByOracle(plain, inputs);
    stepCramped(cramped, inputs);
    // It plays on in what was another world, with a stepper that has just played that one.
    if (frame % 8 == 1) forgetful.step(spare, inputs);
    spare = moved;
    std::swap(spare, moved);
    forgetful.wipeCaches();
    forgetful.step(moved, inputs);
    const std::uint64_t hash = plain.hash();
    const std::array agree{fast.hash() == hash, cramped.hash() == hash, moved.hash() == hash};
    if (!agree[0] || !agree[1] || !agree[2] || stepper.touches() != touches || fast.halted()) {
      return testing::AssertionFailure()
             << "seed " << seed << ", frame " << frame << ": " << stepper.touches() << " touches for "
             << touches << "; fast, cramped and moved agree: " << testing::PrintToString(agree);
    }
  }
  allTouches += touches;
  return testing::AssertionSuccess();
}

}  // namespace xge::test
