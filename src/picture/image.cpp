#include "picture/image.hpp"

#include "picture/codecs.hpp"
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
  return flipped(formatOf(bytes) == Format::png ? decodePng(bytes) : decodeJpeg(bytes), flip);
}

}  // namespace xge
