#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <thread>

#include "program.hpp"
#include "timing.hpp"
#include "window.hpp"
#include "xge/painter.hpp"
#include "xge/stepper.hpp"
#include "xge/window.hpp"

// Last, as it defines macros with common names.
#include <X11/Xutil.h>

namespace xge::bench {
namespace {

/// A pixel of the screen that is not black once a game's window, which opens in the middle, shows its
/// picture.
class Telltale {
public:
  Telltale(Display& display, const Game& game) : display_(display) {
    World world = game.start(0);
    Picture first;
    render(Painter().draw(world), first);
    const auto lit =
        std::ranges::find_if(first.pixels, [](Color each) { return each.r + each.g + each.b > 9; });
    const auto place = static_cast<int>(lit - first.pixels.begin());
    const int spareWidth = XDisplayWidth(&display, 0) - first.width;
    const int spareHeight = XDisplayHeight(&display, 0) - first.height;
    if (spareWidth < 0 || spareHeight < 0) throw Error("the screen is too small for a game's window");
    x_ = spareWidth / 2 + place % first.width;
    y_ = spareHeight / 2 + place / first.width;
  }

  void waitUntil(bool isLit) const {
    for (int tries = 0; isBlack() == isLit; ++tries) {
      if (tries == 5000) throw Error("the screen did not change; it must be black, with no window manager");
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

private:
  bool isBlack() const {
    XImage* const image =
        XGetImage(&display_, XDefaultRootWindow(&display_), x_, y_, 1, 1, AllPlanes, ZPixmap);
    const bool black = (XGetPixel(image, 0, 0) & 0xFFFFFFU) == 0;
    XDestroyImage(image);
    return black;
  }

  Display& display_;
  int x_ = 0;
  int y_ = 0;
};

std::unique_ptr<Display, int (*)(Display*)> openDisplay() { return {XOpenDisplay(nullptr), XCloseDisplay}; }

}  // namespace

bool hasDisplay() { return openDisplay() != nullptr; }

std::vector<double> secondsToFirstFrame(const std::filesystem::path& game, std::size_t launches,
                                        std::string_view window) {
  const auto display = openDisplay();
  if (!display) throw Error("the display has closed");
  const Telltale telltale(*display, loaded(loadGame(game)));
  std::vector<double> seconds(launches);
  for (double& each : seconds) {
    telltale.waitUntil(false);
    const Program program({"play", game, "--seed", "0", "--window", std::string(window)});
    telltale.waitUntil(true);
    each = program.secondsSinceLaunch();
  }
  return seconds;
}

void timeFirstFrames() {
  if (!hasDisplay()) return fmt::print("The table 'launch' needs a display.\n");
  fmt::print("| game | ms from launch to its first frame | slowest |\n|---|---|---|\n");
  for (const std::filesystem::path& file : gamesIn("../games")) {
    const std::vector<double> seconds = secondsToFirstFrame(file, 5);
    fmt::print("| {} | {:.0f} | {:.0f} |\n", file.stem().string(), 1e3 * median(seconds),
               1e3 * std::ranges::max(seconds));
    std::fflush(stdout);
  }
  fmt::print("\n| window | ms from launch to Pong's first frame |\n|---|---|\n");
  for (const WindowBackend& backend : windowBackends()) {
    fmt::print("| {} | {:.0f} |\n", backend.name,
               1e3 * median(secondsToFirstFrame(inBenchFolder("../games/pong.xml"), 9, backend.name)));
  }
}

}  // namespace xge::bench
