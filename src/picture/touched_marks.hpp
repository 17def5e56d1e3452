#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "picture/canvas.hpp"

namespace xge {

/// Finds the marks that must be drawn again. It takes no branch on each, which could not be predicted.
class TouchedMarks {
public:
  /// Their places in the layer, from front to back. They stay valid until the next call.
  [[gnu::always_inline]] std::span<const std::uint32_t> find(const Canvas::Layer& layer,
                                                             const Changes& changes) {
    constexpr std::size_t inABunch = Canvas::marksInABunch;
    const std::span reaches = layer.reaches;
    const std::span bunches = layer.bunches;
    if (places_.size() < reaches.size() + bunches.size()) places_.resize(reaches.size() + bunches.size());
    const auto offer = [&](std::uint32_t*& next, std::span<const Reach> all, std::size_t place) {
      *next = static_cast<std::uint32_t>(place);
      next += changes.touch(all[place]) ? 1 : 0;
    };

    std::uint32_t* next = places_.data();
    for (std::size_t place = bunches.size(); place-- > 0;) offer(next, bunches, place);
    const std::span touchedBunches(places_.data(), next);
    const std::uint32_t* const first = next;
    for (std::size_t place = reaches.size(); place-- > bunches.size() * inABunch;) {
      offer(next, reaches, place);
    }
    for (const std::size_t bunch : touchedBunches) {
      for (std::size_t place = inABunch; place-- > 0;) offer(next, reaches, bunch * inABunch + place);
    }
    return {first, next};
  }

private:
  std::vector<std::uint32_t> places_;  ///< Of bunches, and then of marks.
};

}  // namespace xge
