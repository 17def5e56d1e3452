#pragma once

#include <optional>

#include "platform/window/triangle_composer.hpp"

namespace xge {

/// Shows draw lists: as triangles on a graphics card, and otherwise as the software renderer's pixels.
class Presenter {
public:
  /// XGE_DRAW can say which way to draw. Throws `Error` if it names none.
  explicit Presenter(Graphics& graphics);

  void show(const DrawList& frame, Size room);
  void forgetTextures() { triangles_.reset(); }

private:
  Graphics& graphics_;
  int largestTexture_;
  bool prefersPixels_;
  Picture pixels_;
  std::optional<TriangleComposer> triangles_;
};

}  // namespace xge
