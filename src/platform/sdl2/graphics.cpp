#include "platform/sdl2/graphics.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

#include "base/spelling.hpp"

namespace xge::sdl2 {
namespace {

bool mayHaveGraphicsDevice() {
#ifdef __linux__
  // Those of the kernel's own drivers, NVIDIA's, Windows' subsystem for Linux and the makers of ARM boards.
  constexpr std::array devices{"/dev/dri",   "/dev/nvidiactl", "/dev/nvmap",   "/dev/dxg",  "/dev/mali",
                               "/dev/mali0", "/dev/kgsl-3d0",  "/dev/galcore", "/dev/vchiq"};
  return std::ranges::any_of(devices, [](const char* device) {
    std::error_code ignored;
    return std::filesystem::exists(device, ignored);
  });
#else
  return true;
#endif
}

/// The renderer's context is current, as it has just been made.
bool isOpenGlInSoftware() {
  const auto ask = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
  const GLubyte* const answer = ask == nullptr ? nullptr : ask(GL_RENDERER);
  const std::string name = answer == nullptr ? "" : lowerCase(reinterpret_cast<const char*>(answer));
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "swiftshader", "software"},
                             [&](const char* word) { return name.find(word) != std::string::npos; });
}

}  // namespace

void avoidNeedlessOpenGl() {
  // Wayland cannot show pixels without it.
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" || mayHaveGraphicsDevice()) return;
  SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
}

bool prefersPixels(SDL_Renderer& renderer) {
  if (const char* const wanted = SDL_getenv("XGE_DRAW"); wanted != nullptr && *wanted != '\0') {
    const std::string way = lowerCase(wanted);
    if (way == "pixels" || way == "triangles") return way == "pixels";
    throw Error("XGE_DRAW must be 'pixels' or 'triangles', not " + inQuotes(wanted));
  }
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(&renderer, &info);
  return (info.flags & SDL_RENDERER_SOFTWARE) != 0 ||
         (std::string_view(info.name).starts_with("opengl") && isOpenGlInSoftware());
}

}  // namespace xge::sdl2
