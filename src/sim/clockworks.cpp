#include "sim/clockworks.hpp"

#include <algorithm>

namespace xge {
namespace {

Clockworks::Face faceOf(const std::vector<Clockworks::Dial>& dials, Range own, Range ofMode) {
  const std::uint32_t count = own.size() + ofMode.size();
  if (count == 0 || count > 2) return {own, ofMode};
  const Clockworks::Dial& first = dials[own.empty() ? ofMode.first : own.first];
  const Clockworks::Dial& last = dials[(ofMode.empty() ? own.end : ofMode.end) - 1];
  if (first.hasWhen || last.hasWhen) return {own, ofMode};
  const bool runsAlways = count == 1 && first.timer->repeats && first.timer->frames == 1;
  return {own, ofMode, first.counter, last.counter, runsAlways ? first.timer : nullptr};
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
