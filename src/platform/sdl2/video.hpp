#pragma once

#include <map>
#include <string_view>

#include "platform/sdl2/handles.hpp"

namespace xge::sdl2 {

/// Keeps SDL's video running. Throws `Error` if there is no display.
class Video {
public:
  Video();
  Video(const Video&) = delete;
  Video& operator=(const Video&) = delete;
  ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
};

/// Our name for each key.
std::map<SDL_Scancode, std::string_view> keyNames();

}  // namespace xge::sdl2
