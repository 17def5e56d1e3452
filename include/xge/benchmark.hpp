// Playing any game at random, and timing it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "xge/features.hpp"
#include "xge/game.hpp"

namespace xge {

/// Plays any game with random keys and, if it reads the pointer, random pointing. It keeps the game in play:
/// it passes the menus by itself, never pauses, and goes on or starts afresh when the game ends. One game and
/// seed always give the same play.
class RandomPlayer {
public:
  /// What has been played so far.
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
  /// The same play, with the features written after every frame and every fresh start.
  void play(std::uint64_t frames, const Features& features, std::span<float> out);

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

/// Which clock to go by: the process's time on all cores, or the wall's.
enum class Timing : std::uint8_t { cpu, elapsed };

/// How many repeats take about `seconds`; at least 1. Finding out also warms the caches.
std::uint64_t repeatsFor(const Work& work, double seconds, Timing timing = Timing::cpu);

/// Repeats a second: the median of `runs` runs, which share `total` repeats between them.
double medianRate(const Work& work, std::uint64_t total, std::uint64_t runs = 5, Timing timing = Timing::cpu);

/// The `Batch` that a benchmark plays.
struct BatchShape {
  std::size_t worlds = 1;
  std::size_t threads = 0;          ///< As in `BatchOptions`.
  std::uint64_t framesPerTurn = 1;  ///< How many a world plays before its thread goes on to the next.
};

/// What `benchmark` plays, and for how long.
struct BenchmarkOptions {
  std::optional<std::uint64_t> frames;  ///< How many to time in each world; by default, as fit in `seconds`.
  double seconds = 0.75;
  std::uint64_t seed = 0;
  std::function<void(std::uint64_t done, std::uint64_t total)> onProgress;
  std::optional<BatchShape> batch;  ///< Plays many worlds, and goes by elapsed time instead of CPU time.
};

/// What `benchmark` measured.
struct BenchmarkResult {
  std::string playState;
  RandomPlayer::Tally timed;  ///< Over all worlds, without the warm-up.
  double framesPerSecond = 0;
  double copiesPerSecond = 0;
  std::size_t stateBytes = 0;
  std::size_t objects = 0;
  std::optional<BatchShape> batch;  ///< With the number of threads that it really had.

  /// From 0 to 1.
  double shareInPlay() const;
};

/// Times a game, with each world played as by a `RandomPlayer`, and the copying of a world.
BenchmarkResult benchmark(const Game& game, const BenchmarkOptions& options = {});

}  // namespace xge
