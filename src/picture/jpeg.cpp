#include <fmt/format.h>

#include <array>
#include <csetjmp>
#include <cstdio>

#include "picture/codecs.hpp"
#include "picture/pixels.hpp"
#include "xge/diagnostic.hpp"

// These need <cstdio> first, and this order.
#include <jpeglib.h>

#include <jerror.h>

namespace xge {
namespace {

/// Each scan of a progressive file costs a pass over the image, so a tiny file could take hours.
constexpr int mostScans = 200;

class JpegReader {
public:
  JpegReader() {
    decoder_.err = jpeg_std_error(&errors_);
    decoder_.client_data = this;
    errors_.error_exit = fail;
    errors_.emit_message = failIfPixelsAreLost;
    progress_.progress_monitor = limitScans;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&decoder_); }

  PixelSize readHeader(std::string_view bytes) {
    guarded([&] {
      jpeg_create_decompress(&decoder_);
      jpeg_mem_src(&decoder_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&decoder_, TRUE);
    });
    return {decoder_.image_width, decoder_.image_height};
  }

  void readPixels(Picture& picture) {
    const bool inks = decoder_.out_color_space == JCS_CMYK;
    if (!inks) decoder_.out_color_space = JCS_EXT_RGBA;
    decoder_.progress = &progress_;
    guarded([&] {
      jpeg_start_decompress(&decoder_);
      while (decoder_.output_scanline < decoder_.output_height) {
        auto* row = reinterpret_cast<JSAMPROW>(rowOf(picture, decoder_.output_scanline));
        jpeg_read_scanlines(&decoder_, &row, 1);
      }
    });
    if (inks) convertInks(picture);
  }

private:
  /// libjpeg must not return from a failure, and an exception cannot portably cross C. The jump skips
  /// destructors, so `calls` must own nothing.
  template <typename Calls>
  void guarded(const Calls& calls) {
    if (setjmp(escape_) != 0) throwFailure();
    calls();
  }

  [[noreturn]] void throwFailure() {
    if (decoder_.input_scan_number > mostScans) {
      throw Error(fmt::format("the JPEG image has more than {} scans, which is the limit", mostScans));
    }
    std::array<char, JMSG_LENGTH_MAX> message{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&decoder_), message.data());
    throw Error(fmt::format("the JPEG image is damaged ({})", message.data()));
  }

  static JpegReader& readerOf(j_common_ptr decoder) {
    return *static_cast<JpegReader*>(decoder->client_data);
  }

  [[noreturn]] static void fail(j_common_ptr decoder) { std::longjmp(readerOf(decoder).escape_, 1); }

  static void failIfPixelsAreLost(j_common_ptr decoder, int level) {
    const int code = decoder->err->msg_code;
    const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                          code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !harmless) fail(decoder);
  }

  static void limitScans(j_common_ptr decoder) {
    if (readerOf(decoder).decoder_.input_scan_number > mostScans) fail(decoder);
  }

  /// From cyan, magenta, yellow and black, which Adobe's files store inverted.
  void convertInks(Picture& picture) const {
    const auto light = [inverted = decoder_.saw_Adobe_marker != 0](std::uint8_t ink) {
      return static_cast<std::uint8_t>(inverted ? ink : 255 - ink);
    };
    for (Color& pixel : picture.pixels) {
      const std::uint8_t brightness = light(pixel.a);
      pixel = {mix(0, light(pixel.r), brightness), mix(0, light(pixel.g), brightness),
               mix(0, light(pixel.b), brightness), 255};
    }
  }

  jpeg_decompress_struct decoder_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf escape_{};
};

}  // namespace

PixelSize measureJpeg(std::string_view bytes) { return JpegReader().readHeader(bytes); }

Picture decodeJpeg(std::string_view bytes) {
  JpegReader reader;
  Picture picture = blankPicture(reader.readHeader(bytes));
  reader.readPixels(picture);
  return picture;
}

}  // namespace xge
