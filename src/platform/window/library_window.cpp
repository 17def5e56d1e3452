#include "platform/window/library_window.hpp"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

#include "platform/window/presenter.hpp"

namespace xge {
namespace {

using Kind = WindowEvent::Kind;

/// Each library believes that the current OpenGL context is the one that it last chose, and raylib cannot
/// choose again.
class SoleWindow {
public:
  SoleWindow() {
    if (isTaken().exchange(true)) throw Error("another game window is open, and must be closed first");
  }
  SoleWindow(const SoleWindow&) = delete;
  SoleWindow& operator=(const SoleWindow&) = delete;
  ~SoleWindow() { isTaken() = false; }

private:
  static std::atomic<bool>& isTaken() {
    static std::atomic<bool> taken;
    return taken;
  }
};

/// Turns what a backend throws into `Error`.
template <typename Work>
auto reportingFailure(const Work& work) {
  try {
    return work();
  } catch (const std::runtime_error& error) {
    throw Error(error.what());
  }
}

/// The size to make a window with, before its library can say how large the screen is.
Size firstSize(const WindowSettings& settings) {
  const ScreenArea area = shrunkToFit(settings.width, settings.height, 4096, 4096);
  return {area.width, area.height};
}

class LibraryWindow final : public Window, private Listener {
public:
  LibraryWindow(MakeNativeWindow& make, const WindowSettings& settings)
      : native_(make(settings.title, firstSize(settings))), presenter_(*native_), settings_(settings) {
    if (settings.fullscreen) {
      windowed_ = sizeOnScreen();
      native_->showFullscreen();
    } else {
      native_->showWindowed(sizeOnScreen());
    }
    native_->setWaitsForScreen(settings.framerate != 0);
  }

  std::vector<WindowEvent> poll() override {
    reportingFailure([&] {
      native_->poll(*this);
      // Not while the library is handing out events.
      if (std::exchange(isToSwitch_, false)) switchFullscreen();
    });
    return std::exchange(events_, {});
  }

  void draw(const DrawList& frame) override {
    reportingFailure([&] { presenter_.show(frame, native_->pixelSize()); });
  }

  void follow(const WindowSettings& settings) override {
    const WindowSettings last = std::exchange(settings_, settings);
    if (settings.title != last.title) native_->setTitle(settings.title);
    if ((settings.framerate == 0) != (last.framerate == 0)) {
      native_->setWaitsForScreen(settings.framerate != 0);
    }
    if (settings.width != last.width || settings.height != last.height) resize();
    if (settings.fullscreen != last.fullscreen && settings.fullscreen != windowed_.has_value()) {
      reportingFailure([&] { switchFullscreen(); });
    }
  }

  void reportTyping(bool isOn) override {
    reportsTyping_ = isOn;
    native_->setTakesText(isOn);
  }

private:
  void key(std::string_view name, bool isDown, bool withAlt) override {
    const std::optional<Control> control = findControl(name);
    if (!control) return;
    if (!isDown) {
      if (held_.erase(*control) > 0) events_.push_back({Kind::keyUp, *control});
    } else if (held_.insert(*control).second) {
      const bool switches = withAlt && name == "enter";
      isToSwitch_ = isToSwitch_ != switches;
      if (!switches) events_.push_back({Kind::keyDown, *control});
    }
  }

  void pointTo(double x, double y) override {
    const Size room = native_->pixelSize();
    const ScreenArea area = letterbox(settings_.width, settings_.height, room.width, room.height);
    events_.push_back(
        {.kind = Kind::pointerMoved, .place = pixelAt(x, y, area, settings_.width, settings_.height)});
  }

  void type(char32_t character) override {
    if (reportsTyping_) events_.push_back({.kind = Kind::typed, .character = character});
  }

  void note(Kind kind) override {
    if (kind == Kind::focusLost) held_.clear();
    events_.push_back({kind});
    // Not every library says when a window is uncovered.
    if (kind == Kind::focusGained) events_.push_back({Kind::needsDrawing});
  }

  void forgetTextures() override {
    presenter_.forgetTextures();
    note(Kind::needsDrawing);
  }

  Size sizeOnScreen() {
    const Size screen = native_->screenSize();
    if (screen.width <= 0 || screen.height <= 0) return firstSize(settings_);
    const ScreenArea area = shrunkToFit(settings_.width, settings_.height, screen.width, screen.height);
    return {area.width, area.height};
  }

  void resize() {
    if (!windowed_) return native_->resize(sizeOnScreen());
    windowed_ = sizeOnScreen();
  }

  void switchFullscreen() {
    if (windowed_) {
      native_->showWindowed(*windowed_);
      windowed_.reset();
    } else {
      windowed_ = native_->size();
      native_->showFullscreen();
    }
    note(Kind::needsDrawing);
  }

  SoleWindow sole_;
  std::unique_ptr<NativeWindow> native_;
  Presenter presenter_;
  WindowSettings settings_;
  std::vector<WindowEvent> events_;
  std::set<Control> held_;
  std::optional<Size> windowed_;  ///< While fullscreen, the size to go back to.
  bool isToSwitch_ = false;
  bool reportsTyping_ = false;
};

}  // namespace

std::unique_ptr<Window> openLibraryWindow(MakeNativeWindow& make, const WindowSettings& settings) {
  return reportingFailure([&] { return std::make_unique<LibraryWindow>(make, settings); });
}

}  // namespace xge
