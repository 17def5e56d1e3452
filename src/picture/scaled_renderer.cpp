#include "picture/scaled_renderer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "picture/blending.hpp"

namespace xge {
namespace {

constexpr int lanes = Stamp::lanes;
constexpr int phases = Stamps::phases;
constexpr std::uint16_t whole = 256;
constexpr std::size_t mostChanges = 16;

using Lanes = std::array<std::uint16_t, lanes>;

Lanes lanesAt(const std::uint16_t* place) {
  Lanes values;
  std::memcpy(values.data(), place, sizeof values);
  return values;
}

/// Signed, since SSE2 has a minimum only of those.
std::uint16_t least(std::uint16_t a, std::uint16_t b) {
  return static_cast<std::uint16_t>(std::min(static_cast<std::int16_t>(a), static_cast<std::int16_t>(b)));
}

/// `opacity` is in 128ths.
template <int Channels>
void addBehind(std::uint16_t* to, std::size_t toPlane, const std::uint16_t* from, std::size_t fromPlane,
               std::uint16_t opacity) {
  Lanes covered = lanesAt(to);
  Lanes share = lanesAt(from);
#pragma GCC unroll 1
  for (int lane = 0; lane < lanes; ++lane) {
    share[lane] = least(static_cast<std::uint16_t>(share[lane] * opacity) >> 7U, whole - covered[lane]);
    covered[lane] += share[lane];
  }
  std::memcpy(to, covered.data(), sizeof covered);
  for (int channel = 1; channel <= Channels; ++channel) {
    Lanes sum = lanesAt(to + channel * toPlane);
    const Lanes level = lanesAt(from + channel * fromPlane);
#pragma GCC unroll 1
    for (int lane = 0; lane < lanes; ++lane) sum[lane] += share[lane] * level[lane];
    std::memcpy(to + channel * toPlane, sum.data(), sizeof sum);
  }
}

template <typename Pixel, typename Byte>
void dropFourthBytes(std::span<const Pixel> pixels, Byte* out) {
  // Two at a time, in a word whose last two bytes the next will overwrite.
  std::size_t pixel = 0;
  for (; pixel + 2 < pixels.size(); pixel += 2) {
    std::uint64_t pair = 0;
    std::memcpy(&pair, &pixels[pixel], sizeof pair);
    pair = (pair & 0xFF'FFFFU) | (pair >> 8U & 0xFFFF'FF00'0000U);
    std::memcpy(out + 3 * pixel, &pair, sizeof pair);
  }
  for (; pixel < pixels.size(); ++pixel) std::memcpy(out + 3 * pixel, &pixels[pixel], 3);
}

bool looksTheSame(const Quad& a, const DrawList& ofA, const Quad& b, const DrawList& ofB) {
  if (a.x != b.x || a.y != b.y || a.width != b.width || a.height != b.height) return false;
  if (a.picture < 0 || b.picture < 0) return a.picture == b.picture && a.color == b.color;
  return ofA.pictures[a.picture] == ofB.pictures[b.picture] && a.cropX == b.cropX && a.cropY == b.cropY &&
         a.opacity == b.opacity;
}

}  // namespace

ScaledRenderer::ScaledRenderer(int width, int height, int channels)
    : size_{width, height},
      channels_(channels),
      stride_(width + lanes),
      stamps_(channels),
      planes_(stride_ * height * (channels + 1)) {}

/// It is sure to hold the quad's stamp.
ScaledRenderer::Box ScaledRenderer::boxOf(const Quad& quad) const {
  const auto pixel = [&](std::int64_t place, std::int64_t scale, int more, int side) {
    return static_cast<int>(std::clamp<std::int64_t>((placeOf(place, scale) + more) / phases, 0, side));
  };
  return {pixel(quad.x, across_, 0, size_.width), pixel(quad.y, down_, 0, size_.height),
          pixel(std::int64_t{quad.x} + quad.width, across_, phases + 1, size_.width),
          pixel(std::int64_t{quad.y} + quad.height, down_, phases + 1, size_.height)};
}

void ScaledRenderer::noteChange(const Quad& quad) {
  const Box box = boxOf(quad);
  if (box.isEmpty()) return;
  if (!changes_.empty()) {
    Box& last = changes_.back();
    if (box.left <= last.right && last.left <= box.right && box.top <= last.bottom &&
        last.top <= box.bottom) {
      last = {std::min(last.left, box.left), std::min(last.top, box.top), std::max(last.right, box.right),
              std::max(last.bottom, box.bottom)};
      return;
    }
  }
  changes_.push_back(box);
}

/// Any quads that are paired off in order look the same, so a poor pairing costs only time.
bool ScaledRenderer::findChanges(const DrawList& before, const DrawList& now) {
  changes_.clear();
  if (before.width != now.width || before.height != now.height || before.background != now.background) {
    return false;
  }
  std::span<const Quad> old = before.quads;
  std::span<const Quad> fresh = now.quads;
  while (!old.empty() && !fresh.empty() && changes_.size() <= mostChanges) {
    const auto matches = [&](std::size_t inOld, std::size_t inFresh) {
      return inOld < old.size() && inFresh < fresh.size() &&
             looksTheSame(old[inOld], before, fresh[inFresh], now);
    };
    const bool isSame = looksTheSame(old.front(), before, fresh.front(), now);
    const bool hasGone = !isSame && old.size() > fresh.size() && !matches(1, 1);
    const bool hasCome = !isSame && old.size() < fresh.size() && !matches(1, 1);
    if (!isSame && !hasCome) noteChange(old.front());
    if (!isSame && !hasGone) noteChange(fresh.front());
    old = old.subspan(hasCome ? 0 : 1);
    fresh = fresh.subspan(hasGone ? 0 : 1);
  }
  if (changes_.size() + old.size() + fresh.size() > mostChanges) return false;
  for (const Quad& quad : old.empty() ? fresh : old) noteChange(quad);
  int area = 0;
  for (const Box& box : changes_) area += (box.right - box.left) * (box.bottom - box.top);
  return area < size_.width * size_.height / 2;
}

template <int Channels>
void ScaledRenderer::stampOn(const Box& box, const Quad& quad, const DrawList& frame) {
  static const std::shared_ptr<const Picture> noPicture;
  const auto& picture = quad.picture < 0 ? noPicture : frame.pictures[static_cast<std::size_t>(quad.picture)];
  Stamps::Key key{picture.get(), quad.cropX, quad.cropY, quad.width, quad.height};
  if (picture) {
    key.width = std::min(key.width, picture->width - key.x);
    key.height = std::min(key.height, picture->height - key.y);
  } else {
    key.color = std::bit_cast<std::uint32_t>(quad.color) | blending::opaque;
  }
  std::int64_t x = quad.x;
  std::int64_t y = quad.y;
  // One stamp serves a picture wherever it is, unless most of it could never show.
  if (!picture || std::int64_t{key.width} * key.height > std::int64_t{16} * frame.width * frame.height) {
    const auto cut = [&](std::int64_t& place, std::int32_t& crop, std::int32_t& length, int side) {
      const std::int64_t start = std::max<std::int64_t>(place, 0);
      length = static_cast<std::int32_t>(
          std::max<std::int64_t>(std::min<std::int64_t>(place + length, side) - start, 0));
      crop = picture && length > 0 ? crop + static_cast<std::int32_t>(start - place) : 0;
      place = start;
    };
    cut(x, key.x, key.width, frame.width);
    cut(y, key.y, key.height, frame.height);
  }
  if (key.width <= 0 || key.height <= 0 || key.x < 0 || key.y < 0) return;
  x = placeOf(x, across_);
  y = placeOf(y, down_);
  key.phaseX = x & (phases - 1);
  key.phaseY = y & (phases - 1);
  const Stamp& stamp = stamps_.find(key, picture);
  x = (x - key.phaseX) / phases;
  y = (y - key.phaseY) / phases;

  const auto opacity = static_cast<std::uint16_t>(((picture ? quad.opacity : quad.color.a) + 1) / 2);
  const std::int64_t left = std::max<std::int64_t>(x, box.left);
  const std::int64_t right = std::min<std::int64_t>(x + stamp.width, box.right);
  const std::int64_t bottom = std::min<std::int64_t>(y + stamp.height, box.bottom);
  const std::size_t stride = stride_;
  const std::size_t toPlane = stride * size_.height;
  const std::int64_t fromStride = stamp.stride;
  const std::size_t fromPlane = fromStride * stamp.height;
  std::uint16_t* const to = planes_.data();
  const std::uint16_t* const from = stamp.planes.data();
  for (std::int64_t row = std::max<std::int64_t>(y, box.top); row < bottom; ++row) {
    for (std::int64_t column = left; column < right; column += lanes) {
      addBehind<Channels>(to + row * stride + column, toPlane, from + (row - y) * fromStride + (column - x),
                          fromPlane, opacity);
    }
  }
}

template <int Channels>
void ScaledRenderer::drawWithin(const Box& box, const DrawList& frame, std::uint8_t* out) {
  const std::size_t plane = stride_ * size_.height;
  const int width = box.right - box.left;
  for (int channel = 0; channel <= Channels; ++channel) {
    for (int row = box.top; row < box.bottom; ++row) {
      std::uint16_t* const start = &planes_[channel * plane + row * stride_ + box.left];
      for (int column = 0; column < width; column += lanes) std::memset(start + column, 0, sizeof(Lanes));
    }
  }
  // The box in the window's pixels, and a little more.
  const auto inWindow = [](int pixel, int more, std::int64_t scale) {
    return ((std::int64_t{pixel} * phases + more) << 20) / scale + more / 2;
  };
  const std::int64_t left = inWindow(box.left, -2, across_);
  const std::int64_t top = inWindow(box.top, -2, down_);
  const std::int64_t right = inWindow(box.right, 2, across_);
  const std::int64_t bottom = inWindow(box.bottom, 2, down_);
  for (const Quad* quad = frame.quads.data() + frame.quads.size(); quad != frame.quads.data();) {
    --quad;
    if (quad->y <= bottom && std::int64_t{quad->y} + quad->height >= top && quad->x <= right &&
        std::int64_t{quad->x} + quad->width >= left) {
      stampOn<Channels>(box, *quad, frame);
    }
  }
  finish<Channels>(box, blending::blend(Color{}, frame.background, frame.background.a), out);
}

template <int Channels>
void ScaledRenderer::finish(const Box& box, Color background, std::uint8_t* out) {
  const std::size_t plane = stride_ * size_.height;
  const std::ptrdiff_t width = box.right - box.left;
  std::array<std::uint16_t, Channels> levels{};
  for (int channel = 0; channel < Channels; ++channel) {
    levels[channel] = static_cast<std::uint16_t>(stamps_.levelOf(background, channel));
  }
  row_.resize(size_.width);
  std::uint32_t* const words = row_.data();
  for (int row = box.top; row < box.bottom; ++row) {
    const std::uint16_t* const covered = &planes_[row * stride_ + box.left];
    std::uint8_t* const to = out + (static_cast<std::size_t>(row) * size_.width + box.left) * Channels;
    const auto levelAt = [=](std::ptrdiff_t column, int channel) {
      const std::uint16_t sum =
          covered[(channel + 1) * plane + column] + (whole - covered[column]) * levels[channel] + whole / 2;
      return static_cast<std::uint8_t>(sum >> 8U);
    };
    if constexpr (Channels == 1) {
      for (std::ptrdiff_t column = 0; column < width; ++column) to[column] = levelAt(column, 0);
    } else {
      // By way of whole words, which compilers make several at a time.
      for (std::ptrdiff_t column = 0; column < width; ++column) {
        words[column] = levelAt(column, 0) | levelAt(column, 1) << 8U | levelAt(column, 2) << 16U;
      }
      dropFourthBytes(std::span<const std::uint32_t>(words, width), to);
    }
  }
}

void ScaledRenderer::draw(const DrawList& frame, ScaledCanvas& canvas) {
  if (frame.width != window_.width || frame.height != window_.height) {
    window_ = {frame.width, frame.height};
    const double across = static_cast<double>(size_.width) / frame.width;
    const double down = static_cast<double>(size_.height) / frame.height;
    across_ = std::llround(across * phases * 0x1p20);
    down_ = std::llround(down * phases * 0x1p20);
    stamps_.setScale(across, down);
  }
  const std::size_t bytes = static_cast<std::size_t>(size_.width) * size_.height * channels_;
  if (canvas.bytes_.size() != bytes || !findChanges(canvas.shown_, frame)) {
    canvas.bytes_.resize(bytes);
    changes_ = {{0, 0, size_.width, size_.height}};
  }
  for (const Box& box : changes_) {
    channels_ == 1 ? drawWithin<1>(box, frame, canvas.bytes_.data())
                   : drawWithin<3>(box, frame, canvas.bytes_.data());
  }
  canvas.shown_ = frame;
}

void dropAlpha(std::span<const Color> pixels, std::byte* out) { dropFourthBytes(pixels, out); }

}  // namespace xge
