#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "platform/letterbox.hpp"
#include "xge/draw.hpp"

namespace xge {

struct Size {
  int width = 0, height = 0;

  bool operator==(const Size&) const = default;
};

/// A corner of a quad. `u` and `v` are fractions of the texture, from its top left.
struct Vertex {
  float x = 0, y = 0;
  Color color;
  float u = 0, v = 0;
};

/// The most that are drawn in one call: few enough for their corners to stay in the processor's cache.
constexpr int quadsInBatch = 1024;

/// The corners of a batch, taken as triangles.
inline constexpr auto triangleCorners = [] {
  constexpr std::array ofQuad{0, 1, 2, 0, 2, 3};
  std::array<std::uint16_t, 6 * quadsInBatch> all{};
  for (std::size_t at = 0; at < all.size(); ++at) {
    all[at] = static_cast<std::uint16_t>(at / 6 * 4 + ofQuad[at % 6]);
  }
  return all;
}();

/// Where a finished frame goes. The rest of the window is black.
struct Framing {
  Size room;  ///< The whole window, in the screen's pixels.
  ScreenArea area;
  bool isSmooth = false;  ///< Whether to blend neighbouring pixels when scaling.

  bool hasBars() const { return area.width < room.width || area.height < room.height; }
};

/// Pictures are drawn from these, never smoothed.
class Texture {
public:
  virtual ~Texture() = default;
  /// `pixels` fill the area, row by row from the top.
  virtual void update(const ScreenArea& area, const Color* pixels) = 0;
};

/// What a window library draws with. No size that it is given is over `largestTexture()`.
class Graphics {
public:
  virtual ~Graphics() = default;

  virtual int largestTexture() = 0;
  /// OpenGL's name for it, or "software" if the library draws without a graphics card.
  virtual std::string rasteriser() = 0;

  /// One way to show a frame: as pixels that are ready.
  virtual void showPixels(const Picture& pixels, const Framing& placement) = 0;

  // The other: as quads on a hidden canvas, which they will cover.
  virtual std::unique_ptr<Texture> makeTexture(Size size) = 0;
  virtual void beginCanvas(Size size) = 0;
  /// Four corners to a quad, anticlockwise from the top left, blended over what is there. With no texture
  /// they are plain.
  virtual void drawQuads(const Texture* texture, std::span<const Vertex> corners) = 0;
  virtual void showCanvas(const Framing& placement) = 0;
};

}  // namespace xge
