#include <algorithm>

#include "base/spelling.hpp"
#include "platform/window/library_window.hpp"
#include "platform/window/modules.hpp"
#include "xge/audio.hpp"
#include "xge/window.hpp"

#ifdef XGE_HAS_SDL2
#include "platform/sdl2/audio.hpp"
#include "platform/sdl2/gamepads.hpp"
#include "platform/sdl2/window.hpp"
#endif

namespace xge {
namespace {

[[maybe_unused]] std::unique_ptr<Window> open(MakeNativeWindow& make, const WindowSettings& settings) {
  return withGamepads(openLibraryWindow(make, settings));
}

template <typename Backend>
std::optional<Backend> findIn(const std::vector<Backend>& backends, std::string_view name) {
  const auto found = std::ranges::find(backends, name, &Backend::name);
  return found == backends.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::vector<WindowBackend> windowBackends() {
  return {
#ifdef XGE_HAS_SDL2
      {"sdl2", [](const WindowSettings& settings) { return open(sdl2::makeWindow, settings); }},
#endif
#ifdef XGE_HAS_SFML
      {"sfml", [](const WindowSettings& settings) { return open(loadWindowModule("sfml"), settings); }},
#endif
#ifdef XGE_HAS_OPENGL
      {"opengl", [](const WindowSettings& settings) { return open(loadWindowModule("opengl"), settings); }},
#endif
#ifdef XGE_HAS_RAYLIB
      {"raylib", [](const WindowSettings& settings) { return open(loadWindowModule("raylib"), settings); }},
#endif
  };
}

std::vector<AudioBackend> audioBackends() {
  return {
#ifdef XGE_HAS_SDL2
      {"sdl2", sdl2::openAudio},
#endif
      {"none"},
  };
}

std::optional<WindowBackend> findWindowBackend(std::string_view name) {
  const std::string lower = lowerCase(name);
  return findIn(windowBackends(), lower == "sfml3" ? "sfml" : lower);
}

std::optional<AudioBackend> findAudioBackend(std::string_view name) {
  return findIn(audioBackends(), lowerCase(name));
}

std::unique_ptr<Window> withGamepads(std::unique_ptr<Window> window) {
#ifdef XGE_HAS_SDL2
  return sdl2::addGamepads(std::move(window));
#else
  return window;
#endif
}

}  // namespace xge
