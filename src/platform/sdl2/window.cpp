#include "platform/sdl2/window.hpp"

#include <map>
#include <optional>
#include <utility>

#include "platform/letterbox.hpp"
#include "platform/sdl2/canvas.hpp"
#include "platform/sdl2/gamepads.hpp"
#include "platform/sdl2/graphics.hpp"

namespace xge::sdl2 {
namespace {

using Kind = WindowEvent::Kind;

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

std::map<SDL_Scancode, Control> controlsByScancode() {
  std::map<SDL_Scancode, Control> controls{{SDL_SCANCODE_KP_ENTER, findControl("enter").value()}};
  for (const std::string_view name : controlNames()) controls[scancodeOf(name)] = findControl(name).value();
  controls.erase(SDL_SCANCODE_UNKNOWN);
  return controls;
}

class Video {
public:
  Video() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
      throw Error(std::string("there is no display to open a window on: ") + SDL_GetError());
    }
    // With no display SDL picks a driver that shows nothing, and the game would seem to hang.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* const wanted = SDL_GetHint("SDL_VIDEODRIVER");
    const bool showsNothing = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    if (showsNothing && (wanted == nullptr || *wanted == '\0')) {
      SDL_QuitSubSystem(SDL_INIT_VIDEO);
      throw Error("there is no display to open a window on; 'xge sim' plays a game without one");
    }
    // Text input would let an input method swallow keys.
    SDL_StopTextInput();
    avoidNeedlessOpenGl();
    // Sound and gamepads keep the queue alive, with what an earlier window left in it.
    SDL_FlushEvents(SDL_FIRSTEVENT, firstPadEvent - 1);
  }
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
};

ScreenArea sizeOn(int display, const WindowSettings& settings) {
  SDL_Rect screen{0, 0, settings.width, settings.height};
  SDL_GetDisplayUsableBounds(display, &screen);
  return shrunkToFit(settings.width, settings.height, screen.w, screen.h);
}

Handle<SDL_Window> createWindow(const WindowSettings& settings) {
  const ScreenArea area = sizeOn(0, settings);
  const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  return own(SDL_CreateWindow(settings.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              area.width, area.height, flags),
             "a window");
}

class SdlWindow : public Window {
public:
  explicit SdlWindow(const WindowSettings& settings)
      : window_(createWindow(settings)), canvas_(*window_, settings.framerate != 0), settings_(settings) {
    if (settings.fullscreen) switchFullscreen();
    // Only now, as choosing a renderer may replace the window, which would flash on the screen.
    SDL_ShowWindow(window_.get());
  }

  std::vector<WindowEvent> poll() override {
    SDL_PumpEvents();
    handleEvents(SDL_FIRSTEVENT, firstPadEvent - 1);
    handleEvents(lastPadEvent + 1, SDL_LASTEVENT);
    return std::exchange(events_, {});
  }

  void draw(const DrawList& frame) override { canvas_.show(frame); }

  void follow(const WindowSettings& settings) override {
    const WindowSettings last = std::exchange(settings_, settings);
    if (settings.title != last.title) SDL_SetWindowTitle(window_.get(), settings.title.c_str());
    if ((settings.framerate == 0) != (last.framerate == 0)) {
      canvas_.setWaitsForScreen(settings.framerate != 0);
    }
    if (settings.width != last.width || settings.height != last.height) resize();
    if (settings.fullscreen != last.fullscreen && settings.fullscreen != windowed_.has_value()) {
      switchFullscreen();
    }
  }

private:
  void handleEvents(Uint32 first, Uint32 last) {
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, first, last) > 0;) handle(event);
  }

  void resize() {
    const ScreenArea area = sizeOn(SDL_GetWindowDisplayIndex(window_.get()), settings_);
    if (!windowed_) return SDL_SetWindowSize(window_.get(), area.width, area.height);
    windowed_->w = area.width;
    windowed_->h = area.height;
  }

  void handle(const SDL_Event& event) {
    switch (event.type) {
      case SDL_QUIT: events_.push_back({Kind::closed}); break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: handleKey(event.key); break;
      case SDL_MOUSEMOTION: pointTo({event.motion.x, event.motion.y}); break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP: handleButton(event.button); break;
      case SDL_RENDER_DEVICE_RESET:
        canvas_.forgetTextures();
        events_.push_back({Kind::needsDrawing});
        break;
      case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) events_.push_back({Kind::focusGained});
        events_.push_back(
            {event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ? Kind::focusLost : Kind::needsDrawing});
        break;
      default: break;
    }
  }

  void handleKey(const SDL_KeyboardEvent& key) {
    if (key.repeat != 0) return;
    const bool isDown = key.state == SDL_PRESSED;
    if (isDown && key.keysym.scancode == SDL_SCANCODE_RETURN && (key.keysym.mod & KMOD_ALT) != 0) {
      return switchFullscreen();
    }
    const auto found = controls_.find(key.keysym.scancode);
    if (found != controls_.end()) events_.push_back({isDown ? Kind::keyDown : Kind::keyUp, found->second});
  }

  void handleButton(const SDL_MouseButtonEvent& button) {
    static const std::map<int, std::string_view> names{{SDL_BUTTON_LEFT, "mouse.left"},
                                                       {SDL_BUTTON_RIGHT, "mouse.right"},
                                                       {SDL_BUTTON_MIDDLE, "mouse.middle"}};
    const auto found = names.find(button.button);
    if (found == names.end()) return;
    pointTo({button.x, button.y});
    events_.push_back(
        {button.state == SDL_PRESSED ? Kind::keyDown : Kind::keyUp, findControl(found->second).value()});
  }

  /// `place` is in the window's units, and stands for the middle of one.
  void pointTo(SDL_Point place) {
    SDL_Point units{};
    SDL_GetWindowSize(window_.get(), &units.x, &units.y);
    const SDL_Point room = canvas_.outputSize();
    const GamePixel pixel = pixelAt((place.x + 0.5) * room.x / units.x, (place.y + 0.5) * room.y / units.y,
                                    letterbox(settings_.width, settings_.height, room.x, room.y),
                                    settings_.width, settings_.height);
    events_.push_back({.kind = Kind::pointerMoved, .place = pixel});
  }

  /// The window is also sized by hand, since SDL leaves that to a window manager and there may be none.
  void switchFullscreen() {
    SDL_Window* const window = window_.get();
    if (windowed_) {
      SDL_SetWindowFullscreen(window, 0);
      place(*windowed_);
      windowed_.reset();
      return;
    }
    const int display = SDL_GetWindowDisplayIndex(window);
    const auto middle = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    windowed_ = SDL_Rect{middle, middle, 0, 0};
    SDL_GetWindowSize(window, &windowed_->w, &windowed_->h);
    if (SDL_Rect screen; SDL_GetDisplayBounds(display, &screen) == 0) place(screen);
    SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
  }

  void place(const SDL_Rect& area) {
    SDL_SetWindowSize(window_.get(), area.w, area.h);
    SDL_SetWindowPosition(window_.get(), area.x, area.y);
  }

  Video video_;
  Handle<SDL_Window> window_;
  Canvas canvas_;
  WindowSettings settings_;
  std::vector<WindowEvent> events_;
  std::optional<SDL_Rect> windowed_;  ///< While fullscreen, the place to go back to.
  std::map<SDL_Scancode, Control> controls_ = controlsByScancode();
};

}  // namespace

std::unique_ptr<Window> openWindow(const WindowSettings& settings) {
  return std::make_unique<SdlWindow>(settings);
}

}  // namespace xge::sdl2
