#include "cli/screen.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <stdexcept>

#include "base/spelling.hpp"

namespace xge::test {
namespace {

Words serverCommand(const Words& options) {
  // Without -noreset the server restarts whenever its last client leaves, and refuses the next one.
  Words words{"Xvfb",
              "-displayfd",
              "1",
              "-noreset",
              "-nolisten",
              "tcp",
              "-screen",
              "0",
              std::to_string(VirtualScreen::width) + "x" + std::to_string(VirtualScreen::height) + "x24"};
  words.insert(words.end(), options.begin(), options.end());
  return words;
}

}  // namespace

VirtualScreen::VirtualScreen(const Words& options) : server_(serverCommand(options)) {
  if (!eventually([&] { return server_.outSoFar().ends_with('\n'); })) {
    throw std::runtime_error("Xvfb did not start: " + server_.wait().err);
  }
  name_ = ":" + std::string(trimmed(server_.outSoFar()));
}

std::string VirtualScreen::xdotool(Words words) const {
  words.insert(words.begin(), {setting(), "xdotool"});
  const Outcome outcome = run(words);
  if (outcome.status != 0) throw std::runtime_error("xdotool " + words[2] + " failed: " + outcome.err);
  return std::string(trimmed(outcome.out));
}

std::string VirtualScreen::focus(const std::string& title) const {
  std::string window;
  // A window can vanish while xdotool looks at it, so a search that fails is made again.
  const bool found = eventually([&] {
    window = trimmed(run({setting(), "xdotool", "search", "--onlyvisible", "--name", "^" + title + "$"}).out);
    return !window.empty() && run({setting(), "xdotool", "windowfocus", "--sync", window}).status == 0;
  });
  if (!found) throw std::runtime_error("no window came with the title " + title);
  return window;
}

void VirtualScreen::askToClose(const std::string& window) const {
  Display* const display = XOpenDisplay(name_.c_str());
  if (display == nullptr) throw std::runtime_error("the screen has gone");
  XEvent event{.xclient = {.type = ClientMessage,
                           .window = std::stoul(window),
                           .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                           .format = 32}};
  event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
  XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
  XCloseDisplay(display);
}

Picture VirtualScreen::capture(const std::string& window) const {
  Display* const display = XOpenDisplay(name_.c_str());
  if (display == nullptr) return {};
  const XErrorHandler earlier = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  const ::Window id = std::stoul(window);
  XWindowAttributes size{};
  XGetWindowAttributes(display, id, &size);
  Picture picture;
  if (XImage* const image = XGetImage(display, id, 0, 0, size.width, size.height, AllPlanes, ZPixmap)) {
    picture = {size.width, size.height};
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const auto channel = [pixel = XGetPixel(image, x, y)](unsigned shift) {
          return static_cast<std::uint8_t>(pixel >> shift);
        };
        picture.pixels.push_back({channel(16), channel(8), channel(0), 255});
      }
    }
    XDestroyImage(image);
  }
  XCloseDisplay(display);
  XSetErrorHandler(earlier);
  return picture;
}

}  // namespace xge::test
