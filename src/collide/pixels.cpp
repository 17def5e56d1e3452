#include "collide/pixels.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace xge {
namespace {

constexpr double stride = 0.5;
constexpr int refinements = 8;
// Enough for the two largest pictures to pass through each other; only a huge rectangle needs more.
constexpr double mostStrides = 1 << 17;

using Word = std::uint64_t;

/// The 64 pixels from column x, which is inside the mask, one row at a time.
class Strip {
public:
  Strip(const MaskView& mask, int x, int y)
      : words_(mask.words),
        stride_(wordsPerRow(mask.width)),
        at_(static_cast<std::size_t>(y) * stride_ + static_cast<std::size_t>(x) / 64),
        shift_(static_cast<unsigned>(x) % 64),
        straddles_(shift_ != 0 && static_cast<std::size_t>(x) / 64 + 1 < stride_) {}

  Word bits() const { return (words_[at_] >> shift_) | (straddles_ ? words_[at_ + 1] << (64 - shift_) : 0); }
  void goDown() { at_ += stride_; }

private:
  const Word* words_;
  std::size_t stride_;
  std::size_t at_;
  unsigned shift_;
  bool straddles_;
};

/// The first of `count` pixels whose centre is at or past `edge`.
int firstPixelFrom(double edge, int count) {
  return static_cast<int>(std::clamp(std::ceil(edge - 0.5), 0.0, static_cast<double>(count)));
}

bool masksMeet(const MaskView& a, const MaskView& b, Vec2 aFromB) {
  if (aFromB.x >= b.width || aFromB.x <= -a.width || aFromB.y >= b.height || aFromB.y <= -a.height) {
    return false;
  }
  const int dx = static_cast<int>(std::floor(aFromB.x + 0.5));
  const int dy = static_cast<int>(std::floor(aFromB.y + 0.5));
  const int right = std::min(a.width, b.width - dx);
  const int top = std::max(0, -dy);
  const int rows = std::min(a.height, b.height - dy) - top;
  for (int x = std::max(0, -dx); x < right; x += 64) {
    Strip mine(a, x, top);
    Strip theirs(b, x + dx, top + dy);
    for (int row = 0; row < rows; ++row, mine.goDown(), theirs.goDown()) {
      const Word solid = theirs.bits();
      if (solid != 0 && (mine.bits() & solid) != 0) return true;
    }
  }
  return false;
}

[[gnu::always_inline]] inline bool anySolid(const MaskView& mask, int y, int left, int right) {
  for (int x = left; x < right; x += 64) {
    const Word wanted = right - x >= 64 ? ~Word{0} : (Word{1} << static_cast<unsigned>(right - x)) - 1;
    if ((Strip(mask, x, y).bits() & wanted) != 0) return true;
  }
  return false;
}

bool maskMeetsFigure(const MaskView& mask, Vec2 origin, const Figure& figure) {
  const Vec2 centre = figure.centre() - origin;
  // A figure smaller than a pixel would slip between the pixels' centres.
  const Vec2 half{std::max(figure.size.x, 1.0) * 0.5, std::max(figure.size.y, 1.0) * 0.5};
  const bool holdsAll = !figure.round && centre.x <= half.x && centre.y <= half.y &&
                        centre.x + half.x >= mask.width && centre.y + half.y >= mask.height;
  if (holdsAll) {
    const std::size_t words = wordsPerRow(mask.width) * static_cast<std::size_t>(mask.height);
    return words != 0 && (mask.words[words / 2] != 0 ||
                          std::any_of(mask.words, mask.words + words, [](Word word) { return word != 0; }));
  }
  const auto columnsWithin = [&](double reach) {
    return std::pair{firstPixelFrom(centre.x - reach, mask.width),
                     firstPixelFrom(centre.x + reach, mask.width)};
  };
  auto columns = columnsWithin(half.x);
  const int bottom = firstPixelFrom(centre.y + half.y, mask.height);
  for (int y = firstPixelFrom(centre.y - half.y, mask.height); y < bottom; ++y) {
    if (figure.round) {
      const double rise = y + 0.5 - centre.y;
      columns = columnsWithin(std::sqrt(std::max(half.x * half.x - rise * rise, 0.25)));
    }
    if (anySolid(mask, y, columns.first, columns.second)) return true;
  }
  return false;
}

bool maskMeetsHull(const MaskView& mask, Vec2 origin, const Shape& shape) {
  const double top = shape.figure.position.y - origin.y;
  const int bottom = firstPixelFrom(top + shape.figure.size.y, mask.height);
  for (std::size_t index = 0; index < shape.pieceCount(); ++index) {
    const Convex piece = shape.piece(index, origin);
    for (int y = firstPixelFrom(top, mask.height); y < bottom; ++y) {
      const auto span = spanAt(piece, y + 0.5);
      if (span &&
          anySolid(mask, y, firstPixelFrom((*span)[0], mask.width), firstPixelFrom((*span)[1], mask.width))) {
        return true;
      }
    }
  }
  return false;
}

Vec2 originOf(const Patch& patch, const Stencil& stencil) {
  return stencil.shape.figure.position + Vec2{static_cast<double>(patch.x), static_cast<double>(patch.y)};
}

bool patchesMeetShape(const Stencil& stencil, const Shape& shape) {
  return std::ranges::any_of(stencil.patches, [&](const Patch& patch) {
    const Vec2 origin = originOf(patch, stencil);
    return shape.hull == nullptr ? maskMeetsFigure(patch.mask, origin, shape.figure)
                                 : maskMeetsHull(patch.mask, origin, shape);
  });
}

bool overlapWithinFigures(const Stencil& a, const Stencil& b) {
  if (a.patches.empty()) return b.patches.empty() ? overlaps(a.shape, b.shape) : patchesMeetShape(b, a.shape);
  if (b.patches.empty()) return patchesMeetShape(a, b.shape);
  for (const Patch& mine : a.patches) {
    for (const Patch& theirs : b.patches) {
      if (masksMeet(mine.mask, theirs.mask, originOf(mine, a) - originOf(theirs, b))) return true;
    }
  }
  return false;
}

/// The first time found at which the pixels meet.
std::optional<double> walk(const Stencil& a, const Stencil& b, Vec2 velocity, double from, double to,
                           PixelEffort& effort) {
  const auto meetAt = [&](double time) {
    return pixelsOverlap({a.shape.movedBy(velocity * time), a.patches}, b);
  };
  const double way = std::sqrt(dot(velocity, velocity)) * (to - from);
  const int strides = static_cast<int>(std::clamp(std::ceil(way / stride), 1.0, mostStrides));
  const std::size_t testsForAStride = 1 + testsToCompare(a.shape.figure.size, b.shape.figure.size);
  double clear = from;
  for (int taken = 1; taken <= strides; ++taken) {
    effort.spent += testsForAStride;
    if (effort.spent > effort.most) break;
    double touching = taken == strides ? to : from + (to - from) * taken / strides;
    if (!meetAt(touching)) {
      clear = touching;
      continue;
    }
    for (int round = 0; round < refinements; ++round) {
      const double middle = (clear + touching) * 0.5;
      (meetAt(middle) ? touching : clear) = middle;
    }
    return touching;
  }
  return std::nullopt;
}

}  // namespace

bool pixelsOverlap(const Stencil& a, const Stencil& b) {
  return overlaps(a.shape.figure, b.shape.figure) && overlapWithinFigures(a, b);
}

std::optional<Contact> sweepPixels(const Stencil& a, const Stencil& b, Vec2 velocity, double duration) {
  const auto figures = sweep(a.shape.figure, b.shape.figure, velocity, duration);
  PixelEffort unlimited;
  return figures ? sweepPixels(a, b, velocity, duration, *figures, unlimited) : std::nullopt;
}

std::optional<Contact> sweepPixels(const Stencil& a, const Stencil& b, Vec2 velocity, double duration,
                                   const Contact& figures, PixelEffort& effort) {
  if (a.patches.empty() && b.patches.empty() && (a.shape.hull != nullptr || b.shape.hull != nullptr)) {
    return sweep(a.shape, b.shape, velocity, duration);
  }
  if (figures.overlapping && overlapWithinFigures(a, b)) {
    return Contact{figures.time, {figures.normal.x, figures.normal.y}, figures.depth, figures.side, true};
  }
  if (isZero(velocity)) return std::nullopt;

  std::optional<double> hit = figures.time;
  if (!a.patches.empty() || !b.patches.empty()) {
    const double end =
        std::clamp(partingTime(a.shape.figure, b.shape.figure, velocity), figures.time, duration);
    hit = walk(a, b, velocity, figures.time, end, effort);
  }
  if (!hit) return std::nullopt;
  const Side side = sideFacing(velocity, xAxis);
  return Contact{*hit, -outward(side), 0, side};
}

}  // namespace xge
