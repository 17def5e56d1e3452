// Episodes of actions, rewards and observations, for agents.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "xge/agent.hpp"
#include "xge/batch.hpp"
#include "xge/script.hpp"

namespace xge {

/// What an agent is shown after each step.
enum class Observation : std::uint8_t {
  features,  ///< Floats: the agent's `Features`, and then its values.
  grey,      ///< A byte for each pixel, row by row.
  rgb        ///< Three.
};

/// How episodes are stepped, ended and observed.
struct EnvironmentOptions {
  static constexpr int largestSide = 4096;
  static constexpr std::uint64_t mostFrameSkip = 10'000;

  Observation observation = Observation::features;
  int width = 0, height = 0;  ///< Of the pixels, which are drawn at that size. 0 for the game's own.
  std::uint64_t frameSkip = 1;
  /// The chance, on each frame, that an action which has been chosen has yet to replace the last one.
  double stickiness = 0;
  std::uint64_t mostFrames = 0;  ///< After its start, before an episode is cut short. 0 for no limit.
  bool restartsItself = false;  ///< A step of an episode that has ended resets it, and is otherwise an error.
  bool records = false;
  BatchOptions batch;
};

/// What has been done to a world: the input for the frame after `frame` or, with a name, a value that was
/// set.
struct Happening {
  std::uint64_t frame = 0;
  Input input;
  std::string name;
};

/// All that has happened since frame 0. Copies share what they have in common.
class Recording {
public:
  /// Past this it is lost, so that an endless episode cannot fill the memory.
  static constexpr std::size_t longest = 1'000'000;

  Recording() = default;
  /// One that has no beginning, and so keeps nothing that is added.
  static Recording lost();

  bool isLost() const { return isLost_; }
  void add(Happening happening);
  /// The earliest first.
  std::vector<Happening> happenings() const;

private:
  struct Link;
  std::shared_ptr<const Link> last_;
  bool isLost_ = false;
};

/// All of an episode but its world.
struct Progress {
  struct OfAgent {
    std::int64_t action = -1;  ///< In force; -1 before the first.
    Result result = Result::playing;
  };

  std::uint64_t firstFrame = 0;  ///< At the end of the start.
  std::vector<OfAgent> agents;
  Recording recording;
};

/// A moment of an episode, which has the same future wherever it is restored.
struct Snapshot {
  World world;
  Progress progress;
};

/// Episodes of one game, for one or several agents, on a `Batch`. No result depends on the number of threads.
///
/// It takes one call at a time. All that is wrong with a call's arguments throws `Error` before anything has
/// changed.
class Environments {
public:
  /// For each agent, room for one observation of each episode, aligned for floats.
  using Observations = std::span<const std::span<std::byte>>;

  /// The agents play together, after the start of the last of them. Each episode must be reset before its
  /// first step.
  Environments(const Game& game, std::vector<Agent> agents, std::size_t count,
               const EnvironmentOptions& options = {});
  Environments(Environments&& other) noexcept;
  Environments& operator=(Environments&& other) noexcept;
  ~Environments();

  std::size_t size() const;
  std::size_t threads() const;
  const std::vector<Agent>& agents() const;
  /// Of one observation: so many floats; or rows, columns and, for `rgb`, 3.
  std::vector<std::size_t> shape(std::size_t agent) const;
  /// Such as "ball.vx", for each float.
  std::vector<std::string> featureNames(std::size_t agent) const;

  /// Its next episode has this seed, and the later ones follow from that. Until then it is `index`.
  void seed(std::size_t index, std::uint64_t seed);
  std::uint64_t nextSeed(std::size_t index) const;
  /// Starts the episodes that are `chosen`, or all if that is empty, and observes all.
  void reset(std::span<const bool> chosen, Observations observations);
  /// `actions`, `rewards` and `results` go episode by episode, and within that by agent. An agent whose
  /// episode has ended presses nothing while others play on. Gives whether any result is other than
  /// `playing`.
  bool step(std::span<const std::int64_t> actions, Observations observations, std::span<double> rewards,
            std::span<Result> results);
  /// Resets the episodes that have ended, and writes only their observations.
  void restartEnded(Observations observations);
  /// Writes every episode's observations, and plays nothing.
  void observe(Observations observations);

  const World& world(std::size_t index) const;
  /// As `World::set`. It earns no reward.
  void set(std::size_t index, const std::string& name, double value);
  /// A copy of the episode as it stands.
  Snapshot snapshot(std::size_t index) const;
  /// Goes on from a snapshot of any episode of this game and these agents.
  void restore(std::size_t index, const Snapshot& snapshot);
  /// That plays the episode so far, and expects its world. Throws `Error` if the recording is lost, or was
  /// not kept.
  Script script(std::size_t index) const;

  /// As `Batch::takeFaults`. A world that halts cuts its episode short, as does a reward that is not finite.
  std::vector<BatchFault> takeFaults();

private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
