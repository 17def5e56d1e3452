#pragma once

#include <algorithm>
#include <csignal>

#include "cli/screen.hpp"
#include "cli/workspace.hpp"
#include "xge/window.hpp"

namespace xge::test {

constexpr Color black{0, 0, 0, 255};
constexpr Color red{255, 0, 0, 255};
constexpr Color green{0, 255, 0, 255};
constexpr Color background{0x20, 0x30, 0x40, 255};

/// Renderers round blended colours differently.
inline bool looksLike(Color a, Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 3;
}

/// The real program, in a window on a screen of its own.
class Playing : public Workspace {
public:
  Playing() { writeGame("walk.xml"); }

  Words onScreen(Words words) const {
    // The graphics drivers leak, and are unloaded before the leaks could be told from ours.
    words.insert(words.begin(),
                 {screen.setting(), "ASAN_OPTIONS=detect_leaks=0", "SDL_RENDER_DRIVER=" + renderer,
                  "XGE_DRAW=" + wayToDraw, dataSetting(), XGE_PROGRAM});
    if (!backend.empty()) words.push_back("-w" + backend);
    return words;
  }

  void start(const Words& words) {
    game.emplace(onScreen(words), folder.path());
    window = screen.focus("Walk");
  }

  bool comesToShow(int x, int y, Color color) const {
    return eventually([&] {
      const Picture seen = screen.capture(window);
      return x < seen.width && y < seen.height && looksLike(seen.pixels[y * seen.width + x], color);
    });
  }

  Outcome stop(int signal = SIGINT) {
    game->signal(signal);
    return game->wait();
  }

  VirtualScreen screen;
  std::string backend;
  std::string renderer = "opengl";
  std::string wayToDraw;
  std::optional<Process> game;
  std::string window;
};

/// Its tests run in each window of the build.
class InEveryWindow : public Playing, public testing::WithParamInterface<std::string> {
public:
  InEveryWindow() { backend = GetParam(); }
};

inline auto everyWindow() {
  std::vector<std::string> names;
  for (const WindowBackend& backend : windowBackends()) names.emplace_back(backend.name);
  return testing::ValuesIn(names);
}

inline std::string namedByWindow(const testing::TestParamInfo<std::string>& info) { return info.param; }

}  // namespace xge::test
