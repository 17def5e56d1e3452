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

  void play(std::uint64_t frames) {
    const std::uint64_t end = hands_.tally().frames + frames;
    while (!hands_.playUntil(end, book_, *this)) {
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

void RandomPlayer::play(std::uint64_t frames) { parts_->play(frames); }
const World& RandomPlayer::world() const { return parts_->world(); }
std::size_t RandomPlayer::playState() const { return parts_->playState(); }
RandomPlayer::Tally RandomPlayer::tally() const { return parts_->tally(); }

}  // namespace xge
