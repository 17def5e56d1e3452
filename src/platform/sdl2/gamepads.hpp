#pragma once

#include <array>
#include <vector>

#include "platform/pad.hpp"
#include "platform/sdl2/handles.hpp"

namespace xge::sdl2 {

/// The gamepads that are plugged in. Each takes the lowest free number, and keeps it until it is unplugged.
class Gamepads {
public:
  /// If SDL cannot look for gamepads, there are none.
  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  /// Is shown every event, and adds the key changes that it causes.
  void handle(const SDL_Event& event, std::vector<WindowEvent>& events);

private:
  struct Socket {
    Handle<SDL_GameController> device;
    Pad pad;
  };

  void openNewDevices();

  bool started_ = false;
  bool hasFocus_ = false;
  std::array<Socket, padCount> sockets_;
};

}  // namespace xge::sdl2
