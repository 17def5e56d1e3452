#pragma once

#include <cstdint>
#include <vector>

#include "play/random_hands.hpp"
#include "xge/batch.hpp"
#include "xge/benchmark.hpp"

namespace xge {

/// A batch with a random player for each world. One game and seed always give the same play.
class RandomBatch {
public:
  RandomBatch(const Game& game, const BatchShape& shape, std::uint64_t seed);

  /// Plays that many frames of every world. Throws `Error` if one halts.
  void play(std::uint64_t frames);

  const World& world(std::size_t index = 0) const { return batch_.world(index); }
  std::size_t playState() const { return book_.survey.playState(); }
  BatchShape shape() const { return {batch_.size(), batch_.threads(), framesPerTurn_}; }
  /// Over all worlds.
  RandomPlayer::Tally tally() const;

private:
  bool playUntil(std::uint64_t end);
  void helpStoppedWorlds();

  Playbook book_;
  Batch batch_;
  std::vector<RandomHands> hands_;
  std::uint64_t framesPerTurn_;
  std::uint64_t frames_ = 0;
};

}  // namespace xge
