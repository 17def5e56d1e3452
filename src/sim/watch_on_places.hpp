#pragma once

#include <cstdint>
#include <utility>

#include "sim/paths.hpp"
#include "sim/recall.hpp"

namespace xge {

/// For what has filed objects by place, and must know which have moved or come into play since.
class WatchOnPlaces {
public:
  /// Calls `changed(id)` for each since the last call, or gives false if any object may have.
  template <typename Changed>
  bool catchUp(const Paths& paths, const Recall& recall, Changed&& changed) {
    std::uint64_t revision = std::exchange(revision_, paths.revision());
    const bool wasUnderWay = std::exchange(isUnderWay_, paths.isUnderWay());
    if (std::exchange(upheavals_, recall.upheavals()) != recall.upheavals() || wasUnderWay != isUnderWay_ ||
        revision_ - revision > Paths::remembered) {
      return false;
    }
    for (; revision != revision_; ++revision) changed(paths.changedAt(revision));
    return true;
  }

private:
  std::uint64_t upheavals_ = 0;
  std::uint64_t revision_ = 0;  ///< Of the paths.
  bool isUnderWay_ = false;
};

}  // namespace xge
