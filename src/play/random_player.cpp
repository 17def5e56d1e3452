#include <algorithm>
#include <array>
#include <bitset>
#include <random>
#include <utility>

#include "play/survey.hpp"
#include "xge/benchmark.hpp"

namespace xge {
namespace {

constexpr std::size_t mostSeeds = 16;
constexpr std::size_t objectsInAllSeeds = 100'000;
/// A game can stall without ending, as when a ball comes to rest.
constexpr std::uint64_t longestEpisode = 10'000;
constexpr std::uint64_t longestKeyGap = 16;

}  // namespace

class RandomPlayer::Parts {
public:
  Parts(const Game& game, std::uint64_t seed)
      : world_(game.start(seed)),
        stepper_(world_),
        survey_(game, world_),
        window_(game.window()),
        random_(static_cast<std::minstd_rand::result_type>(seed % std::minstd_rand::modulus)) {
    const std::size_t seeds =
        std::clamp<std::size_t>(objectsInAllSeeds / (world_.objectCount() + 1), 1, mostSeeds);
    for (std::size_t index = 0; index < seeds; ++index) {
      World start = index == 0 ? world_ : game.start(seed + index);
      if (survey_.enterPlay(start)) starts_.push_back(std::move(start));
    }
    startEpisode();
  }

  void play(std::uint64_t frames) {
    const std::uint64_t end = tally_.frames + frames;
    while (tally_.frames < end) {
      if (tally_.frames >= episodeEnd_ || (!plan_->isPlay && !plan_->wayBack)) startEpisode();
      if (plan_->isPlay) {
        steer(end - tally_.frames);
      } else {
        goBack(*plan_->wayBack);
      }
      if (world_.halted()) throw Error(stepper_.takeFaults());
    }
  }

  const World& world() const { return world_; }
  std::size_t playState() const { return survey_.playState(); }

  Tally tally() const {
    Tally tally = tally_;
    tally.touches = stepper_.touches();
    return tally;
  }

private:
  void startEpisode() {
    world_ = starts_.at(tally_.episodes++ % starts_.size());
    episodeEnd_ = tally_.frames + longestEpisode;
    held_.reset();
    noteState();
  }

  void noteState() {
    state_ = world_.state();
    plan_ = &survey_.planFor(world_);
  }

  /// Moves the pointer, if the game reads it, and then changes one key.
  std::span<const Input> drawChanges() {
    const auto draw = static_cast<std::uint32_t>(random_());
    gap_ = 1 + draw % longestKeyGap;
    std::size_t count = 0;
    if (world_.usesPointer()) {
      changes_[count++] = {pointerX, drawBelow(window_.width)};
      changes_[count++] = {pointerY, drawBelow(window_.height)};
    }
    if (const auto keys = static_cast<std::uint32_t>(plan_->steering.size()); keys > 0) {
      const Control key = plan_->steering[(draw >> 8U) % keys];
      const auto bit = static_cast<std::size_t>(key);
      changes_[count++] = held_.flip(bit)[bit] ? press(key) : release(key);
    }
    return {changes_.data(), count};
  }

  double drawBelow(int size) { return static_cast<double>(random_() % static_cast<unsigned>(size)); }

  /// Makes a change and plays until the next change is due, so that most frames cost only the step.
  void steer(std::uint64_t mostFrames) {
    std::span<const Input> inputs;
    if (gap_ == 0) inputs = drawChanges();
    const std::uint64_t frames = std::min(gap_, mostFrames);
    std::uint64_t played = 0;
    bool stayed = true;
    for (; stayed && played < frames; ++played) {
      stepper_.step(world_, std::exchange(inputs, {}));
      stayed = world_.state() == state_;
    }
    gap_ -= played;
    tally_.frames += played;
    tally_.framesInPlay += played;
    if (!stayed) noteState();
  }

  void goBack(Control key) {
    held_.reset(static_cast<std::size_t>(key));
    stepper_.step(world_, std::array{release(key), press(key), release(key)});
    ++tally_.frames;
    noteState();
    if (!plan_->isPlay) episodeEnd_ = 0;
  }

  World world_;
  Stepper stepper_;
  Survey survey_;
  WindowSettings window_;
  std::minstd_rand random_;
  std::vector<World> starts_;
  std::bitset<256> held_;
  std::array<Input, 3> changes_;
  const Survey::Plan* plan_ = nullptr;
  std::size_t state_ = 0;
  std::uint64_t gap_ = 0;
  std::uint64_t episodeEnd_ = 0;
  Tally tally_;
};

RandomPlayer::RandomPlayer(const Game& game, std::uint64_t seed)
    : parts_(std::make_unique<Parts>(game, seed)) {}
RandomPlayer::~RandomPlayer() = default;

void RandomPlayer::play(std::uint64_t frames) { parts_->play(frames); }
const World& RandomPlayer::world() const { return parts_->world(); }
std::size_t RandomPlayer::playState() const { return parts_->playState(); }
RandomPlayer::Tally RandomPlayer::tally() const { return parts_->tally(); }

}  // namespace xge
