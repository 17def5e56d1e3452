#include "xge/audio.hpp"
#include "xge/window.hpp"

#ifdef XGE_HAS_SDL2
#include "platform/sdl2/audio.hpp"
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

std::vector<AudioBackend> audioBackends() {
  return {
#ifdef XGE_HAS_SDL2
      {"sdl2", sdl2::openAudio},
#endif
      {"none"},
  };
}

}  // namespace xge
