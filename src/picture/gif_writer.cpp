#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>

#include "base/files.hpp"
#include "picture/gif_file.hpp"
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

/// A frame that waits to learn how long it is shown.
struct WaitingFrame {
  GifPatch patch;
  std::int64_t start = 0;
};

struct Changes {
  struct Run {
    int y, left, right;
  };
  std::vector<Run> runs;
  std::vector<Color> colors;
};

void findChanges(const Picture& before, const Picture& after, Changes& changes) {
  constexpr int stretch = 16;
  changes.runs.clear();
  changes.colors.clear();
  const int width = after.width;
  for (int y = 0; y < after.height; ++y) {
    const Color* const oldRow = rowOf(before, y);
    const Color* const newRow = rowOf(after, y);
    const auto isSame = [&](int x, int count) {
      return std::memcmp(oldRow + x, newRow + x, static_cast<std::size_t>(count) * sizeof(Color)) == 0;
    };
    if (isSame(0, width)) continue;
    for (int x = 0; x < width;) {
      while (x + stretch <= width && isSame(x, stretch)) x += stretch;
      while (x < width && isSame(x, 1)) ++x;
      const int left = x;
      while (x < width && !isSame(x, 1)) ++x;
      if (x == left) continue;
      changes.runs.push_back({y, left, x});
      changes.colors.insert(changes.colors.end(), newRow + left, newRow + x);
    }
  }
}

/// The palette is spent on the changed pixels alone; the others are transparent.
GifPatch patchOf(const Changes& changes) {
  const IndexedPixels reduced = reduceColors(changes.colors, 255);
  GifPatch patch{.palette = {0, 0, 0}};
  for (const Color color : reduced.palette) {
    patch.palette.insert(patch.palette.end(), {color.r, color.g, color.b});
  }
  if (!changes.runs.empty()) {
    patch.left = std::ranges::min(changes.runs, {}, &Changes::Run::left).left;
    patch.top = changes.runs.front().y;
    patch.width = std::ranges::max(changes.runs, {}, &Changes::Run::right).right - patch.left;
    patch.height = changes.runs.back().y + 1 - patch.top;
  }
  patch.indexes.assign(static_cast<std::size_t>(patch.width) * static_cast<std::size_t>(patch.height),
                       GifPatch::unchangedIndex);
  auto next = reduced.indexes.begin();
  for (const auto& [y, left, right] : changes.runs) {
    const auto to = patch.indexes.begin() + std::ptrdiff_t{y - patch.top} * patch.width + (left - patch.left);
    std::transform(next, next + (right - left), to,
                   [](std::uint8_t index) { return static_cast<std::uint8_t>(index + 1); });
    next += right - left;
  }
  return patch;
}

}  // namespace

struct GifWriter::Parts {
  std::filesystem::path file;
  int framesPerSecond = 0;
  std::int64_t framesAdded = 0;
  GifFile gif;
  bool isFinished = false;
  Picture shown;
  Picture canvas;
  std::optional<WaitingFrame> waiting;
  Changes changes;
  DrawList latest;  ///< Kept so that the film ends on the game's last frame.

  [[noreturn]] void fail(std::string_view reason) const {
    throw Error(fmt::format("cannot write '{}': {}", file.string(), reason));
  }

  std::int64_t timeOf(std::int64_t frame) const {
    return (frame * 100 + framesPerSecond / 2) / framesPerSecond;
  }

  void writeWaiting(std::int64_t end) {
    if (!waiting) return;
    const auto delay = static_cast<int>(std::max(end - waiting->start, shortestDelay));
    if (!gif.add(waiting->patch, delay)) fail("a frame could not be encoded");
  }

  void keep(const DrawList& frame, std::int64_t time) {
    render(frame, canvas);
    findChanges(shown, canvas, changes);
    if (waiting && changes.runs.empty() && time - waiting->start < longestDelay) return;
    writeWaiting(time);
    waiting = {patchOf(changes), time};
    std::swap(shown, canvas);
  }
};

GifWriter::GifWriter(const std::filesystem::path& file, int width, int height, int framesPerSecond)
    : parts_(std::make_unique<Parts>(Parts{file, framesPerSecond, 0, {width, height}})) {
  if (width < 1 || height < 1 || framesPerSecond < 1) parts_->fail("a GIF needs a size and a frame rate");
  parts_->shown = blankPicture({width, height});
  parts_->latest = {.width = width, .height = height};
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const DrawList& frame) {
  Parts& parts = *parts_;
  if (parts.isFinished) parts.fail("the GIF is already finished");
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
  if (!parts.isFinished) {
    parts.keep(parts.latest, parts.timeOf(std::max<std::int64_t>(parts.framesAdded - 1, 0)));
    parts.writeWaiting(parts.timeOf(parts.framesAdded));
    parts.gif.close();
    parts.isFinished = true;
  }
  writeFile(parts.file, parts.gif.bytes());
}

}  // namespace xge
