#include <functional>
#include <utility>

#include "platform/window/gl.hpp"
#include "platform/window/glfw_names.hpp"
#include "platform/window/native_window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace xge {
namespace {

using Kind = WindowEvent::Kind;

struct Glfw {
  Glfw() {
    if (glfwInit() == GLFW_FALSE) throw std::runtime_error(noDisplay);
  }
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
  /// It closes the window too.
  ~Glfw() { glfwTerminate(); }
};

GLFWwindow* createWindow(const std::string& title, Size size) {
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
  GLFWwindow* const window = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
  if (window == nullptr) {
    const char* why = nullptr;
    glfwGetError(&why);
    throw std::runtime_error(std::string("GLFW could not make an OpenGL window: ") +
                             (why ? why : "it gives no reason"));
  }
  glfwMakeContextCurrent(window);
  return window;
}

struct GlTexture final : Texture {
  explicit GlTexture(Size size) {
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  ~GlTexture() override { glDeleteTextures(1, &name); }

  void update(const ScreenArea& area, const Color* pixels) override {
    glBindTexture(GL_TEXTURE_2D, name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    pixels);
  }

  GLuint name = 0;
};

class GlfwWindow final : public NativeWindow {
public:
  GlfwWindow(const std::string& title, Size size) : window_(createWindow(title, size)) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY}) {
      glEnableClientState(array);
    }
    measure();
    listen();
  }

  void poll(Listener& listener) override {
    glfwPollEvents();
    for (const auto& tell : std::exchange(news_, {})) tell(listener);
  }

  Size pixelSize() override { return pixels_; }
  Size size() override { return units_; }

  Size screenSize() override {
    const ScreenArea room = roomOn(monitor());
    return {room.width, room.height};
  }

  void showWindowed(Size size) override {
    const ScreenArea room = roomOn(monitor());
    glfwSetWindowMonitor(window_, nullptr, room.x + (room.width - size.width) / 2,
                         room.y + (room.height - size.height) / 2, size.width, size.height, GLFW_DONT_CARE);
    glfwShowWindow(window_);
    measure();
  }

  void showFullscreen() override {
    GLFWmonitor* const screen = monitor();
    if (const GLFWvidmode* const mode = screen ? glfwGetVideoMode(screen) : nullptr) {
      glfwSetWindowMonitor(window_, screen, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    glfwShowWindow(window_);
    measure();
  }

  void resize(Size size) override { glfwSetWindowSize(window_, size.width, size.height); }
  void setTitle(const std::string& title) override { glfwSetWindowTitle(window_, title.c_str()); }
  void setWaitsForScreen(bool waits) override { glfwSwapInterval(waits ? 1 : 0); }

  int largestTexture() override { return largestGlTexture(); }
  std::string rasteriser() override { return glRasteriser(); }

  void showPixels(const Picture& pixels, const Framing& placement) override {
    canvas_.fill(pixels);
    showCanvas(placement);
  }

  std::unique_ptr<Texture> makeTexture(Size size) override { return std::make_unique<GlTexture>(size); }

  void beginCanvas(Size size) override {
    canvas_.begin(size);
    glViewport(0, 0, size.width, size.height);
    glLoadIdentity();
    glOrtho(0, size.width, 0, size.height, -1, 1);
  }

  void drawQuads(const Texture* texture, std::span<const Vertex> corners) override {
    (texture ? glEnable : glDisable)(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, texture ? static_cast<const GlTexture*>(texture)->name : 0);
    glVertexPointer(2, GL_FLOAT, sizeof(Vertex), &corners[0].x);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), &corners[0].color);
    glTexCoordPointer(2, GL_FLOAT, sizeof(Vertex), &corners[0].u);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(corners.size() / 4 * 6), GL_UNSIGNED_SHORT,
                   triangleCorners.data());
  }

  void showCanvas(const Framing& placement) override {
    canvas_.copyToWindow(placement);
    glfwSwapBuffers(window_);
  }

private:
  static GlfwWindow& of(GLFWwindow* window) {
    return *static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window));
  }

  static ScreenArea roomOn(GLFWmonitor* screen) {
    ScreenArea room;
    if (screen != nullptr) glfwGetMonitorWorkarea(screen, &room.x, &room.y, &room.width, &room.height);
    return room;
  }

  /// The one that has the middle of the window, or else the main one.
  GLFWmonitor* monitor() const {
    int x = 0, y = 0, count = 0;
    glfwGetWindowPos(window_, &x, &y);
    x += units_.width / 2;
    y += units_.height / 2;
    GLFWmonitor** const all = glfwGetWindowAttrib(window_, GLFW_VISIBLE) ? glfwGetMonitors(&count) : nullptr;
    for (GLFWmonitor* const each : std::span(all, all + count)) {
      const ScreenArea room = roomOn(each);
      if (x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height) return each;
    }
    return glfwGetPrimaryMonitor();
  }

  /// Each of these questions waits for the display, so the answers are kept.
  void measure() {
    glfwGetWindowSize(window_, &units_.width, &units_.height);
    glfwGetFramebufferSize(window_, &pixels_.width, &pixels_.height);
  }

  void note(Kind kind) {
    news_.emplace_back([=](Listener& listener) { listener.note(kind); });
  }

  void key(const std::string& name, int action, int modifiers) {
    if (action == GLFW_REPEAT) return;
    news_.emplace_back([=](Listener& listener) {
      listener.key(name, action == GLFW_PRESS, (modifiers & GLFW_MOD_ALT) != 0);
    });
  }

  void pointTo(double x, double y) {
    if (units_.width == 0 || units_.height == 0) return;
    x = (std::floor(x) + 0.5) * pixels_.width / units_.width;
    y = (std::floor(y) + 0.5) * pixels_.height / units_.height;
    news_.emplace_back([=](Listener& listener) { listener.pointTo(x, y); });
  }

  void listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { of(window).note(Kind::closed); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { of(window).note(Kind::needsDrawing); });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int has) {
      of(window).note(has ? Kind::focusGained : Kind::focusLost);
    });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) {
      of(window).measure();
      of(window).note(Kind::needsDrawing);
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int, int action, int modifiers) {
      of(window).key(glfwKeyName(key), action, modifiers);
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
      of(window).news_.emplace_back([=](Listener& listener) { listener.type(character); });
    });
    // These also come when the pointer enters, so a button always follows its place.
    glfwSetCursorPosCallback(window_,
                             [](GLFWwindow* window, double x, double y) { of(window).pointTo(x, y); });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
      if (button < std::ssize(glfwButtonNames)) of(window).key(glfwButtonNames[button], action, 0);
    });
  }

  /// GLFW may call back at any time, not only in `poll`.
  std::vector<std::function<void(Listener&)>> news_;
  Glfw glfw_;
  GLFWwindow* window_;
  GlCanvas canvas_{glfwGetProcAddress};
  Size units_;
  Size pixels_;
};

}  // namespace

XGE_MODULE_ENTRY NativeWindow* xgeMakeWindow(const std::string& title, Size size) {
  return new GlfwWindow(title, size);
}

}  // namespace xge
