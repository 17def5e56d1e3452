#include "picture/gif_file.hpp"

#include <cgif.h>

#include <new>
#include <string_view>

// cgif takes only whole frames, and its search of each for what has changed takes longer than encoding that.
// So it encodes each patch as a still GIF, whose one image is copied into the animation.
namespace xge {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t headerLength = 13;
constexpr char imageMark = ',';

int appendBytes(void* bytes, const std::uint8_t* data, std::size_t count) noexcept {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
    return 0;
  } catch (const std::bad_alloc&) {
    return -1;
  }
}

/// Empty if it fails.
std::string stillOf(GifPatch& patch) {
  std::string bytes;
  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_NO_GLOBAL_TABLE;
  config.width = static_cast<std::uint16_t>(patch.width);
  config.height = static_cast<std::uint16_t>(patch.height);
  config.pWriteFn = appendBytes;
  config.pContext = &bytes;
  CGIF_FrameConfig frame{};
  frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
  frame.pLocalPalette = patch.palette.data();
  frame.numLocalPaletteEntries = static_cast<std::uint16_t>(patch.palette.size() / 3);
  frame.pImageData = patch.indexes.data();

  CGIF* const gif = cgif_newgif(&config);
  if (gif == nullptr) return {};
  const bool isAdded = cgif_addframe(gif, &frame) == CGIF_OK;
  if (cgif_close(gif) != CGIF_OK || !isAdded) return {};
  return bytes;
}

}  // namespace

GifFile::GifFile(int width, int height) : bytes_("GIF89a") {
  appendWord(width);
  appendWord(height);
  bytes_ += "\0\0\0"sv;                          // No palette for the whole file.
  bytes_ += "!\xFF\x0BNETSCAPE2.0\3\1\0\0\0"sv;  // Loop for ever.
}

bool GifFile::add(GifPatch& patch, int delay) {
  const std::string still = stillOf(patch);
  if (still.size() <= headerLength || still[headerLength] != imageMark) return false;
  // The frame is left in place for the next, and may have a transparent index.
  bytes_ += hasFrame_ ? "!\xF9\4\5"sv : "!\xF9\4\4"sv;
  appendWord(delay);
  bytes_ += {static_cast<char>(GifPatch::unchangedIndex), '\0', imageMark};
  appendWord(patch.left);
  appendWord(patch.top);
  // From past the image's own place, up to the mark that ends the file.
  const std::size_t rest = headerLength + 5;
  bytes_.append(still, rest, still.size() - rest - 1);
  hasFrame_ = true;
  return true;
}

void GifFile::appendWord(int number) {
  bytes_ += {static_cast<char>(number), static_cast<char>(number >> 8)};
}

}  // namespace xge
