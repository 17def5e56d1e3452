// Playing by a script or by keys, judging expectations, and recording.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "xge/game.hpp"
#include "xge/save.hpp"
#include "xge/script.hpp"
#include "xge/script_cursor.hpp"
#include "xge/stepper.hpp"

namespace xge {

class Recorder;

/// One game from its start or from a save, played a frame at a time by a script, by keys, or by both.
class Playthrough {
public:
  /// Where play starts, and whether it is recorded.
  struct Options {
    std::optional<std::uint64_t> seed;  ///< Overrides the script's. With neither, the seed is 0.
    bool record = false;
    /// A save to start from, with its own seed. No script can say that, so it cannot go with `record`.
    std::optional<Restored> from;
  };

  /// Runs the lines that come before the script's first frame. If the script has lines that cannot be read,
  /// or names what the game lacks, it runs nothing and throws `Error` with all of those problems.
  Playthrough(Game game, Script script, const Options& options);
  Playthrough(Playthrough&& other) noexcept;
  Playthrough& operator=(Playthrough&& other) noexcept;
  ~Playthrough();

  const Game& game() const { return game_; }
  const World& world() const { return world_; }

  /// Whether the script has frames left to play.
  bool scriptIsPlaying() const { return cursor_.isPlaying(); }

  /// Plays a frame with the script's queued input and then `keys`, and runs the script's lines up to
  /// its next frame. Does nothing once the world has halted.
  void step(std::span<const Input> keys = {});

  /// Does what a script's `set` line does, and is recorded as one. Throws `Error` as `World::set` does.
  void set(const std::string& name, double value);

  /// Goes on from another world of the game. The recording, if any, ends with the world that is left.
  void resume(World world);

  /// The script's input that waits for the next frame.
  std::span<const Input> pending() const { return queued_; }
  /// The keys that the world takes to be down.
  std::vector<Control> keysDown() const;

  /// The sounds that the last frame asked for, and the current state's music, as indexes into
  /// `Game::sounds()`.
  std::span<const std::uint32_t> sounds() const { return stepper_.sounds(); }
  std::optional<std::uint32_t> music() const { return game_.states()[world_.state()].music; }

  /// How many expectations have been judged.
  std::size_t expectations() const { return expectations_; }
  /// Whether an expectation has failed or the world has halted.
  bool failed() const { return failed_; }

  /// Whether `takeProblems` has anything to give.
  bool hasProblems() const { return !problems_.empty(); }
  /// Failed expectations and the game's faults since the last call.
  std::vector<Diagnostic> takeProblems();

  bool isRecording() const { return recorder_ != nullptr; }
  /// A script that plays what has been recorded and expects the world as it then was. Needs
  /// `Options::record`.
  Script recording() const;

private:
  void runToNextFrame();
  void run(std::size_t index);

  Game game_;
  Script script_;
  World world_;
  Stepper stepper_;
  std::vector<Query> queries_;  ///< For each line, its expression if it has one.
  std::unique_ptr<Recorder> recorder_;
  std::optional<Script> endedRecording_;
  std::vector<Input> queued_;
  ScriptCursor cursor_;
  std::vector<Diagnostic> problems_;
  std::size_t expectations_ = 0;
  bool failed_ = false;
};

}  // namespace xge
