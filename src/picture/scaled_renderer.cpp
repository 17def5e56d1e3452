#include "picture/scaled_renderer.hpp"

#include <algorithm>
#include <array>

#include "picture/blending.hpp"

namespace xge {

static_assert(strips::width <= Stamp::margin && strips::cellHeight <= Stamp::clearRows + 1);

ScaledRenderer::ScaledRenderer(int width, int height, int channels, Vectors vectors)
    : width_(width),
      height_(height),
      channels_(channels),
      vectors_(available(vectors)),
      stamps_(channels, vectors_),
      planesInAStrip_((height + strips::cellHeight - 1) / strips::cellHeight * (channels + 1)),
      planes_((width + strips::width - 1) / strips::width * planesInAStrip_) {
  for (std::size_t cell = 0; cell < planes_.size(); cell += channels + 1) planes_[cell].fill(strips::whole);
}

[[gnu::noinline]] bool ScaledRenderer::placeSlowly(const ScaledLayout& layout, const Mark& mark, Reach& reach,
                                                   Print& print) {
  const Mark shown = layout.isTooLarge(mark.face) ? layout.cutToWindow(mark) : mark;
  const int x = layout.xOf(shown.x);
  const int y = layout.yOf(shown.y);
  const bool differs = print.become(stamps_.findOrMake(shown.face, x, y), x, y, mark.face.color.a);
  reach = layout.reachOf(print);
  return differs;
}

[[gnu::always_inline]] inline bool ScaledRenderer::place(const ScaledLayout& layout, const Mark& mark,
                                                         Reach& reach, Print& print) {
  const int x = layout.xOf(mark.x);
  const int y = layout.yOf(mark.y);
  // A face that is too large has no stamp of its own, and so is never found.
  const Stamp& found = stamps_.find(mark.face, x, y);
  if (found.values == nullptr) [[unlikely]] {
    return placeSlowly(layout, mark, reach, print);
  }
  const bool differs = print.become(found, x, y, mark.face.color.a);
  reach = layout.reachOf(print);
  return differs;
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
    const auto addTo = [&](std::ptrdiff_t cell) XGE_INLINED {
      const std::uint16_t* const from = stamp.values + (topOfStrip + cell * strips::cellHeight * step);
      brush.addBehind(cells + cell * (Channels + 1), from);
    };
    const RowBands bands = changes_.inStrip(strip) & reach.bands;
    layout.forEachCell<IsTall>(bands, print.top, print.top + stamp.height, addTo);
  } while (++strip <= reach.lastStrip);
}

template <int Channels, bool IsTall>
[[gnu::always_inline]] inline void ScaledRenderer::finish(const ScaledLayout& itsLayout, Color background,
                                                          std::uint8_t* out) {
  // Copied, since a write of pixels might change it for all that the compiler knows.
  const ScaledLayout layout = itsLayout;
  std::array<std::uint16_t, Channels> behind{};
  for (int channel = 0; channel < Channels; ++channel) {
    behind[channel] = static_cast<std::uint16_t>(stamps_.levelOf(background, channel));
  }
  const std::ptrdiff_t stride = std::ptrdiff_t{layout.width} * Channels;
  for (int strip = 0; strip <= layout.lastStrip; ++strip) {
    strips::Plane* const cells = planes_.data() + strip * planesInAStrip_;
    std::uint8_t* const to = out + std::ptrdiff_t{layout.leftOf(strip)} * Channels;
    const auto write = [&](std::ptrdiff_t cell) XGE_INLINED {
      const auto levels = strips::finish<Channels>(cells + cell * (Channels + 1), behind);
      const std::ptrdiff_t top = cell * strips::cellHeight;
      const auto writeRows = [&](std::ptrdiff_t rows, int pixels) XGE_INLINED {
#pragma GCC unroll 4
        for (int row = 0; row < rows; ++row) {
          strips::writeRow<Channels>(levels, row, pixels, to + (top + row) * stride);
        }
      };
      // Apart, so that a whole cell's loops are of known lengths.
      const std::ptrdiff_t rows = layout.height - top;
      if (rows >= strips::cellHeight && layout.width >= strips::width) {
        return writeRows(strips::cellHeight, strips::width);
      }
      writeRows(std::min<std::ptrdiff_t>(rows, strips::cellHeight), std::min(layout.width, strips::width));
    };
    layout.forEachCell<IsTall>(changes_.inStrip(strip), 0, layout.height, write);
  }
}

template <int Channels, bool IsTall>
void ScaledRenderer::drawChanges(const ScaledLayout& layout, Color background, Canvas& canvas) {
  withVectors(vectors_, [&]<int Bytes>() XGE_INLINED {
    for (std::size_t index = canvas.layers().size(); index-- > 0;) {
      Canvas::Layer& layer = canvas.layers()[index];
      for (const std::uint32_t place : touched_.find(layer, changes_)) {
        Print& print = layer.prints[place];
        if (!stamps_.holds(print.stamp)) [[unlikely]] {
          placeSlowly(layout, layer.marks[place], layer.reaches[place], print);
        }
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
  const auto placeOne = [&](const Mark& mark, Reach& reach, Print& print)
                            XGE_INLINED { return place(layout, mark, reach, print); };
  withVectors(vectors_,
              [&]<int>() XGE_INLINED { canvas.takeIn(layout, channels_, frame, changes_, placeOne); });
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
