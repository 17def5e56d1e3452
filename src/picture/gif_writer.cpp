#include <cgif.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <optional>
#include <string>

#include "base/files.hpp"
#include "picture/palette.hpp"
#include "picture/pixels.hpp"
#include "xge/diagnostic.hpp"
#include "xge/draw.hpp"

namespace xge {
namespace {

constexpr int keptPerSecond = 30;
// Delays are in hundredths of a second. Viewers slow down any below two, and the format stores 16 bits.
constexpr std::int64_t shortestDelay = 2;
constexpr std::int64_t longestDelay = 60'000;
constexpr std::uint8_t unchangedIndex = 0;

/// A frame that waits to learn how long it is shown.
struct IndexedFrame {
  std::vector<std::uint8_t> palette;  ///< Red, green and blue in turn.
  std::vector<std::uint8_t> indexes;
  std::int64_t start = 0;
};

struct Changes {
  std::vector<Color> colors;
  std::vector<std::uint32_t> places;
};

Changes changesBetween(const Picture& before, const Picture& after) {
  Changes changes;
  for (int y = 0; y < after.height; ++y) {
    const Color* const oldRow = rowOf(before, y);
    const Color* const newRow = rowOf(after, y);
    if (std::memcmp(oldRow, newRow, static_cast<std::size_t>(after.width) * sizeof(Color)) == 0) continue;
    for (int x = 0; x < after.width; ++x) {
      if (oldRow[x] == newRow[x]) continue;
      changes.colors.push_back(newRow[x]);
      changes.places.push_back(static_cast<std::uint32_t>(y * after.width + x));
    }
  }
  return changes;
}

/// The palette is spent on the changed pixels alone; the others are transparent.
IndexedFrame indexChanges(const Changes& changes, std::size_t pixelCount, std::int64_t start) {
  const IndexedPixels reduced = reduceColors(changes.colors, 255);
  IndexedFrame frame{{0, 0, 0}, std::vector<std::uint8_t>(pixelCount, unchangedIndex), start};
  for (const Color color : reduced.palette) {
    frame.palette.insert(frame.palette.end(), {color.r, color.g, color.b});
  }
  for (std::size_t i = 0; i < changes.places.size(); ++i) {
    frame.indexes[changes.places[i]] = static_cast<std::uint8_t>(reduced.indexes[i] + 1);
  }
  return frame;
}

int appendBytes(void* bytes, const std::uint8_t* data, std::size_t count) noexcept {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
    return 0;
  } catch (const std::bad_alloc&) {
    return -1;
  }
}

}  // namespace

struct GifWriter::Parts {
  std::filesystem::path file;
  int framesPerSecond = 0;
  std::int64_t framesAdded = 0;
  std::string bytes;
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif{nullptr, cgif_close};
  Picture shown;
  Picture canvas;
  std::optional<IndexedFrame> waiting;
  bool wroteFrame = false;
  DrawList latest;  ///< Kept so that the film ends on the game's last frame.

  [[noreturn]] void fail(std::string_view reason) const {
    throw Error(fmt::format("cannot write '{}': {}", file.string(), reason));
  }

  std::int64_t timeOf(std::int64_t frame) const {
    return (frame * 100 + framesPerSecond / 2) / framesPerSecond;
  }

  void writeWaiting(std::int64_t end) {
    if (!waiting) return;
    CGIF_FrameConfig config{};
    config.pLocalPalette = waiting->palette.data();
    config.numLocalPaletteEntries = static_cast<std::uint16_t>(waiting->palette.size() / 3);
    config.pImageData = waiting->indexes.data();
    config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | (wroteFrame ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0);
    config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.transIndex = unchangedIndex;
    config.delay = static_cast<std::uint16_t>(std::max(end - waiting->start, shortestDelay));
    if (cgif_addframe(gif.get(), &config) != CGIF_OK) fail("a frame could not be encoded");
    wroteFrame = true;
  }

  void keep(const DrawList& frame, std::int64_t time) {
    render(frame, canvas);
    const Changes changes = changesBetween(shown, canvas);
    if (waiting && changes.places.empty() && time - waiting->start < longestDelay) return;
    writeWaiting(time);
    waiting = indexChanges(changes, canvas.pixels.size(), time);
    std::swap(shown, canvas);
  }
};

GifWriter::GifWriter(const std::filesystem::path& file, int width, int height, int framesPerSecond)
    : parts_(std::make_unique<Parts>()) {
  parts_->file = file;
  if (width < 1 || height < 1 || framesPerSecond < 1) parts_->fail("a GIF needs a size and a frame rate");
  parts_->framesPerSecond = framesPerSecond;
  parts_->shown = blankPicture({width, height});
  parts_->latest = {.width = width, .height = height};

  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
  config.width = static_cast<std::uint16_t>(width);
  config.height = static_cast<std::uint16_t>(height);
  config.pWriteFn = appendBytes;
  config.pContext = &parts_->bytes;
  parts_->gif.reset(cgif_newgif(&config));
  if (!parts_->gif) parts_->fail("the GIF could not be started");
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const DrawList& frame) {
  Parts& parts = *parts_;
  if (!parts.gif) parts.fail("the GIF is already finished");
  if (frame.width != parts.shown.width || frame.height != parts.shown.height) {
    parts.fail("the frames differ in size");
  }
  const int stride = std::max((parts.framesPerSecond + keptPerSecond / 2) / keptPerSecond, 1);
  if (parts.framesAdded % stride == 0) parts.keep(frame, parts.timeOf(parts.framesAdded));
  parts.latest = frame;
  ++parts.framesAdded;
}

void GifWriter::finish() {
  Parts& parts = *parts_;
  if (parts.gif) {
    parts.keep(parts.latest, parts.timeOf(std::max<std::int64_t>(parts.framesAdded - 1, 0)));
    parts.writeWaiting(parts.timeOf(parts.framesAdded));
    if (cgif_close(parts.gif.release()) != CGIF_OK) parts.fail("a frame could not be encoded");
  }
  writeFile(parts.file, parts.bytes);
}

}  // namespace xge
