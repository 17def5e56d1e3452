#pragma once

#include <deque>
#include <set>

#include "net/frame_log.hpp"
#include "net/stand_in.hpp"

namespace xge::net {

/// The server's world, and the keys that wait to be played in it. Seats count from 1.
class Match {
public:
  /// With a thinking time, empty seats have stand-ins. Throws `Error` if the game can have none.
  Match(const Game& game, std::uint64_t seed, std::optional<Time> thinkingTime = {});

  const World& world() const { return world_; }
  const FrameLog& log() const { return log_; }
  Check check() const { return {log_.frame(), world_.hash()}; }
  std::vector<Diagnostic> takeFaults() { return stepper_.takeFaults(); }

  /// Drops the seat's waiting keys, and lets go of those that are down.
  void handOver(std::uint8_t seat, bool toPlayer);

  /// Takes those of the keys that are new. Throws `Breach` if some are missing, or too many wait.
  void hear(std::uint8_t seat, const Keys& keys);
  /// These count from the last handing over.
  std::uint64_t keysPlayed(std::uint8_t seat) const { return seats_[seat - 1U].played; }
  std::uint64_t keysHeard(std::uint8_t seat) const {
    return keysPlayed(seat) + seats_[seat - 1U].waiting.size();
  }

  /// Plays a frame, and gives its input.
  std::span<const Input> step();

private:
  struct Seat {
    bool hasPlayer = false;
    std::deque<Key> waiting;
    std::uint64_t played = 0;
    std::set<Control> down;
    std::set<Control> toRelease;
  };

  void gatherKeys(std::uint8_t number);

  World world_;
  Stepper stepper_;
  FrameLog log_;
  std::uint64_t framesPerCheck_;
  std::vector<Seat> seats_;
  std::vector<std::optional<StandIn>> standIns_;
  Time thinkingTime_{};
  std::vector<PlayedKey> keys_;
  std::vector<Input> inputs_;
};

}  // namespace xge::net
