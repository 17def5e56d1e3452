#pragma once

#include <memory>
#include <optional>

#include "picture/drawing.hpp"
#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

/// A finished picture with its mask or, if a heading turns it, the drawing that they are made from.
struct Art : std::enable_shared_from_this<Art> {
  explicit Art(PixelSize itsSize) : size(itsSize) {}

  PixelSize size;
  std::shared_ptr<const Picture> picture;
  Mask mask;
  std::optional<Drawing> turning;
};

}  // namespace xge
