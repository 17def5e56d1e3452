#include "picture/scaled_renderer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "picture/blending.hpp"

namespace xge {
namespace {

static_assert(strips::width <= Stamp::margin && strips::cellHeight <= Stamp::clearRows + 1);

/// `stampAt(phaseX, phaseY)` gives the mark's.
template <typename StampAt>
[[gnu::always_inline]] inline Print printOf(const ScaledLayout& layout, const Mark& mark, StampAt stampAt) {
  const int x = layout.xOf(mark.x);
  const int y = layout.yOf(mark.y);
  return {stampAt(x & (Stamp::phases - 1), y & (Stamp::phases - 1)), x >> 2, y >> 2,
          (mark.face.color.a + 1) / 2};
}

}  // namespace

ScaledRenderer::ScaledRenderer(int width, int height, int channels, Vectors vectors)
    : width_(width),
      height_(height),
      channels_(channels),
      vectors_(available(vectors)),
      stamps_(channels),
      planesInAStrip_((height + strips::cellHeight - 1) / strips::cellHeight * (channels + 1)),
      planes_((width + strips::width - 1) / strips::width * planesInAStrip_) {
  for (std::size_t cell = 0; cell < planes_.size(); cell += channels + 1) planes_[cell].fill(strips::whole);
}

[[gnu::noinline]] Print ScaledRenderer::makePrint(const ScaledLayout& layout, const Mark& mark) {
  const Mark shown = layout.isTooLarge(mark.face) ? layout.cutToWindow(mark) : mark;
  return printOf(layout, shown,
                 [&](int phaseX, int phaseY) { return stamps_.findOrMake(shown.face, phaseX, phaseY); });
}

[[gnu::always_inline]] inline bool ScaledRenderer::place(const ScaledLayout& layout, const Mark& mark,
                                                         Reach& reach, Print& print) {
  const auto replaceBy = [&](const Print& fresh) XGE_INLINED {
    const bool differs = !fresh.looksLike(print);
    print = fresh;
    reach = layout.reachOf(fresh.left, fresh.top, fresh.left + fresh.stamp.width - 1,
                           fresh.top + fresh.stamp.height - 1);
    return differs;
  };
  // No stamp is ever made for a face that is too large, so that need not be asked here.
  const Print found = printOf(layout, mark, [&](int phaseX, int phaseY) XGE_INLINED {
    return stamps_.find(mark.face, phaseX, phaseY);
  });
  if (found.stamp.values == nullptr) [[unlikely]]
    return replaceBy(makePrint(layout, mark));
  return replaceBy(found);
}

template <int Channels, bool IsTall, int Bytes>
[[gnu::always_inline]] inline void ScaledRenderer::stampOn(const ScaledLayout& layout, const Print& print,
                                                           const Reach& reach) {
  const Stamp stamp = print.stamp;
  const std::ptrdiff_t step = stamp.width;
  int strip = reach.firstStrip;
  do {
    const int skipped = layout.leftOf(strip) - print.left;
    const strips::Brush<Channels, Bytes> brush(stamp.width, stamp.planeStep(), skipped,
                                               static_cast<std::uint16_t>(print.opacity));
    strips::Plane* const cells = planes_.data() + strip * planesInAStrip_;
    const std::ptrdiff_t topOfStrip = skipped - print.top * step;
    layout.forEachCell<IsTall>(changes_.inStrip(strip) & reach.bands, print.top, print.top + stamp.height,
                               [&](std::ptrdiff_t cell) XGE_INLINED {
                                 brush.addBehind(
                                     cells + cell * (Channels + 1),
                                     stamp.values + (topOfStrip + cell * strips::cellHeight * step));
                               });
  } while (++strip <= reach.lastStrip);
}

template <int Channels, bool IsTall>
[[gnu::always_inline]] inline void ScaledRenderer::finish(const ScaledLayout& itsLayout, Color background,
                                                          std::uint8_t* out) {
  // Copied, since a write of pixels might change it for all that the compiler knows.
  const ScaledLayout layout = itsLayout;
  std::array<std::uint16_t, Channels> levels{};
  for (int channel = 0; channel < Channels; ++channel) {
    levels[channel] = static_cast<std::uint16_t>(stamps_.levelOf(background, channel));
  }
  constexpr std::ptrdiff_t rowSize = std::ptrdiff_t{Channels} * strips::width;
  const std::ptrdiff_t stride = std::ptrdiff_t{layout.width} * Channels;
  for (int strip = 0; strip <= layout.lastStrip; ++strip) {
    strips::Plane* const cells = planes_.data() + strip * planesInAStrip_;
    std::uint8_t* const to = out + std::ptrdiff_t{layout.leftOf(strip)} * Channels;
    layout.forEachCell<IsTall>(
        changes_.inStrip(strip), 0, layout.height, [&](std::ptrdiff_t cell) XGE_INLINED {
          alignas(strips::Plane) std::array<std::uint8_t, rowSize * strips::cellHeight> bytes;
          strips::finish<Channels>(cells + cell * (Channels + 1), levels, bytes.data());
          const std::ptrdiff_t top = cell * strips::cellHeight;
          const auto copy = [&](std::ptrdiff_t rows, std::ptrdiff_t size) XGE_INLINED {
            for (std::ptrdiff_t row = 0; row < rows; ++row) {
              std::memcpy(to + (top + row) * stride, &bytes[row * rowSize], static_cast<std::size_t>(size));
            }
          };
          const std::ptrdiff_t rows = std::min<std::ptrdiff_t>(layout.height - top, strips::cellHeight);
          const bool fits = rows == strips::cellHeight && stride >= rowSize;
          fits ? copy(strips::cellHeight, rowSize) : copy(rows, std::min(stride, rowSize));
        });
  }
}

template <int Channels, bool IsTall>
void ScaledRenderer::drawChanges(const ScaledLayout& layout, Color background, Canvas& canvas) {
  withVectors(vectors_, [&]<int Bytes>() XGE_INLINED {
    for (std::size_t index = canvas.layers().size(); index-- > 0;) {
      Canvas::Layer& layer = canvas.layers()[index];
      for (const std::uint32_t place : sieve_.sift(layer, changes_)) {
        Print& print = layer.prints[place];
        if (!stamps_.holds(print.stamp)) [[unlikely]]
          print = makePrint(layout, layer.marks[place]);
        stampOn<Channels, IsTall, Bytes>(layout, print, layer.reaches[place]);
      }
    }
  });
  withVectors(vectors_, [&]<int>() XGE_INLINED {
    finish<Channels, IsTall>(layout, background, canvas.bytes().data());
  });
}

void ScaledRenderer::draw(const Marks& frame, Canvas& canvas) {
  const ScaledLayout layout(frame, width_, height_);
  stamps_.setScale(static_cast<double>(width_) / frame.width, static_cast<double>(height_) / frame.height);
  withVectors(vectors_, [&]<int>() XGE_INLINED {
    canvas.takeIn(layout, channels_, frame, changes_,
                  [&](const Mark& mark, Reach& reach, Print& print)
                      XGE_INLINED { return place(layout, mark, reach, print); });
  });
  if (changes_.inAnyStrip() == 0) return;
  const Color background = blending::blend(Color{}, frame.background, frame.background.a);
  if (channels_ == 1) {
    layout.isTall() ? drawChanges<1, true>(layout, background, canvas)
                    : drawChanges<1, false>(layout, background, canvas);
  } else {
    layout.isTall() ? drawChanges<3, true>(layout, background, canvas)
                    : drawChanges<3, false>(layout, background, canvas);
  }
}

}  // namespace xge
