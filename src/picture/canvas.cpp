#include "picture/canvas.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace xge {
namespace {

/// Calls `changed(mark)` for those of either frame that have no like in the other, until it gives false, and
/// gives whether it never did. Those that are paired off keep their order, so a poor pairing costs only time.
template <typename LookAlike, typename Changed>
bool forEachChange(std::span<const Mark> before, std::span<const Mark> now, LookAlike lookAlike,
                   Changed changed) {
  const Mark* old = before.data();
  const Mark* fresh = now.data();
  const Mark* const oldEnd = old + before.size();
  const Mark* const freshEnd = fresh + now.size();
  while (old != oldEnd && fresh != freshEnd) {
    const bool isOfOneOwner = old->owner == fresh->owner;
    if (*old == *fresh || (isOfOneOwner && lookAlike(*old, *fresh))) {
      ++old;
      ++fresh;
      continue;
    }
    const bool hasGone = isOfOneOwner ? old + 1 != oldEnd && old[1] == *fresh : old->owner < fresh->owner;
    const bool hasCome = !hasGone && (!isOfOneOwner || (fresh + 1 != freshEnd && fresh[1] == *old));
    if ((!hasCome && !changed(*old++)) || (!hasGone && !changed(*fresh++))) return false;
  }
  for (const Mark& mark : old != oldEnd ? std::span(old, oldEnd) : std::span(fresh, freshEnd)) {
    if (!changed(mark)) return false;
  }
  return true;
}

/// False if it is quicker to draw all.
bool noteChanges(const ScaledLayout& itsLayout, std::span<const Mark> before, std::span<const Mark> now,
                 std::span<RowBands> changed) {
  const ScaledLayout layout = itsLayout;
  const auto lookAlike = [&](const Mark& a, const Mark& b) {
    return a.face == b.face && layout.xOf(a.x) == layout.xOf(b.x) && layout.yOf(a.y) == layout.yOf(b.y) &&
           !layout.isTooLarge(a.face);
  };
  // By this many, little of the frame will be spared.
  auto patience = std::ssize(changed) * layout.height / 4;
  return forEachChange(before, now, lookAlike, [&](const Mark& mark) {
    const Reach reach = layout.reachOf(mark, layout.bandsOf(mark));
    for (int strip = reach.firstStrip; strip <= reach.lastStrip; ++strip) changed[strip] |= reach.bands;
    return --patience > 0;
  });
}

}  // namespace

RowBands Canvas::takeIn(const ScaledLayout& layout, int channels, const Marks& frame,
                        std::span<RowBands> changed) {
  const std::size_t bytes = static_cast<std::size_t>(layout.width) * layout.height * channels;
  const std::tuple window(frame.width, frame.height, frame.background);
  bool areFew = bytes_.size() == bytes && layers_.size() == frame.layers.size() && window_ == window;
  bytes_.resize(bytes);
  layers_.resize(frame.layers.size());
  keys_.resize(frame.layers.size());
  window_ = window;

  std::ranges::fill(changed, 0);
  for (std::size_t index = 0, first = 0; index < frame.layers.size(); first = frame.layers[index++].end) {
    const Marks::Layer& given = frame.layers[index];
    Layer& layer = layers_[index];
    if (!given.isLeftOut) {
      const auto marks = std::span(frame.all).subspan(first, given.end - first);
      areFew = areFew && noteChanges(layout, layer.marks, marks, changed);
      layer.marks.assign(marks.begin(), marks.end());
      layer.bunches.clear();
    } else if (layer.bunches.empty()) {
      for (std::size_t place = 0; place < layer.marks.size(); ++place) {
        const Reach own = layout.reachOf(layer.marks[place], layout.bandsOf(layer.marks[place]));
        Reach& all = place % marksInABunch == 0 ? layer.bunches.emplace_back(own) : layer.bunches.back();
        all = {all.bands | own.bands, std::min(all.firstStrip, own.firstStrip),
               std::max(all.lastStrip, own.lastStrip)};
      }
    }
    keys_[index] = given.key;
  }
  if (!areFew) std::ranges::fill(changed, ~RowBands{0});
  if (keeper_ != frame.keeper) keeper_ = frame.keeper;
  return std::reduce(changed.begin(), changed.end(), RowBands{0}, std::bit_or());
}

}  // namespace xge
