#pragma once

#include <cstdint>
#include <vector>

#include "collide/box_index.hpp"
#include "sim/model.hpp"
#include "sim/watch_on_places.hpp"

namespace xge {

struct Reader;

/// The objects in play of the large groups and classes that are searched by place. Each is filed once it has
/// been searched often enough, and then follows the few that move or come in. It may hold some that have
/// left.
class Charts {
public:
  explicit Charts(const Model& model);

  /// Counts a search, and gives the target's chart if it has one that is worth having by now.
  const BoxIndex* of(const Reader& reader, const Whom& target, std::uint32_t site) {
    return charts_.empty() ? nullptr : find(reader, target, site);
  }

private:
  struct Chart {
    Range objects, runs;  ///< As its target has them.
    Range span;           ///< All its objects lie in this.
    BoxIndex index;
    std::vector<std::uint32_t>
        handles;  ///< By object, from the start of the span; `none` for what is not its own.
    std::uint32_t searches = 0;
    WatchOnPlaces watch;

    bool isOf(const Whom& target) const { return objects == target.objects && runs == target.runs; }
  };

  void plan(const Model& model, const Whom& target, bool isForPoints = false);
  const BoxIndex* find(const Reader& reader, const Whom& target, std::uint32_t site);

  std::vector<Chart> charts_;
};

}  // namespace xge
