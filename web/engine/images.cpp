// In place of libpng and libjpeg. A fault in stb_image can reach nothing but this page's own memory.

#include <fmt/format.h>

#include <memory>

#include "picture/codecs.hpp"
#include "picture/pixels.hpp"
#include "xge/diagnostic.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace xge {
namespace {

const stbi_uc* dataOf(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

Error damageTo(std::string_view format) {
  return Error(fmt::format("the {} image is damaged ({})", format, stbi_failure_reason()));
}

PixelSize measure(std::string_view bytes, std::string_view format) {
  int width = 0, height = 0;
  if (stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr) == 0) {
    throw damageTo(format);
  }
  return {width, height};
}

Picture decode(std::string_view bytes, std::string_view format) {
  Picture picture = blankPicture(measure(bytes, format));
  int width = 0, height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr, 4),
      stbi_image_free);
  if (!pixels) throw damageTo(format);
  std::copy_n(reinterpret_cast<const Color*>(pixels.get()), picture.pixels.size(), picture.pixels.data());
  return picture;
}

}  // namespace

PixelSize measurePng(std::string_view bytes) { return measure(bytes, "PNG"); }
Picture decodePng(std::string_view bytes) { return decode(bytes, "PNG"); }

PixelSize measureJpeg(std::string_view bytes) { return measure(bytes, "JPEG"); }
Picture decodeJpeg(std::string_view bytes) { return decode(bytes, "JPEG"); }

}  // namespace xge
