#include "sim/clockworks.hpp"

#include <algorithm>

namespace xge {
namespace {

Clockworks::Face faceOf(const std::vector<Clockworks::Dial>& dials, Range own, Range ofMode) {
  if (own.size() + ofMode.size() != 1) return {own, ofMode};
  return {own, ofMode, dials[own.empty() ? ofMode.first : own.first]};
}

}  // namespace

Clockworks::Clockworks(const Model& model) {
  for (const Conduct& conduct : model.conducts) {
    if (conduct.timers.empty()) continue;
    const auto first = static_cast<std::uint32_t>(dials.size());
    for (const Timer& timer : conduct.timers) dials.push_back({&timer, timer.counter, timer.hasWhen});
    clocks.resize(std::max<std::size_t>(clocks.size(), conduct.objects.end));
    for (std::uint32_t member = 0; member < conduct.objects.size(); ++member) {
      clocks[conduct.objects.first + member] = {conduct.firstLife + member,
                                                conduct.firstCounter + member * conduct.counterCount,
                                                static_cast<std::uint32_t>(faces.size())};
    }
    const Range own{first, first + conduct.ownTimers};
    if (conduct.modes.empty()) faces.push_back(faceOf(dials, own, {}));
    for (const Mode& mode : conduct.modes) {
      faces.push_back(faceOf(dials, own, {first + mode.timers.first, first + mode.timers.end}));
    }
  }
}

}  // namespace xge
