// Playing in a window at the game's own speed. In `xge::platform`.
#pragma once

#include <chrono>
#include <functional>

#include "xge/audio.hpp"
#include "xge/playthrough.hpp"
#include "xge/save_slot.hpp"
#include "xge/window.hpp"

namespace xge {

struct LiveEditing;

/// The time since some fixed moment; it never goes back.
class Clock {
public:
  using Time = std::chrono::nanoseconds;

  virtual ~Clock() = default;
  virtual Time now() = 0;
  virtual void sleepFor(Time time) = 0;
};

/// The machine's own.
Clock& steadyClock();

/// Plays at the game's frame rate until the window is closed, the world halts or `goOn` returns false.
/// `goOn` is asked before every frame and while waiting. The player is ignored while a script is playing.
/// With a slot, its keys save and load. With `editing`, from `xge/watch.hpp`, play goes on in each new
/// edition of the game, and a world that has halted waits for one.
/// It hands the speaker back, so that play can go on in another window with no break in the sound.
Speaker playInRealTime(Playthrough& playthrough, Window& window, Clock& clock,
                       const std::function<bool()>& goOn, Speaker speaker = {}, SaveSlot* slot = nullptr,
                       const LiveEditing* editing = nullptr);

}  // namespace xge
