#include "picture/reshape.hpp"

#include <utility>

#include "picture/pixels.hpp"

namespace xge {

Picture flipped(Picture picture, Flip flip) {
  for (int y = 0; y < picture.height; ++y) {
    Color* const row = rowOf(picture, y);
    if (swapsTopAndBottom(flip) && y < picture.height / 2) {
      std::swap_ranges(row, row + picture.width, rowOf(picture, picture.height - 1 - y));
    }
    if (swapsLeftAndRight(flip)) std::reverse(row, row + picture.width);
  }
  return picture;
}

Picture rotated(Picture picture, int quarters) {
  if (quarters >= 2) picture = flipped(std::move(picture), Flip::both);
  if (quarters % 2 == 0) return picture;
  Picture turned = blankPicture({picture.height, picture.width});
  for (int y = 0; y < turned.height; ++y) {
    Color* const row = rowOf(turned, y);
    for (int x = 0; x < turned.width; ++x) row[x] = rowOf(picture, picture.height - 1 - x)[y];
  }
  return turned;
}

Picture cutOut(const Picture& picture, const Crop& part, int scale) {
  Picture cut = blankPicture({part.size.width * scale, part.size.height * scale});
  for (int y = 0; y < cut.height; ++y) {
    const Color* const from = rowOf(picture, part.y + y / scale) + part.x;
    Color* const to = rowOf(cut, y);
    for (int x = 0; x < cut.width; ++x) to[x] = from[x / scale];
  }
  return cut;
}

Picture centredIn(PixelSize box, const Picture& picture) {
  Picture centred = blankPicture(box);
  const PixelSize margin = marginIn(box, {picture.width, picture.height});
  for (int y = 0; y < picture.height; ++y) {
    std::copy_n(rowOf(picture, y), picture.width, rowOf(centred, margin.height + y) + margin.width);
  }
  return centred;
}

}  // namespace xge
