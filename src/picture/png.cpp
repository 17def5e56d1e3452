#include <fmt/format.h>
#include <png.h>

#include <string>

#include "base/files.hpp"
#include "picture/codecs.hpp"
#include "picture/pixels.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

static_assert(sizeof(Color) == 4, "libpng reads and writes pixels in place");

class PngImage : public png_image {
public:
  PngImage() : png_image{.version = PNG_IMAGE_VERSION} {}
  PngImage(const PngImage&) = delete;
  PngImage& operator=(const PngImage&) = delete;
  ~PngImage() { png_image_free(this); }

  PixelSize readHeader(std::string_view bytes) {
    checkRead(png_image_begin_read_from_memory(this, bytes.data(), bytes.size()));
    return {width, height};
  }

  void readPixels(Picture& picture) {
    format = PNG_FORMAT_RGBA;
    flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Otherwise 16-bit files are taken as linear, and come out pale.
    checkRead(png_image_finish_read(this, nullptr, picture.pixels.data(), 0, nullptr));
  }

private:
  void checkRead(int succeeded) const {
    if (succeeded == 0) throw Error(fmt::format("the PNG image is damaged ({})", message));
  }
};

}  // namespace

PixelSize measurePng(std::string_view bytes) { return PngImage().readHeader(bytes); }

Picture decodePng(std::string_view bytes) {
  PngImage image;
  Picture picture = blankPicture(image.readHeader(bytes));
  image.readPixels(picture);
  return picture;
}

void savePng(const Picture& picture, const std::filesystem::path& file) {
  if (picture.pixels.empty()) {
    throw Error(fmt::format("cannot write '{}': the picture is empty", file.string()));
  }
  if (picture.width < 1 || std::int64_t{picture.width} * picture.height != std::ssize(picture.pixels)) {
    throw Error(fmt::format("cannot write '{}': the picture's pixels do not match its size", file.string()));
  }
  PngImage image;
  image.width = static_cast<png_uint_32>(picture.width);
  image.height = static_cast<png_uint_32>(picture.height);
  image.format = PNG_FORMAT_RGBA;
  // Trying each filter on each row takes most of the time, and does little for flat colours.
  image.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0, nullptr) == 0) {
    throw Error(fmt::format("cannot write '{}': {}", file.string(), image.message));
  }
  bytes.resize(size);
  writeFile(file, bytes);
}

}  // namespace xge
