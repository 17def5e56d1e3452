#pragma once

#include <string_view>

#include "base/vec2.hpp"

namespace xge::tmx {

/// What a layer, and the groups round it, give to all that is on it.
struct LayerStyle {
  std::string_view className;
  Vec2 offset;
};

}  // namespace xge::tmx
