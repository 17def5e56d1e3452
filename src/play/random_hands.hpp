#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "play/survey.hpp"
#include "xge/benchmark.hpp"

namespace xge {

/// What all the random players of one game know of it.
struct Playbook {
  Playbook(const Game& game, const World& first);

  Survey survey;
  WindowSettings window;
  bool usesPointer;
  std::vector<World> starts;  ///< In play, from the first world's seed upwards.
};

/// One world's random player. The world itself is on a `Table`, which has `world()`, `step(inputs)` and
/// `replace(world)`.
class RandomHands {
public:
  /// `place` counts among the players of that seed, who get different keys. The world must be a copy of
  /// `book.starts[place % book.starts.size()]`.
  RandomHands(const Playbook& book, std::uint64_t seed, std::size_t place);

  /// Plays until its tally has that many frames. It stops early, and gives false, when the world halts or
  /// enters a state that the survey has no plan for. It changes nothing in the book, so threads can share
  /// one.
  template <typename Table>
  bool playUntil(std::uint64_t end, const Playbook& book, Table& table) {
    for (;;) {
      if (table.world().halted()) return false;
      if (plan_ == nullptr) {
        state_ = table.world().state();
        plan_ = book.survey.knownPlan(state_);
        if (plan_ == nullptr) return false;
      }
      if (tally_.frames >= end) return true;
      if (tally_.frames >= episodeEnd_ || (!plan_->isPlay && (triedWayBack_ || !plan_->wayBack))) {
        table.replace(startEpisode(book));
      } else if (plan_->isPlay) {
        steer(end - tally_.frames, book, table);
      } else {
        goBack(*plan_->wayBack, table);
      }
    }
  }

  /// Without the touches.
  const RandomPlayer::Tally& tally() const { return tally_; }

private:
  using Changes = std::array<Input, 3>;

  const World& startEpisode(const Playbook& book);
  /// Moves the pointer, if the game reads it, and then changes one key.
  std::span<const Input> drawChanges(const Playbook& book, Changes& changes);

  /// Makes a change and plays until the next change is due, so that most frames cost only the step.
  template <typename Table>
  void steer(std::uint64_t mostFrames, const Playbook& book, Table& table) {
    Changes changes;
    std::span<const Input> inputs;
    if (gap_ == 0) inputs = drawChanges(book, changes);
    const std::uint64_t frames = std::min(gap_, mostFrames);
    std::uint64_t played = 0;
    bool stayed = true;
    for (; stayed && played < frames; ++played) {
      table.step(std::exchange(inputs, {}));
      stayed = table.world().state() == state_;
    }
    gap_ -= played;
    tally_.frames += played;
    tally_.framesInPlay += played;
    triedWayBack_ = false;
    if (!stayed) plan_ = nullptr;
  }

  template <typename Table>
  void goBack(Control key, Table& table) {
    held_.reset(static_cast<std::size_t>(key));
    table.step(std::array{release(key), press(key), release(key)});
    ++tally_.frames;
    triedWayBack_ = true;
    plan_ = nullptr;
  }

  std::minstd_rand random_;
  std::bitset<256> held_;
  const Survey::Plan* plan_ = nullptr;  ///< Null when it has to be looked up again.
  std::size_t place_;
  std::size_t state_ = 0;
  std::uint64_t gap_ = 0;
  std::uint64_t episodeEnd_ = 0;
  bool triedWayBack_ = false;
  RandomPlayer::Tally tally_;
};

}  // namespace xge
