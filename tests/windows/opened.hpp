#pragma once

#include <clocale>
#include <cstdlib>
#include <utility>

#include "cli/playing.hpp"
#include "support/any_frames.hpp"

namespace xge::test {

/// Windows that this process opens itself.
class Opened : public testing::Test, public AnyFrames {
public:
  Opened() {
    setenv("DISPLAY", screen().setting().substr(std::size("DISPLAY")).c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_RENDER_DRIVER", "opengl", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    drawAs("");
  }

  /// One for all the tests, since libraries remember things about a display.
  static const VirtualScreen& screen() {
    static const VirtualScreen only;
    return only;
  }

  static void drawAs(const char* way) { setenv("XGE_DRAW", way, 1); }

  void open(const std::string& backend) {
    window.reset();
    heard_.clear();
    // GLFW sets the locale, and in UTF-8 SDL stores a title in a form that xdotool cannot search.
    std::setlocale(LC_CTYPE, "C");
    window = findWindowBackend(backend).value().open(settings);
    id = screen().focus(settings.title);
  }

  bool comesToShow(const DrawList& frame) {
    const Picture wanted = rendered(frame);
    return eventually([&] {
      listen();
      window->draw(frame);
      return screen().capture(id).pixels == wanted.pixels;
    });
  }

  /// The keys since the last call, such as "+a -a", once they end in `last`.
  std::string keysUntil(std::string_view last) {
    eventually([&] { return listen(), heard_.ends_with(last); });
    return std::exchange(heard_, {});
  }

  void listen() {
    using enum WindowEvent::Kind;
    for (const WindowEvent& event : window->poll()) {
      if (event.kind == focusGained || event.kind == focusLost) hasFocus = event.kind == focusGained;
      if (event.kind == closed) heard_ += "closed";
      if (event.kind != keyDown && event.kind != keyUp) continue;
      heard_.append(heard_.empty() ? "" : " ")
          .append(event.kind == keyDown ? "+" : "-")
          .append(nameOf(event.control));
    }
  }

  WindowSettings settings{.title = "Opened", .width = width, .height = height, .framerate = 60};
  std::unique_ptr<Window> window;
  std::string id;
  bool hasFocus = false;

private:
  std::string heard_;
};

/// Its tests run in each window of the build, which starts with the focus.
class EachWindow : public Opened, public testing::WithParamInterface<std::string> {
public:
  EachWindow() {
    open(GetParam());
    EXPECT_TRUE(eventually([&] { return listen(), hasFocus; }));
  }
};

}  // namespace xge::test
