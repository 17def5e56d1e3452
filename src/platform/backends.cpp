#include "xge/window.hpp"

#ifdef XGE_HAS_SDL2
#include "platform/sdl2/window.hpp"
#endif

namespace xge {

std::vector<WindowBackend> windowBackends() {
  return {
#ifdef XGE_HAS_SDL2
      {"sdl2", sdl2::openWindow},
#endif
  };
}

}  // namespace xge
