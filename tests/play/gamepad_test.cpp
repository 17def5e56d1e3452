#include <gmock/gmock.h>

#include <array>

#include "support/virtual_pad.hpp"
#include "xge/window.hpp"

namespace xge::test {
namespace {

/// The real SDL2 backend, with no screen and with SDL's virtual gamepads.
class Gamepad : public testing::Test {
public:
  Gamepad() {
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    hideRealPads();
    window = windowBackends().at(0).open({.title = "Pads", .width = 100, .height = 100});
    changes();
    focus(SDL_WINDOWEVENT_FOCUS_GAINED);
  }

  ~Gamepad() override {
    while (SDL_NumJoysticks() > 0 && SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1) == 0) changes();
  }

  /// Such as "+pad.a -pad.b".
  std::string changes() const {
    std::string text;
    for (const WindowEvent& event : window->poll()) {
      const bool isDown = event.kind == WindowEvent::Kind::keyDown;
      if (!isDown && event.kind != WindowEvent::Kind::keyUp) continue;
      text.append(text.empty() ? "" : " ").append(isDown ? "+" : "-").append(nameOf(event.control));
    }
    return text;
  }

  std::string focus(SDL_WindowEventID change) const {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(change)}};
    SDL_PushEvent(&event);
    return changes();
  }

  SDL_Joystick* plugIn() const {
    SDL_Joystick* const pad = attachVirtualPad();
    EXPECT_EQ(changes(), "");
    return pad;
  }

  std::string unplug(SDL_Joystick* pad) const {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
        SDL_JoystickDetachVirtual(index);
      }
    }
    return changes();
  }

  std::string button(SDL_Joystick* pad, SDL_GameControllerButton which, bool isDown) const {
    SDL_JoystickSetVirtualButton(pad, which, isDown ? SDL_PRESSED : SDL_RELEASED);
    return changes();
  }

  std::string axis(SDL_Joystick* pad, SDL_GameControllerAxis which, double value) const {
    SDL_JoystickSetVirtualAxis(pad, which, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
    return changes();
  }

  std::unique_ptr<Window> window;
};

TEST_F(Gamepad, EveryButtonAndTriggerHasItsName) {
  SDL_Joystick* const pad = plugIn();
  std::string seen;
  for (int index = 0; index <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; ++index) {
    seen += button(pad, static_cast<SDL_GameControllerButton>(index), true);
  }
  EXPECT_EQ(seen,
            "+pad.a+pad.b+pad.x+pad.y+pad.back+pad.start+pad.ls+pad.rs+pad.lb+pad.rb"
            "+pad.up+pad.down+pad.left+pad.right");
  EXPECT_EQ(button(pad, SDL_CONTROLLER_BUTTON_B, false), "-pad.b");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1), "+pad.lt");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1), "+pad.rt");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1), "-pad.lt");
}

TEST_F(Gamepad, TheStickHasADeadZoneAndDoesNotRattle) {
  SDL_Joystick* const pad = plugIn();
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.45), "");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.55), "+pad.right");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.4), "");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.7), "+pad.up");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTX, -1), "-pad.right +pad.left");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTX, -0.3), "-pad.left");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 1), "");
}

TEST_F(Gamepad, NeitherTheStickNorTheDpadLetsGoForTheOther) {
  SDL_Joystick* const pad = plugIn();
  EXPECT_EQ(button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true), "+pad.down");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 1), "");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0), "");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 1), "");
  EXPECT_EQ(button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, false), "");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0), "-pad.down");
}

TEST_F(Gamepad, UnpluggingLetsGoAndFreesOnlyThatNumber) {
  const std::array pads{plugIn(), plugIn(), plugIn(), plugIn(), plugIn()};
  std::string seen;
  for (SDL_Joystick* const pad : pads) seen += button(pad, SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(seen, "+pad.a+pad2.a+pad3.a+pad4.a");
  EXPECT_EQ(axis(pads[1], SDL_CONTROLLER_AXIS_LEFTX, 1), "+pad2.right");
  EXPECT_THAT(unplug(pads[1]), testing::AnyOf("-pad2.a -pad2.right", "-pad2.right -pad2.a"));
  EXPECT_EQ(button(pads[2], SDL_CONTROLLER_BUTTON_X, true), "+pad3.x");
  EXPECT_EQ(button(pads[4], SDL_CONTROLLER_BUTTON_X, true), "+pad2.x");
}

TEST_F(Gamepad, OnlyAWindowWithFocusHearsIt) {
  SDL_Joystick* const pad = plugIn();
  EXPECT_EQ(button(pad, SDL_CONTROLLER_BUTTON_A, true), "+pad.a");
  EXPECT_EQ(focus(SDL_WINDOWEVENT_FOCUS_LOST), "-pad.a");
  EXPECT_EQ(button(pad, SDL_CONTROLLER_BUTTON_A, false), "");
  EXPECT_EQ(axis(pad, SDL_CONTROLLER_AXIS_LEFTX, -1), "");
  EXPECT_EQ(focus(SDL_WINDOWEVENT_FOCUS_GAINED), "+pad.left");
}

TEST_F(Gamepad, AWindowOfAnyLibraryHearsItAndPadsKeepTheirNumbers) {
  struct Other : Window {
    std::vector<WindowEvent> poll() override { return {{WindowEvent::Kind::focusGained}}; }
    void draw(const DrawList& /*frame*/) override {}
  };
  const std::array pads{plugIn(), plugIn()};
  EXPECT_EQ(button(pads[1], SDL_CONTROLLER_BUTTON_A, true), "+pad2.a");
  EXPECT_EQ(unplug(pads[0]), "");
  window.reset();
  window = withGamepads(withGamepads(std::make_unique<Other>()));
  EXPECT_EQ(changes(), "+pad2.a");
  EXPECT_EQ(button(pads[1], SDL_CONTROLLER_BUTTON_A, false), "-pad2.a");
}

}  // namespace
}  // namespace xge::test
