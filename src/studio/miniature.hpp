#pragma once

#include <map>
#include <memory>

#include "xge/draw.hpp"

namespace xge {

/// Shrinks frames before they are rendered, so that a huge one costs only the pixels that will show.
class Miniature {
public:
  /// The frame at one `divisor`th of its width and height. Nothing in it gets smaller than a pixel. The list
  /// lasts until the next call.
  const DrawList& of(const DrawList& frame, int divisor);

private:
  int divisor_ = 1;
  std::map<std::shared_ptr<const Picture>, std::shared_ptr<const Picture>> shrunk_;
  DrawList list_;
};

}  // namespace xge
