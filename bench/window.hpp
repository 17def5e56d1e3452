#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace xge::bench {

bool hasDisplay();

// These need an X display with no window manager, as `xvfb-run -s '-noreset -screen 0 1920x1080x24'` gives.

/// From launching each shipped game until its picture is on the screen.
void timeFirstFrames();
/// 20,000 moving sprites in each window, and in SDL's beside one `SDL_RenderCopy` call a sprite.
void timeWindow();

/// Elapsed, for each launch.
std::vector<double> secondsToFirstFrame(const std::filesystem::path& game, std::size_t launches,
                                        std::string_view window = "sdl2");

constexpr std::array<const char*, 2> spriteRenderers{"software", "opengl"};
/// A frame in our window, and with a call a sprite.
std::array<double, 2> secondsForSprites(const char* renderer, int pictures);
/// With its version.
std::string sdlTitle();

}  // namespace xge::bench
