#include "play/batch_faults.hpp"

#include <algorithm>

namespace xge {
namespace {

using Sighting = BatchFaults::Sighting;

auto findSame(std::vector<Sighting>& sightings, const Sighting& wanted) {
  return std::ranges::find_if(sightings, [&](const Sighting& each) {
    return each.fault == wanted.fault && each.offset == wanted.offset;
  });
}

}  // namespace

BatchFaults::BatchFaults(const Model& model, std::size_t worlds, std::size_t threads)
    : warnings_(threads), halts_(worlds) {
  for (std::vector<Sighting>& each : warnings_) each.reserve(model.siteOffsets.size() * faultKinds);
}

void BatchFaults::note(std::size_t thread, const Sighting& sighting) {
  if (halts(sighting.fault)) {
    std::optional<Sighting>& halt = halts_[sighting.moment.world];
    if (!halt) halt = sighting;
    return;
  }
  std::vector<Sighting>& warnings = warnings_[thread];
  if (const auto same = findSame(warnings, sighting); same == warnings.end()) {
    warnings.push_back(sighting);
  } else {
    same->moment = std::min(same->moment, sighting.moment);
  }
}

std::vector<BatchFault> BatchFaults::take(const Model& model) {
  std::vector<Sighting> all;
  for (std::vector<Sighting>& each : warnings_) {
    all.insert(all.end(), each.begin(), each.end());
    each.clear();
  }
  for (std::optional<Sighting>& halt : halts_) {
    if (halt) all.push_back(*halt);
    halt.reset();
  }
  std::ranges::sort(all, {}, &Sighting::moment);

  std::vector<BatchFault> faults;
  for (const Sighting& sighting : all) {
    if (!halts(sighting.fault)) {
      if (findSame(given_, sighting) != given_.end()) continue;
      given_.push_back(sighting);
    }
    faults.push_back({sighting.moment.world, describeFault(model, sighting.fault, sighting.offset)});
  }
  return faults;
}

}  // namespace xge
