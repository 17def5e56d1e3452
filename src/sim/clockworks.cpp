#include "sim/clockworks.hpp"

namespace xge {

Clockworks::Clockworks(const Model& model) : clocks(model.timed.empty() ? 0 : model.lifeCount) {
  for (const Conduct& conduct : model.conducts) {
    if (conduct.timers.empty()) continue;
    const auto first = static_cast<std::uint32_t>(dials.size());
    for (const Timer& timer : conduct.timers) dials.push_back({&timer, timer.counter, timer.hasWhen});
    for (std::uint32_t member = 0; member < conduct.objects.size(); ++member) {
      clocks[conduct.firstLife + member] = {conduct.firstCounter + member * conduct.counterCount,
                                            static_cast<std::uint32_t>(faces.size())};
    }
    const Range own{first, first + conduct.ownTimers};
    if (conduct.modes.empty()) faces.push_back({own, {}});
    for (const Mode& mode : conduct.modes) {
      faces.push_back({own, {first + mode.timers.first, first + mode.timers.end}});
    }
  }
}

}  // namespace xge
