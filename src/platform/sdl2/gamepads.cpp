#include "platform/sdl2/gamepads.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "platform/pad.hpp"
#include "platform/sdl2/handles.hpp"

namespace xge::sdl2 {
namespace {

void setButton(Pad& pad, const SDL_ControllerButtonEvent& event) {
  static const std::map<int, PadButton> buttons{{SDL_CONTROLLER_BUTTON_A, PadButton::a},
                                                {SDL_CONTROLLER_BUTTON_B, PadButton::b},
                                                {SDL_CONTROLLER_BUTTON_X, PadButton::x},
                                                {SDL_CONTROLLER_BUTTON_Y, PadButton::y},
                                                {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
                                                {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
                                                {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
                                                {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
                                                {SDL_CONTROLLER_BUTTON_START, PadButton::start},
                                                {SDL_CONTROLLER_BUTTON_BACK, PadButton::back},
                                                {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::lb},
                                                {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::rb},
                                                {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::ls},
                                                {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::rs}};
  const auto found = buttons.find(event.button);
  if (found != buttons.end()) pad.set(found->second, event.state == SDL_PRESSED);
}

void setAxis(Pad& pad, const SDL_ControllerAxisEvent& event) {
  static const std::map<int, Pad::Axis> axes{{SDL_CONTROLLER_AXIS_LEFTX, Pad::Axis::stickX},
                                             {SDL_CONTROLLER_AXIS_LEFTY, Pad::Axis::stickY},
                                             {SDL_CONTROLLER_AXIS_TRIGGERLEFT, Pad::Axis::leftTrigger},
                                             {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, Pad::Axis::rightTrigger}};
  const auto found = axes.find(event.axis);
  if (found != axes.end()) pad.set(found->second, event.value / double{SDL_JOYSTICK_AXIS_MAX});
}

/// The gamepads that are plugged in. Each takes the lowest free number, and keeps it until it is unplugged.
class Gamepads {
public:
  /// If SDL cannot look for gamepads, there are none.
  Gamepads() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Buttons are named by their places, as keys are; Nintendo's labels are the other way round.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // SDL's own filter knows only its own windows.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
  }
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads() {
    sockets_ = {};
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  }

  /// Adds the changes of keys since the last call. While the game is not `listening`, every key counts as up.
  void poll(bool listening, std::vector<WindowEvent>& events) {
    if (!started_) return;
    report(listening, events);
    SDL_GameControllerUpdate();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, firstPadEvent, lastPadEvent) > 0;) {
      handle(event);
      // After each one, so that a tap between two calls is not lost.
      report(listening, events);
      // When one goes, a pad for which there was no room can have its number.
      if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED) {
        openNewDevices();
      }
    }
  }

private:
  struct Socket {
    Handle<SDL_GameController> device;
    Pad pad;
  };

  void report(bool listening, std::vector<WindowEvent>& events) {
    for (std::size_t number = 0; number < sockets_.size(); ++number) {
      sockets_[number].pad.report(number, listening, events);
    }
  }

  void handle(const SDL_Event& event) {
    for (auto& [device, pad] : sockets_) {
      if (!device) continue;
      const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(device.get()));
      const bool isButton = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
      if (isButton && event.cbutton.which == id) setButton(pad, event.cbutton);
      if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id) setAxis(pad, event.caxis);
      if (event.type == SDL_CONTROLLERDEVICEREMOVED && event.cdevice.which == id) {
        pad.letGo();
        device.reset();
      }
    }
  }

  void openNewDevices() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      const bool isOpen = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)) != nullptr;
      if (isOpen || SDL_IsGameController(index) == SDL_FALSE) continue;
      const auto free = std::ranges::find_if(sockets_, [](const Socket& socket) { return !socket.device; });
      if (free != sockets_.end()) free->device.reset(SDL_GameControllerOpen(index));
    }
  }

  bool started_ = false;
  std::array<Socket, padCount> sockets_;
};

/// They outlast each window, so that players keep their numbers when a game moves to another.
Gamepads& gamepads() {
  static Gamepads all;
  return all;
}

class WindowWithGamepads final : public Window {
public:
  explicit WindowWithGamepads(std::unique_ptr<Window> window) : window_(std::move(window)) {}

  std::vector<WindowEvent> poll() override {
    start();
    std::vector<WindowEvent> events = window_->poll();
    for (const WindowEvent& event : events) {
      if (event.kind == WindowEvent::Kind::focusGained) hasFocus_ = true;
      if (event.kind == WindowEvent::Kind::focusLost) hasFocus_ = false;
    }
    // Focus that has gone and come back has let go of every key, so those still held are pressed again.
    if (hasFocus_ && std::ranges::count(events, WindowEvent::Kind::focusLost, &WindowEvent::kind) > 0) {
      forget();
    }
    gamepads().poll(hasFocus_, events);
    return events;
  }

  void draw(const DrawList& frame) override {
    window_->draw(frame);
    start();
  }

  void follow(const WindowSettings& settings) override { window_->follow(settings); }
  void reportTyping(bool isOn) override { window_->reportTyping(isOn); }

private:
  /// Looking for gamepads can be slow, so it waits until there is a picture.
  void start() {
    if (!std::exchange(started_, true)) forget();
  }

  /// Drops what has happened so far. A button that is still held is pressed anew once there is focus.
  static void forget() {
    std::vector<WindowEvent> ignored;
    gamepads().poll(false, ignored);
  }

  std::unique_ptr<Window> window_;
  bool started_ = false;
  bool hasFocus_ = false;
};

}  // namespace

std::unique_ptr<Window> addGamepads(std::unique_ptr<Window> window) {
  if (dynamic_cast<WindowWithGamepads*>(window.get()) != nullptr) return window;
  return std::make_unique<WindowWithGamepads>(std::move(window));
}

}  // namespace xge::sdl2
