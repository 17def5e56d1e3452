#include "picture/scaled_renderer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "picture/blending.hpp"
#include "picture/strips.hpp"

namespace xge {
namespace {

constexpr int phases = Stamps::phases;
static_assert(strips::width <= Stamp::margin);

template <int Channels>
constexpr std::ptrdiff_t rowSize = Channels + 1;

}  // namespace

ScaledRenderer::ScaledRenderer(int width, int height, int channels, Vectors vectors)
    : width_(width),
      height_(height),
      channels_(channels),
      usesAvx2_(usesAvx2(vectors)),
      stamps_(channels),
      changed_((width + strips::width - 1) / strips::width),
      strips_(changed_.size() * height * (channels + 1)) {}

[[gnu::always_inline]] inline bool ScaledRenderer::hasChanged(const Reach& reach) const {
  for (int strip = reach.firstStrip; strip <= reach.lastStrip; ++strip) {
    if ((changed_[strip] & reach.bands) != 0) return true;
  }
  return false;
}

template <int Channels>
[[gnu::always_inline]] inline void ScaledRenderer::stampOn(const ScaledLayout& layout, const Mark& mark,
                                                           const Reach& reach) {
  Mark cut;
  const Mark& shown = layout.isTooLarge(mark.face) ? cut = layout.cutToWindow(mark) : mark;
  const int x = layout.xOf(shown.x);
  const int y = layout.yOf(shown.y);
  const Stamp stamp = stamps_.find(shown.face, x & (phases - 1), y & (phases - 1));
  const std::ptrdiff_t step = stamp.width;
  const int top = y >> 2;
  for (int strip = reach.firstStrip; strip <= reach.lastStrip; ++strip) {
    const int skipped = layout.leftOf(strip) - (x >> 2);
    if (skipped >= stamp.width || skipped <= -strips::width) continue;
    const strips::Lanes opacity =
        strips::opacityBetween(std::max(-skipped, 0), std::min(stamp.width - skipped, strips::width),
                               static_cast<std::uint16_t>((mark.face.color.a + 1) / 2));
    const std::uint16_t* const from = stamp.values + skipped;
    strips::Lanes* const to = strips_.data() + std::ptrdiff_t{strip} * layout.height * rowSize<Channels>;
    for (RowBands left = changed_[strip] & reach.bands; left != 0;) {
      const auto [start, end] = layout.takeRows(left);
      for (int row = std::max(start, top), bottom = std::min(end, top + stamp.height); row < bottom; ++row) {
        strips::addBehind<Channels>(to + row * rowSize<Channels>, from + (row - top) * step * (Channels + 1),
                                    step, opacity);
      }
    }
  }
}

template <int Channels>
[[gnu::always_inline]] inline void ScaledRenderer::finish(const ScaledLayout& layout, Color background,
                                                          std::uint8_t* out) {
  std::array<std::uint16_t, Channels> levels{};
  for (int channel = 0; channel < Channels; ++channel) {
    levels[channel] = static_cast<std::uint16_t>(stamps_.levelOf(background, channel));
  }
  const std::ptrdiff_t stride = std::ptrdiff_t{layout.width} * Channels;
  const bool fits = layout.width >= strips::width;
  std::array<std::uint8_t, std::size_t{Channels} * strips::width> narrow{};
  for (int strip = 0; strip <= layout.lastStrip; ++strip) {
    strips::Lanes* const from = strips_.data() + std::ptrdiff_t{strip} * layout.height * rowSize<Channels>;
    std::uint8_t* const to = out + std::ptrdiff_t{layout.leftOf(strip)} * Channels;
    for (RowBands left = changed_[strip]; left != 0;) {
      for (auto [row, end] = layout.takeRows(left); row < end; ++row) {
        strips::finish<Channels>(from + row * rowSize<Channels>, levels,
                                 fits ? to + row * stride : narrow.data());
        if (!fits) std::memcpy(to + row * stride, narrow.data(), static_cast<std::size_t>(stride));
      }
    }
  }
}

template <int Channels>
[[gnu::always_inline]] inline void ScaledRenderer::drawChanges(const ScaledLayout& itsLayout,
                                                               Color background, Canvas& canvas) {
  // Copied, since a write of pixels might change it for all that the compiler knows.
  const ScaledLayout layout = itsLayout;
  const RowBands changed = anyChanged_;
  for (std::size_t index = canvas.layers().size(); index-- > 0;) {
    const auto& [marks, bunches] = canvas.layers()[index];
    for (std::size_t end = marks.size(), first = 0; end > 0; end = first) {
      if (!bunches.empty()) {
        const Reach& bunch = bunches[(end - 1) / Canvas::marksInABunch];
        first = (end - 1) / Canvas::marksInABunch * Canvas::marksInABunch;
        if ((bunch.bands & changed) == 0 || !hasChanged(bunch)) continue;
      }
      for (const Mark *mark = marks.data() + end, *last = marks.data() + first; mark != last;) {
        const RowBands bands = layout.bandsOf(*--mark) & changed;
        if (bands == 0) continue;
        const Reach reach = layout.reachOf(*mark, bands);
        if (hasChanged(reach)) stampOn<Channels>(layout, *mark, reach);
      }
    }
  }
  finish<Channels>(layout, background, canvas.bytes().data());
}

XGE_WITH_AVX2 void ScaledRenderer::drawWithAvx2(const ScaledLayout& layout, Color background,
                                                Canvas& canvas) {
  channels_ == 1 ? drawChanges<1>(layout, background, canvas) : drawChanges<3>(layout, background, canvas);
}

void ScaledRenderer::draw(const Marks& frame, Canvas& canvas) {
  const ScaledLayout layout(frame, width_, height_);
  stamps_.setScale(static_cast<double>(width_) / frame.width, static_cast<double>(height_) / frame.height);
  anyChanged_ = canvas.takeIn(layout, channels_, frame, changed_);
  if (anyChanged_ == 0) return;
  const Color background = blending::blend(Color{}, frame.background, frame.background.a);
  if (usesAvx2_) return drawWithAvx2(layout, background, canvas);
  channels_ == 1 ? drawChanges<1>(layout, background, canvas) : drawChanges<3>(layout, background, canvas);
}

}  // namespace xge
