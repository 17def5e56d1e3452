#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/vec2.hpp"
#include "collide/hull.hpp"
#include "picture/art.hpp"
#include "picture/text.hpp"
#include "xge/draw.hpp"

namespace xge {

/// What an object looks like.
struct Look {
  Vec2 size;
  bool round = false;
  bool solid = true;  ///< A circle or a rectangle, which needs no mask.
  Color color;        ///< Of a rectangle.
  /// None for a rectangle, one for each frame of an animation, or one for each glyph of a live text.
  std::vector<std::shared_ptr<const Art>> arts;
  std::vector<std::shared_ptr<const Art>> mirroredArts;  ///< The same, if anything can mirror it.
  std::uint32_t framesPerPicture = 0;                    ///< 0 if it is not animated.
  bool playsOnce = false;                                ///< The animation stays on its last picture.
  std::shared_ptr<const LiveFont> font;                  ///< Of a live text.
  std::shared_ptr<const Hull> hull;  ///< What it collides as, if not as its box or circle.
};

constexpr Vec2 toVec2(PixelSize size) {
  return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

}  // namespace xge
