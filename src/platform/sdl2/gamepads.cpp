#include "platform/sdl2/gamepads.hpp"

#include <algorithm>
#include <map>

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

}  // namespace

Gamepads::Gamepads() {
  // Buttons are named by their places, as keys are; Nintendo's labels are the other way round.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  // SDL's own filter lets some events through to a window without focus, and loses track of the rest.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
  sockets_ = {};
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::handle(const SDL_Event& event, std::vector<WindowEvent>& events) {
  if (event.type == SDL_WINDOWEVENT) {
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) hasFocus_ = true;
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) hasFocus_ = false;
  }
  for (std::size_t number = 0; number < sockets_.size(); ++number) {
    auto& [device, pad] = sockets_[number];
    if (!device) continue;
    const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(device.get()));
    const bool isButton = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (isButton && event.cbutton.which == id) setButton(pad, event.cbutton);
    if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.which == id) setAxis(pad, event.caxis);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && event.cdevice.which == id) {
      pad.letGo();
      device.reset();
    }
    pad.report(number, hasFocus_, events);
  }
  // When one goes, a pad for which there was no room can have its number.
  if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED) openNewDevices();
}

void Gamepads::openNewDevices() {
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    const bool isOpen = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)) != nullptr;
    if (isOpen || SDL_IsGameController(index) == SDL_FALSE) continue;
    const auto free = std::ranges::find_if(sockets_, [](const Socket& socket) { return !socket.device; });
    if (free != sockets_.end()) free->device.reset(SDL_GameControllerOpen(index));
  }
}

}  // namespace xge::sdl2
