#include "solve/logbook.hpp"

#include <algorithm>
#include <utility>

namespace xge {

Logbook::Logbook(const World& start, const SearchOptions& itsOptions)
    : options(itsOptions),
      occasions(*WorldView::reading(start).model),
      statesSeen(WorldView::reading(start).model->states.size()),
      listsRun(WorldView::reading(start).model->listOffsets.size()) {
  statesSeen[start.state()] = 1;
}

double Logbook::secondsGone() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Logbook::shareSpent() const {
  if (!(options.seconds > 0) || options.mostFrames == 0) return 1;
  return std::max(secondsGone() / options.seconds,
                  static_cast<double>(work.frames) / static_cast<double>(options.mostFrames));
}

void Logbook::noteFault(Fault fault) {
  const auto known = std::ranges::find_if(
      faults, [&](const Fault& each) { return isSameFault(each.diagnostic, fault.diagnostic); });
  if (known == faults.end()) return faults.push_back(std::move(fault));
  if (fault.route.frames < known->route.frames) *known = std::move(fault);
}

bool isSameFault(const Diagnostic& a, const Diagnostic& b) {
  return a.file == b.file && a.line == b.line && a.column == b.column && a.message == b.message;
}

}  // namespace xge
