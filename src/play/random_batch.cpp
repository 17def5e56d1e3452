#include "play/random_batch.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace xge {

RandomBatch::RandomBatch(const Game& game, const BatchShape& shape, std::uint64_t seed)
    : book_(game, game.start(seed)),
      batch_(game, shape.worlds, book_.starts, {.threads = shape.threads}),
      framesPerTurn_(shape.framesPerTurn) {
  if (framesPerTurn_ == 0) throw Error("a turn must play at least one frame");
  hands_.reserve(shape.worlds);
  for (std::size_t place = 0; place < shape.worlds; ++place) hands_.emplace_back(book_, seed, place);
}

void RandomBatch::play(std::uint64_t frames) {
  while (frames > 0) {
    const std::uint64_t inTurn = std::min(frames, framesPerTurn_);
    frames -= inTurn;
    frames_ += inTurn;
    while (!playUntil(frames_)) helpStoppedWorlds();
  }
}

bool RandomBatch::playUntil(std::uint64_t end) {
  std::atomic<bool> allGotThere = true;
  batch_.forEach([&](Batch::Turn& turn) {
    if (!hands_[turn.index()].playUntil(end, book_, turn)) allGotThere = false;
  });
  return allGotThere;
}

// A plan depends on the world that it is worked out from, so plans are made between passes, in world order.
void RandomBatch::helpStoppedWorlds() {
  for (std::size_t index = 0; index < batch_.size(); ++index) {
    if (!world(index).halted()) {
      book_.survey.planFor(world(index));
      continue;
    }
    std::vector<Diagnostic> diagnostics;
    for (BatchFault& fault : batch_.takeFaults()) {
      if (fault.world == index || fault.diagnostic.severity == Severity::warning) {
        diagnostics.push_back(std::move(fault.diagnostic));
      }
    }
    throw Error(std::move(diagnostics));
  }
}

RandomPlayer::Tally RandomBatch::tally() const {
  RandomPlayer::Tally total{.touches = batch_.touches()};
  for (const RandomHands& hands : hands_) {
    total.frames += hands.tally().frames;
    total.framesInPlay += hands.tally().framesInPlay;
    total.episodes += hands.tally().episodes;
  }
  return total;
}

}  // namespace xge
