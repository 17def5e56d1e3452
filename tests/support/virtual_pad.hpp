#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

namespace xge::test {

/// Must come before the first window looks for gamepads. Virtual pads have no maker, so they stay.
inline void hideRealPads() { SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); }

inline SDL_Joystick* attachVirtualPad() {
  SDL_Joystick* const pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  EXPECT_NE(pad, nullptr) << SDL_GetError();
  // A trigger at rest is at the low end of its joystick axis.
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  return pad;
}

}  // namespace xge::test
