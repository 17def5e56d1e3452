#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "xge/game.hpp"

namespace xge {

/// Plays any game with random keys and, if it reads the pointer, random pointing. It keeps the game in play:
/// it passes the menus by itself, never pauses, and goes on or starts afresh when the game ends. One game and
/// seed always give the same play.
class RandomPlayer {
public:
  struct Tally {
    std::uint64_t frames = 0;
    std::uint64_t framesInPlay = 0;  ///< The others were spent on getting back into play.
    std::uint64_t touches = 0;
    std::uint64_t episodes = 0;  ///< How many fresh starts it has made, the first included.
  };

  /// Finds where the game is played by trying its keys. Episodes use the seeds from `seed` upwards.
  explicit RandomPlayer(const Game& game, std::uint64_t seed = 0);
  ~RandomPlayer();

  /// Throws `Error` if the world halts, as a halted world would seem very fast.
  void play(std::uint64_t frames);

  const World& world() const;
  /// The state in which episodes start, as an index into `Game::states()`.
  std::size_t playState() const;
  Tally tally() const;

private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

/// Does some piece of work `count` times.
using Work = std::function<void(std::uint64_t count)>;

/// How many repeats take about `seconds` of CPU time; at least 1. Finding out also warms the caches.
std::uint64_t repeatsFor(const Work& work, double seconds);

/// Repeats a second of CPU time: the median of `runs` runs, which share `total` repeats between them.
double medianRate(const Work& work, std::uint64_t total, std::uint64_t runs = 5);

struct BenchmarkOptions {
  std::optional<std::uint64_t> frames;  ///< How many to time; by default, as many as fit in `seconds`.
  double seconds = 0.75;
  std::uint64_t seed = 0;
  std::function<void(std::uint64_t done, std::uint64_t total)> onProgress;
};

struct BenchmarkResult {
  std::string playState;
  RandomPlayer::Tally timed;  ///< Without the warm-up.
  double framesPerSecond = 0;
  double copiesPerSecond = 0;
  std::size_t stateBytes = 0;
  std::size_t objects = 0;

  /// From 0 to 1.
  double shareInPlay() const;
};

/// Times a game under a `RandomPlayer`, and the copying of its world.
BenchmarkResult benchmark(const Game& game, const BenchmarkOptions& options = {});

}  // namespace xge
