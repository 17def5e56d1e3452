#include "picture/image.hpp"

#include <algorithm>

#include "picture/codecs.hpp"
#include "picture/pixels.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

enum class Format : std::uint8_t { png, jpeg };

Format formatOf(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return Format::png;
  if (bytes.starts_with("\xFF\xD8")) return Format::jpeg;
  throw Error("the file is not a PNG or JPEG image");
}

}  // namespace

PixelSize measureImage(std::string_view bytes) {
  return formatOf(bytes) == Format::png ? measurePng(bytes) : measureJpeg(bytes);
}

Picture decodeImage(std::string_view bytes, Flip flip) {
  Picture picture = formatOf(bytes) == Format::png ? decodePng(bytes) : decodeJpeg(bytes);
  for (int y = 0; y < picture.height; ++y) {
    Color* const row = rowOf(picture, y);
    if (flip == Flip::horizontal) std::reverse(row, row + picture.width);
    if (flip == Flip::vertical && y < picture.height / 2) {
      std::swap_ranges(row, row + picture.width, rowOf(picture, picture.height - 1 - y));
    }
  }
  return picture;
}

}  // namespace xge
