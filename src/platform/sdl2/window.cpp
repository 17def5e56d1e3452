#include "platform/sdl2/window.hpp"

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

#include <algorithm>
#include <limits>
#include <optional>

#include "base/utf8.hpp"
#include "picture/pixels.hpp"
#include "platform/sdl2/gamepads.hpp"
#include "platform/sdl2/video.hpp"
#include "platform/window/gl_canvas.hpp"

namespace xge::sdl2 {
namespace {

using Kind = WindowEvent::Kind;

struct SdlTexture final : Texture {
  void update(const ScreenArea& area, const Color* pixels) override {
    const SDL_Rect place{area.x, area.y, area.width, area.height};
    SDL_UpdateTexture(handle.get(), &place, pixels, area.width * static_cast<int>(sizeof(Color)));
  }

  Handle<SDL_Texture> handle;
};

class SdlWindow final : public NativeWindow {
public:
  SdlWindow(const std::string& title, Size size) {
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window_ = own(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                   size.height, flags),
                  "a window");
    // SDL turns this off if a renderer is named.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    renderer_ = own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE), "a renderer");
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_GetRendererInfo(renderer_.get(), &info_);
    if (std::string_view(info_.name) == "opengl" && SDL_GL_ExtensionSupported("GL_ARB_framebuffer_object")) {
      glContext_ = SDL_GL_GetCurrentContext();
    }
  }
  SdlWindow(const SdlWindow&) = delete;
  SdlWindow& operator=(const SdlWindow&) = delete;
  /// The canvas is freed in whichever context is current.
  ~SdlWindow() override {
    if (glCanvas_) SDL_GL_MakeCurrent(window_.get(), glContext_);
  }

  void poll(Listener& listener) override {
    SDL_PumpEvents();
    for (const auto& [first, last] :
         {std::pair<Uint32, Uint32>(SDL_FIRSTEVENT, firstPadEvent - 1), {lastPadEvent + 1, SDL_LASTEVENT}}) {
      for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, first, last) > 0;) tell(event, listener);
    }
  }

  Size pixelSize() override {
    Size pixels;
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.width, &pixels.height);
    return pixels;
  }

  Size size() override {
    Size units;
    SDL_GetWindowSize(window_.get(), &units.width, &units.height);
    return units;
  }

  Size screenSize() override {
    SDL_Rect screen{};
    SDL_GetDisplayUsableBounds(display(), &screen);
    return {screen.w, screen.h};
  }

  void showWindowed(Size size) override {
    const auto middle = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display()));
    SDL_SetWindowFullscreen(window_.get(), 0);
    place({middle, middle, size.width, size.height});
    SDL_ShowWindow(window_.get());
  }

  /// The window is also sized by hand, since SDL leaves that to a window manager and there may be none.
  void showFullscreen() override {
    if (SDL_Rect screen; SDL_GetDisplayBounds(display(), &screen) == 0) place(screen);
    SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowWindow(window_.get());
  }

  void resize(Size size) override { SDL_SetWindowSize(window_.get(), size.width, size.height); }
  void setTitle(const std::string& title) override { SDL_SetWindowTitle(window_.get(), title.c_str()); }
  void setWaitsForScreen(bool waits) override { SDL_RenderSetVSync(renderer_.get(), waits ? 1 : 0); }
  void setTakesText(bool takes) override { takes ? SDL_StartTextInput() : SDL_StopTextInput(); }

  int largestTexture() override {
    const int limit = std::min(info_.max_texture_width, info_.max_texture_height);
    return limit > 0 ? limit : std::numeric_limits<int>::max();
  }

  std::string rasteriser() override {
    if (!std::string_view(info_.name).starts_with("opengl")) return info_.name;
    const auto ask = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
    const GLubyte* const answer = ask == nullptr ? nullptr : ask(GL_RENDERER);
    return answer == nullptr ? "" : reinterpret_cast<const char*>(answer);
  }

  void showPixels(const Picture& pixels, const Framing& placement) override {
    if (glContext_ != nullptr) return showThroughOpenGl(pixels, placement);
    prepareCanvas({pixels.width, pixels.height}, SDL_TEXTUREACCESS_STREAMING);
    void* rows = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(canvas_.get(), nullptr, &rows, &pitch) != 0) return;
    for (int y = 0; y < pixels.height; ++y) {
      void* const row = static_cast<std::byte*>(rows) + std::ptrdiff_t{y} * pitch;
      toScreenOrder({rowOf(pixels, y), rowOf(pixels, y) + pixels.width}, static_cast<std::uint32_t*>(row));
    }
    SDL_UnlockTexture(canvas_.get());
    showCanvas(placement);
  }

  std::unique_ptr<Texture> makeTexture(Size size) override {
    auto texture = std::make_unique<SdlTexture>();
    texture->handle = create(size, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC);
    SDL_SetTextureBlendMode(texture->handle.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture->handle.get(), SDL_ScaleModeNearest);
    return texture;
  }

  void beginCanvas(Size size) override {
    prepareCanvas(size, SDL_TEXTUREACCESS_TARGET);
    SDL_SetRenderTarget(renderer_.get(), canvas_.get());
  }

  void drawQuads(const Texture* texture, std::span<const Vertex> corners) override {
    const auto count = static_cast<int>(corners.size());
    SDL_RenderGeometryRaw(
        renderer_.get(), texture ? static_cast<const SdlTexture*>(texture)->handle.get() : nullptr,
        &corners[0].x, sizeof(Vertex), reinterpret_cast<const SDL_Color*>(&corners[0].color), sizeof(Vertex),
        &corners[0].u, sizeof(Vertex), count, triangleCorners.data(), count / 4 * 6,
        sizeof triangleCorners[0]);
  }

  void showCanvas(const Framing& placement) override {
    SDL_SetRenderTarget(renderer_.get(), nullptr);
    SDL_SetTextureScaleMode(canvas_.get(), placement.isSmooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    const SDL_Rect area{placement.area.x, placement.area.y, placement.area.width, placement.area.height};
    if (placement.hasBars()) SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), canvas_.get(), nullptr, &area);
    SDL_RenderPresent(renderer_.get());
  }

private:
  int display() const { return SDL_GetWindowDisplayIndex(window_.get()); }

  void place(const SDL_Rect& area) {
    SDL_SetWindowSize(window_.get(), area.w, area.h);
    SDL_SetWindowPosition(window_.get(), area.x, area.y);
  }

  Handle<SDL_Texture> create(Size size, Uint32 format, int access) {
    return own(SDL_CreateTexture(renderer_.get(), format, access, size.width, size.height), "a texture");
  }

  void prepareCanvas(Size size, int access) {
    Size itsSize;
    int itsAccess = 0;
    if (canvas_) SDL_QueryTexture(canvas_.get(), nullptr, &itsAccess, &itsSize.width, &itsSize.height);
    if (itsSize != size || itsAccess != access) canvas_ = create(size, SDL_PIXELFORMAT_RGB888, access);
  }

  /// SDL would draw a textured quad, which a software OpenGL is slow at.
  void showThroughOpenGl(const Picture& pixels, const Framing& placement) {
    SDL_RenderFlush(renderer_.get());
    SDL_GL_MakeCurrent(window_.get(), glContext_);
    if (!glCanvas_) glCanvas_.emplace(SDL_GL_GetProcAddress);
    glCanvas_->fill(pixels);
    glCanvas_->copyToWindow(placement);
    SDL_RenderPresent(renderer_.get());
  }

  void tell(const SDL_Event& event, Listener& listener) {
    switch (event.type) {
      case SDL_QUIT: return listener.note(Kind::closed);
      case SDL_KEYDOWN:
      case SDL_KEYUP:
        if (event.key.repeat != 0) return;
        return listener.key(keyNames_[event.key.keysym.scancode], event.type == SDL_KEYDOWN,
                            (event.key.keysym.mod & KMOD_ALT) != 0);
      case SDL_TEXTINPUT:
        for (std::string_view text = event.text.text; !text.empty();) listener.type(takeCharacter(text).code);
        return;
      case SDL_MOUSEMOTION: return pointTo(event.motion.x, event.motion.y, listener);
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        pointTo(event.button.x, event.button.y, listener);
        return listener.key(buttonNames_[event.button.button], event.type == SDL_MOUSEBUTTONDOWN, false);
      case SDL_RENDER_DEVICE_RESET: canvas_.reset(); return listener.forgetTextures();
      case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) return listener.note(Kind::focusGained);
        return listener.note(event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ? Kind::focusLost
                                                                              : Kind::needsDrawing);
      default: return;
    }
  }

  /// The place is in the window's units, and stands for the middle of one.
  void pointTo(int x, int y, Listener& listener) {
    const Size units = size();
    const Size pixels = pixelSize();
    listener.pointTo((x + 0.5) * pixels.width / units.width, (y + 0.5) * pixels.height / units.height);
  }

  Video video_;
  Handle<SDL_Window> window_;
  Handle<SDL_Renderer> renderer_;
  SDL_RendererInfo info_{};
  Handle<SDL_Texture> canvas_;
  SDL_GLContext glContext_ = nullptr;  ///< The renderer's, if a `GlCanvas` can work in it.
  std::optional<GlCanvas> glCanvas_;
  std::map<SDL_Scancode, std::string_view> keyNames_ = keyNames();
  std::map<int, std::string_view> buttonNames_{{SDL_BUTTON_LEFT, "mouse.left"},
                                               {SDL_BUTTON_RIGHT, "mouse.right"},
                                               {SDL_BUTTON_MIDDLE, "mouse.middle"}};
};

}  // namespace

NativeWindow* makeWindow(const std::string& title, Size size) { return new SdlWindow(title, size); }

}  // namespace xge::sdl2
