#include "platform/sdl2/video.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "platform/sdl2/gamepads.hpp"
#include "platform/window/native_window.hpp"

namespace xge::sdl2 {
namespace {

bool mayHaveGraphicsDevice() {
#ifdef __linux__
  // Those of the kernel's own drivers, NVIDIA's, Windows' subsystem for Linux and the makers of ARM boards.
  constexpr std::array devices{"/dev/dri",   "/dev/nvidiactl", "/dev/nvmap",   "/dev/dxg",  "/dev/mali",
                               "/dev/mali0", "/dev/kgsl-3d0",  "/dev/galcore", "/dev/vchiq"};
  return std::ranges::any_of(devices, [](const char* device) {
    std::error_code ignored;
    return std::filesystem::exists(device, ignored);
  });
#else
  return true;
#endif
}

/// On a machine with no graphics device, keeps SDL from loading an OpenGL that runs in software, which takes
/// longer than all the rest of starting a game.
void avoidNeedlessOpenGl() {
  // Wayland cannot show pixels without it.
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" || mayHaveGraphicsDevice()) return;
  SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
}

bool showsNothing(std::string_view driver) {
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

/// Wayland's library prints a complaint if it is tried with no idea where to connect.
void avoidHopelessWayland() {
#if SDL_VERSION_ATLEAST(2, 0, 22) && defined(SDL_VIDEO_DRIVER_WAYLAND)
  const auto isSet = [](const char* name) { return SDL_getenv(name) != nullptr; };
  if (std::ranges::any_of(std::array{"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"}, isSet)) return;
  std::string others;
  for (int index = 0; index < SDL_GetNumVideoDrivers(); ++index) {
    const std::string_view driver = SDL_GetVideoDriver(index);
    if (driver != "wayland" && !showsNothing(driver)) others.append(others.empty() ? "" : ",").append(driver);
  }
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, others.c_str(), SDL_HINT_DEFAULT);
#endif
}

SDL_Scancode scancodeOf(std::string_view name) {
  static const std::map<std::string_view, SDL_Scancode> namedOtherwise{
      {"enter", SDL_SCANCODE_RETURN},     {"lshift", SDL_SCANCODE_LSHIFT},
      {"rshift", SDL_SCANCODE_RSHIFT},    {"lcontrol", SDL_SCANCODE_LCTRL},
      {"rcontrol", SDL_SCANCODE_RCTRL},   {"lalt", SDL_SCANCODE_LALT},
      {"ralt", SDL_SCANCODE_RALT},        {"lsystem", SDL_SCANCODE_LGUI},
      {"rsystem", SDL_SCANCODE_RGUI},     {"menu", SDL_SCANCODE_APPLICATION},
      {"add", SDL_SCANCODE_KP_PLUS},      {"subtract", SDL_SCANCODE_KP_MINUS},
      {"divide", SDL_SCANCODE_KP_DIVIDE}, {"multiply", SDL_SCANCODE_KP_MULTIPLY},
      {"~", SDL_SCANCODE_GRAVE}};
  if (const auto found = namedOtherwise.find(name); found != namedOtherwise.end()) return found->second;
  if (name.starts_with("numpad")) {
    return SDL_GetScancodeFromName(("Keypad " + std::string(name.substr(6))).c_str());
  }
  if (name.starts_with("num")) name.remove_prefix(3);
  return SDL_GetScancodeFromName(std::string(name).c_str());
}

}  // namespace

Video::Video() {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  avoidHopelessWayland();
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    throw Error(std::string(noDisplay) + " (" + SDL_GetError() + ")");
  }
  // With no display SDL picks a driver that shows nothing, and the game would seem to hang.
  const char* const wanted = SDL_GetHint("SDL_VIDEODRIVER");
  if (showsNothing(SDL_GetCurrentVideoDriver()) && (wanted == nullptr || *wanted == '\0')) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw Error(noDisplay);
  }
  // Text input would let an input method swallow keys.
  SDL_StopTextInput();
  avoidNeedlessOpenGl();
  // Sound and gamepads keep the queue alive, with what an earlier window left in it.
  SDL_FlushEvents(SDL_FIRSTEVENT, firstPadEvent - 1);
}

std::map<SDL_Scancode, std::string_view> keyNames() {
  std::map<SDL_Scancode, std::string_view> names{{SDL_SCANCODE_KP_ENTER, "enter"}};
  for (const std::string_view name : controlNames()) names[scancodeOf(name)] = name;
  names.erase(SDL_SCANCODE_UNKNOWN);
  return names;
}

}  // namespace xge::sdl2
