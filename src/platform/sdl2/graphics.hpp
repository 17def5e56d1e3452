#pragma once

#include "platform/sdl2/handles.hpp"

namespace xge::sdl2 {

/// Call once video has started, before a window is made. On a machine with no graphics device it keeps SDL
/// from loading an OpenGL that runs in software, which takes longer than all the rest of starting a game.
void avoidNeedlessOpenGl();

/// Whether the renderer's triangles would be drawn by the processor, unless XGE_DRAW says which way to draw.
/// Throws `Error` if that names no way.
bool prefersPixels(SDL_Renderer& renderer);

}  // namespace xge::sdl2
