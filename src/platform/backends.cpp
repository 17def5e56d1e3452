#include <algorithm>

#include "base/spelling.hpp"
#include "xge/audio.hpp"
#include "xge/window.hpp"

#ifdef XGE_HAS_SDL2
#include "platform/sdl2/audio.hpp"
#include "platform/sdl2/gamepads.hpp"
#include "platform/sdl2/window.hpp"
#endif

namespace xge {
namespace {

template <auto Open>
std::unique_ptr<Window> openWithGamepads(const WindowSettings& settings) {
  return withGamepads(Open(settings));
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
      {"sdl2", openWithGamepads<sdl2::openWindow>},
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
