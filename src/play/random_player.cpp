#include "play/random_hands.hpp"
#include "xge/benchmark.hpp"

namespace xge {

class RandomPlayer::Parts {
public:
  Parts(const Game& game, std::uint64_t seed)
      : book_(game, game.start(seed)),
        world_(book_.starts.front()),
        stepper_(world_),
        hands_(book_, seed, 0) {}

  /// A table that also writes features.
  struct Observed {
    Parts& parts;
    const Features& features;
    std::span<float> out;

    const World& world() const { return parts.world(); }
    void step(std::span<const Input> inputs) const {
      parts.step(inputs);
      features.write(world(), out);
    }
    void replace(const World& start) const {
      parts.replace(start);
      features.write(world(), out);
    }
  };

  template <typename Table>
  void play(std::uint64_t frames, Table& table) {
    const std::uint64_t end = hands_.tally().frames + frames;
    while (!hands_.playUntil(end, book_, table)) {
      if (world_.halted()) throw Error(stepper_.takeFaults());
      book_.survey.planFor(world_);
    }
  }

  const World& world() const { return world_; }
  void step(std::span<const Input> inputs) { stepper_.step(world_, inputs); }
  void replace(const World& world) { world_ = world; }

  std::size_t playState() const { return book_.survey.playState(); }

  Tally tally() const {
    Tally tally = hands_.tally();
    tally.touches = stepper_.touches();
    return tally;
  }

private:
  Playbook book_;
  World world_;
  Stepper stepper_;
  RandomHands hands_;
};

RandomPlayer::RandomPlayer(const Game& game, std::uint64_t seed)
    : parts_(std::make_unique<Parts>(game, seed)) {}
RandomPlayer::~RandomPlayer() = default;

void RandomPlayer::play(std::uint64_t frames) { parts_->play(frames, *parts_); }

void RandomPlayer::play(std::uint64_t frames, const Features& features, std::span<float> out) {
  const Parts::Observed table{*parts_, features, out};
  parts_->play(frames, table);
}

const World& RandomPlayer::world() const { return parts_->world(); }
std::size_t RandomPlayer::playState() const { return parts_->playState(); }
RandomPlayer::Tally RandomPlayer::tally() const { return parts_->tally(); }

}  // namespace xge
