#include "picture/pixels.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "xge/diagnostic.hpp"

namespace xge {

Picture blankPicture(PixelSize size) {
  if (size.width > limits::pictureSide || size.height > limits::pictureSide) {
    throw Error(fmt::format("a picture of {} by {} pixels is past the limit of {} a side", size.width,
                            size.height, limits::pictureSide));
  }
  return {static_cast<int>(size.width), static_cast<int>(size.height),
          std::vector<Color>(static_cast<std::size_t>(size.width * size.height))};
}

}  // namespace xge
