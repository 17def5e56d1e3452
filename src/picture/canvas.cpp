#include "picture/canvas.hpp"

#include <algorithm>

namespace xge {
namespace {

void makeBunches(const ScaledLayout& layout, Canvas::Layer& layer) {
  layer.bunches.resize(layer.reaches.size() / Canvas::marksInABunch);
  const Reach* next = layer.reaches.data();
  for (Reach& bunch : layer.bunches) {
    bunch = *next;
    for (const Reach& own : std::span(next, Canvas::marksInABunch)) {
      bunch = layout.reachOf(bunch.bands | own.bands, std::min(bunch.firstStrip, own.firstStrip),
                             std::max(bunch.lastStrip, own.lastStrip));
    }
    next += Canvas::marksInABunch;
  }
}

}  // namespace

void Canvas::prepare(const ScaledLayout& layout, int channels, const Marks& frame, Changes& changes) {
  const std::size_t bytes = static_cast<std::size_t>(layout.width) * layout.height * channels;
  const std::tuple window(frame.width, frame.height, frame.background);
  changes.clear(layout);
  if (bytes_.size() != bytes || layers_.size() != frame.layers.size() || window_ != window) {
    changes.add(layout.reachOf(0, 0, layout.width - 1, layout.height - 1));
    // At another scale, a mark lies elsewhere.
    if (window_ != window) layers_.clear();
    bytes_.resize(bytes);
    layers_.resize(frame.layers.size());
    keys_.resize(frame.layers.size());
    window_ = window;
  }
  for (std::size_t index = 0, first = 0; index < frame.layers.size(); first = frame.layers[index++].end) {
    const Marks::Layer& given = frame.layers[index];
    Layer& layer = layers_[index];
    if (!given.isLeftOut) {
      const auto marks = std::span(frame.all).subspan(first, given.end - first);
      if (marks.size() != layer.marks.size()) {
        liningUp_.pairOff(layer.marks, marks, [&](std::ptrdiff_t gone) { changes.add(layer.reaches[gone]); });
        liningUp_.rearrange(layer.marks);
        liningUp_.rearrange(layer.reaches);
        liningUp_.rearrange(layer.prints);
      }
      layer.bunches.clear();
    } else if (layer.bunches.size() != layer.marks.size() / marksInABunch) {
      makeBunches(layout, layer);
    }
    keys_[index] = given.key;
  }
  if (keeper_ != frame.keeper) keeper_ = frame.keeper;
}

}  // namespace xge
