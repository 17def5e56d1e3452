#include "window_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interruption.hpp"
#include "loading.hpp"
#include "report.hpp"

namespace xge::cli {
namespace {

template <typename Backend>
std::vector<std::string_view> namesOf(const std::vector<Backend>& backends) {
  std::vector<std::string_view> names(backends.size());
  std::ranges::transform(backends, names.begin(), &Backend::name);
  return names;
}

}  // namespace

void WindowOptions::declare(Syntax& syntax) {
  syntax.option(
      "-w,--window", "WINDOW", window_,
      fmt::format("The window library: {} (default: the first)", fmt::join(namesOf(windowBackends()), ", ")));
  syntax.option(
      "-a,--audio", "AUDIO", audio_,
      fmt::format("The audio library: {} (default: the first)", fmt::join(namesOf(audioBackends()), ", ")));
  syntax.flag("--fullscreen", fullscreen_, "Fill the screen; Alt+Enter switches during play");
}

void WindowOptions::check() const {
  window();
  audio();
}

WindowBackend WindowOptions::window() const {
  if (windowBackends().empty()) {
    throw Error("this build has no window library; install SDL2, SFML, GLFW or raylib and build again");
  }
  if (const auto named = findWindowBackend(window_.value_or(""))) return *named;
  return windowBackends()[chooseBackend("window library", window_, namesOf(windowBackends()))];
}

AudioBackend WindowOptions::audio() const {
  return audioBackends()[chooseBackend("audio library", audio_, namesOf(audioBackends()))];
}

std::unique_ptr<Window> WindowOptions::openWindow(WindowSettings settings) const {
  settings.fullscreen |= fullscreen_;
  catchSignals();
  return window().open(settings);
}

Speaker WindowOptions::openSpeaker(const Game& game) const {
  try {
    return {game.sounds(), audio()};
  } catch (const Error& error) {
    reportNote(fmt::format("playing without sound: {}", error.what()));
    return {};
  }
}

}  // namespace xge::cli
