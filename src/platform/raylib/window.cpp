#include <raylib.h>
#include <rlgl.h>

#include <cstdio>

#include "platform/raylib/input.hpp"
#include "platform/window/gl.hpp"

namespace xge::raylib {
namespace {

/// raylib's first complaint, as the reason for a failure.
std::string complaint;

/// Besides printing nothing, this keeps raylib from ending the program.
void keepComplaint(int /*level*/, const char* format, va_list arguments) {
  std::array<char, 256> text{};
  std::vsnprintf(text.data(), text.size(), format, arguments);
  if (complaint.empty() || std::string_view(text.data()).ends_with("initialize GLFW")) {
    complaint = text.data();
  }
}

struct Raylib {
  Raylib(const char* title, Size size) {
    complaint.clear();
    SetTraceLogLevel(LOG_WARNING);
    SetTraceLogCallback(keepComplaint);
    // Without the last, polling would wait for as long as the window is minimised.
    SetConfigFlags(FLAG_WINDOW_HIDDEN | FLAG_WINDOW_RESIZABLE | FLAG_WINDOW_ALWAYS_RUN);
    InitWindow(size.width, size.height, title);
    if (IsWindowReady()) return;
    throw std::runtime_error(
        complaint.ends_with("initialize GLFW") ? noDisplay : "raylib could not make a window: " + complaint);
  }
  Raylib(const Raylib&) = delete;
  Raylib& operator=(const Raylib&) = delete;
  ~Raylib() {
    // raylib would give these to its next window.
    ClearWindowState(FLAG_VSYNC_HINT | FLAG_BORDERLESS_WINDOWED_MODE | FLAG_WINDOW_UNFOCUSED |
                     FLAG_WINDOW_MINIMIZED | FLAG_WINDOW_MAXIMIZED);
    CloseWindow();
  }
};

struct RaylibTexture final : Texture {
  explicit RaylibTexture(Size size) : id(rlLoadTexture(nullptr, size.width, size.height, format, 1)) {
    if (id == 0) throw std::runtime_error("raylib could not make a texture: " + complaint);
  }
  ~RaylibTexture() override { rlUnloadTexture(id); }

  void update(const ScreenArea& area, const Color* pixels) override {
    rlUpdateTexture(id, area.x, area.y, area.width, area.height, format, pixels);
  }

  static constexpr int format = PIXELFORMAT_UNCOMPRESSED_R8G8B8A8;
  unsigned id;
};

class RaylibWindow final : public NativeWindow {
public:
  RaylibWindow(std::string title, Size size) : title_(std::move(title)), raylib_(title_.c_str(), size) {
    // The canvas has its top row first, which turns every quad over.
    rlDisableBackfaceCulling();
  }

  void poll(Listener& listener) override { input_.poll(listener); }

  Size pixelSize() override { return {GetRenderWidth(), GetRenderHeight()}; }
  Size size() override { return {GetScreenWidth(), GetScreenHeight()}; }
  Size screenSize() override {
    return {GetMonitorWidth(GetCurrentMonitor()), GetMonitorHeight(GetCurrentMonitor())};
  }

  void showWindowed(Size size) override {
    const Size screen = screenSize();
    const Vector2 corner = GetMonitorPosition(GetCurrentMonitor());
    ClearWindowState(FLAG_BORDERLESS_WINDOWED_MODE);
    resize(size);
    SetWindowPosition(static_cast<int>(corner.x) + (screen.width - size.width) / 2,
                      static_cast<int>(corner.y) + (screen.height - size.height) / 2);
    ClearWindowState(FLAG_WINDOW_HIDDEN);
  }

  void showFullscreen() override {
    ClearWindowState(FLAG_WINDOW_HIDDEN);
    SetWindowState(FLAG_BORDERLESS_WINDOWED_MODE);
  }

  void resize(Size size) override { SetWindowSize(size.width, size.height); }
  void setTitle(const std::string& title) override { SetWindowTitle((title_ = title).c_str()); }
  void setWaitsForScreen(bool waits) override {
    (waits ? SetWindowState : ClearWindowState)(FLAG_VSYNC_HINT);
  }

  int largestTexture() override { return largestGlTexture(); }
  std::string rasteriser() override { return glRasteriser(); }

  void showPixels(const Picture& pixels, const Framing& placement) override {
    canvas_.fill(pixels);
    showCanvas(placement);
  }

  std::unique_ptr<Texture> makeTexture(Size size) override { return std::make_unique<RaylibTexture>(size); }

  void beginCanvas(Size size) override {
    canvas_.begin(size);
    rlViewport(0, 0, size.width, size.height);
    rlMatrixMode(RL_PROJECTION);
    rlLoadIdentity();
    rlOrtho(0, size.width, 0, size.height, 0, 1);
    rlMatrixMode(RL_MODELVIEW);
  }

  void drawQuads(const Texture* texture, std::span<const Vertex> corners) override {
    rlSetTexture(texture ? static_cast<const RaylibTexture*>(texture)->id : rlGetTextureIdDefault());
    rlBegin(RL_QUADS);
    for (const auto& [x, y, color, u, v] : corners) {
      rlColor4ub(color.r, color.g, color.b, color.a);
      rlTexCoord2f(u, v);
      rlVertex2f(x, y);
    }
    rlEnd();
    rlDrawRenderBatchActive();
  }

  /// Not `EndDrawing`, which would also poll, and save a screenshot when F12 is pressed.
  void showCanvas(const Framing& placement) override {
    canvas_.copyToWindow(placement);
    SwapScreenBuffer();
  }

private:
  std::string title_;  ///< raylib keeps a pointer to it.
  Raylib raylib_;
  Input input_;
  GlCanvas canvas_{rlGetProcAddress};
};

}  // namespace

XGE_MODULE_ENTRY NativeWindow* xgeMakeWindow(const std::string& title, Size size) {
  return new RaylibWindow(title, size);
}

}  // namespace xge::raylib
