#include "solve/tidy.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

namespace xge {
namespace {

// A frame counts once for each kilobyte of its world and each touch; this is about half a second.
constexpr std::int64_t workAllowed = 8'000'000;

/// Drops the changes that change nothing, and those that come too late.
void dropIdleChanges(Route& route) {
  std::bitset<256> down;
  std::erase_if(route.changes, [&](const KeyChange& change) {
    const bool was = down[static_cast<std::size_t>(change.control)];
    down[static_cast<std::size_t>(change.control)] = change.down;
    return (was == change.down && !isPointer(change.control)) || change.frame >= route.frames;
  });
}

class Tidier {
public:
  Tidier(const World& start, const Arrival& arrived, bool freshStepper)
      : start_(start),
        world_(start),
        stepper_(start),
        arrived_(arrived),
        freshStepper_(freshStepper),
        frameCost_(1 + start.sizeInBytes() / 1024) {}

  Route tidy(Route route) {
    dropIdleChanges(route);
    for (std::size_t run = route.changes.size(); run > 0; run /= 2) {
      // From the end, where a change has least to upset.
      for (std::size_t end = route.changes.size(); end > 0 && workLeft_ > 0;) {
        const std::size_t first = end - std::min(end, run);
        if (!adopt(route, without(route, first, end, true))) adopt(route, without(route, first, end, false));
        end = std::min(first, route.changes.size());
      }
    }
    return route;
  }

private:
  /// Leaves out some changes and, if `closingUp`, the time that they took.
  static Route without(Route route, std::size_t first, std::size_t end, bool closingUp) {
    auto& changes = route.changes;
    const std::uint32_t saved =
        closingUp && end < changes.size() ? changes[end].frame - changes[first].frame : 0;
    if (closingUp && saved == 0) return {};
    for (KeyChange& later : std::span(changes).subspan(end)) later.frame -= saved;
    changes.erase(changes.begin() + static_cast<std::ptrdiff_t>(first),
                  changes.begin() + static_cast<std::ptrdiff_t>(end));
    route.frames -= saved;
    return route;
  }

  bool adopt(Route& route, Route trial) {
    if (freshStepper_) stepper_ = Stepper(start_);
    world_ = start_;
    auto next = trial.changes.begin();
    for (std::uint64_t frame = 0; frame < trial.frames && workLeft_ > 0; ++frame) {
      inputs_.clear();
      for (; next != trial.changes.end() && next->frame == frame; ++next) {
        addInputs(inputs_, *next);
      }
      const std::uint64_t touches = stepper_.touches();
      stepper_.step(world_, inputs_);
      workLeft_ -= static_cast<std::int64_t>(frameCost_ + stepper_.touches() - touches);
      if (!arrived_(world_, stepper_)) continue;
      trial.frames = frame + 1;
      dropIdleChanges(trial);
      route = std::move(trial);
      return true;
    }
    return false;
  }

  const World& start_;
  World world_;
  Stepper stepper_;
  const Arrival& arrived_;
  bool freshStepper_;
  std::uint64_t frameCost_;
  std::int64_t workLeft_ = workAllowed;
  std::vector<Input> inputs_;
};

}  // namespace

Route tidy(const World& start, Route route, const Arrival& arrived, bool freshStepper) {
  return Tidier(start, arrived, freshStepper).tidy(std::move(route));
}

}  // namespace xge
