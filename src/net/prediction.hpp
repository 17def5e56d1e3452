#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "net/messages.hpp"
#include "net/sound_ledger.hpp"
#include "xge/stepper.hpp"

namespace xge::net {

/// A client's two worlds. The confirmed one plays the server's frames. The shown one goes on from it with the
/// player's own keys, and guesses that the others keep theirs as they are.
class Prediction {
public:
  /// `keysPlayed` is how many of the player's keys the world has played.
  Prediction(const World& world, std::uint64_t frame, std::uint64_t keysPlayed, std::uint8_t seat,
             int framesPerSecond);

  /// Goes on from a fresh world.
  void restart(const World& world, std::uint64_t frame, std::uint64_t keysPlayed);

  /// Keeps those that follow on from what it has heard.
  void hear(const Frames& frames);
  /// The player's input for the frame after the shown one.
  void give(std::span<const Input> inputs);
  /// Confirms what it can up to this frame, rolls back if a guess was wrong, and guesses the rest.
  void showFrame(std::uint64_t frame, const std::function<void()>& onConfirmed = {});

  const World& shown() const { return shown_; }
  const World& confirmed() const { return confirmed_; }
  std::uint64_t shownFrame() const { return shownFrame_; }
  std::uint64_t confirmedFrame() const { return confirmedFrame_; }
  std::uint64_t heardFrame() const { return confirmedFrame_ + heard_.size(); }

  std::uint64_t keysGiven() const { return keysDropped_ + ownKeys_.size(); }
  std::uint64_t keysConfirmed() const { return keysPlayed_; }
  /// Those after the first `heard`, as far as the server has room for them.
  Keys keysAfter(std::uint64_t heard) const;

  /// Whether the confirmed world has differed from the server's since the last fresh one.
  bool hasDiverged() const { return hasDiverged_; }
  /// What a frame has taken to play, of late.
  Time frameCost() const { return frameCost_; }
  std::uint64_t rollbacks() const { return rollbacks_; }
  std::vector<std::uint32_t> takeSounds() { return sounds_.takeNew(); }

private:
  struct Heard {
    std::vector<PlayedKey> keys;
    std::optional<std::uint64_t> hash;
  };

  void confirmFrame();
  void guessFrame();
  void step(World& world, Stepper& stepper, const std::vector<PlayedKey>& keys);

  std::uint8_t seat_;
  World confirmed_, shown_;
  /// A stepper's caches suit the world that it stepped last.
  Stepper confirmer_, guesser_;
  std::uint64_t confirmedFrame_, shownFrame_;
  /// Both begin with the frame after the confirmed one.
  std::deque<Heard> heard_;
  std::deque<std::vector<PlayedKey>> guesses_;
  bool isStale_ = false;  ///< The shown world does not follow from the confirmed one.

  std::deque<Key> ownKeys_;
  /// Counts of the player's keys: those before `ownKeys_`, those confirmed, and those that are shown.
  std::uint64_t keysDropped_ = 0, keysPlayed_, keysGuessed_;

  SoundLedger sounds_;
  std::vector<Input> inputs_;
  bool hasDiverged_ = false;
  std::uint64_t rollbacks_ = 0;
  Time frameCost_{};
};

}  // namespace xge::net
