// Turning a script into input, a frame at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "xge/game.hpp"
#include "xge/script.hpp"

namespace xge {

/// A place in a script. It turns the lines that work keys into input, and knows no world.
class ScriptCursor {
public:
  /// Whether the script has frames left to play.
  bool isPlaying() const { return framesToWait_ > 0; }

  /// Counts a frame as played. True if lines are now due.
  bool passFrame() { return framesToWait_ > 0 && --framesToWait_ == 0; }
  /// Plays no more of the script.
  void stop() { framesToWait_ = 0; }

  /// Adds to `keys` what comes before the script's next frame. `runOther` is given the index of each `set`
  /// and `expect` on the way.
  void runToNextFrame(const Script& script, const Game& game, std::vector<Input>& keys,
                      const std::function<void(std::size_t)>& runOther);

private:
  std::size_t next_ = 0;
  std::uint64_t framesToWait_ = 0;
  std::optional<Control> tapped_;
  std::uint8_t seat_ = 0;  ///< That the input comes from.
};

}  // namespace xge
