#pragma once

#include <span>

#include "studio/history.hpp"
#include "studio/trace.hpp"
#include "xge/stepper.hpp"

namespace xge {

/// A moment that moves along a history.
class Playhead {
public:
  explicit Playhead(Moment start);

  const Moment& now() const { return now_; }
  std::uint64_t frame() const { return now_.frame(); }
  Stepper& stepper() { return stepper_; }

  void jumpTo(const Moment& moment);
  /// Jumps to a still if that is the shorter way to the frame, or the only one.
  void headFor(const History& history, std::uint64_t frame);

  // These two fill in the trace, if there is one.
  void step(std::span<const Input> inputs, Trace* trace = nullptr);
  /// Plays the history's next frame, and takes on the values and the edition that were given after it.
  void follow(const History& history, Trace* trace = nullptr);

  /// Throws `Error` as `World::set` does.
  void set(const std::string& name, double value) { now_.world.set(name, value); }

private:
  Moment now_;
  Stepper stepper_;
};

/// Makes a frame's edits again, by `set`. One that an edition has no place for is passed over.
template <typename Target>
void repeatEdits(const History& history, std::uint64_t frame, Target& target) {
  for (const History::Edit& edit : history.editsOf(frame)) {
    try {
      target.set(edit.name, edit.value);
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace xge
