#pragma once

#include <cstdint>
#include <vector>

#include "collide/box_index.hpp"
#include "sim/sought_targets.hpp"

namespace xge {

struct Reader;

/// The objects in play of the large groups and classes that are searched by place. Each is filed once it has
/// been searched often enough, and then follows the few that move or come in. It may hold some that have
/// left.
class Charts {
public:
  /// With fewer objects or fewer searches, it is quicker to look through them than to file them.
  struct Worth {
    std::uint32_t objects, searches;
  };
  enum class Use : std::uint8_t { place, nearest };

  explicit Charts(const Model& model);

  /// Counts a search, and gives the target's chart if it has one that is worth having by now.
  const BoxIndex* of(const Reader& reader, const Whom& target, Use use, std::uint32_t site) {
    return charts_.empty() ? nullptr : find(reader, target, use, site);
  }

private:
  struct Chart : SoughtTarget {
    BoxIndex index;
    /// By object, from the start of the span; `none` for what is not its own.
    std::vector<std::uint32_t> handles;
    std::uint32_t searchesWorthIt;
  };

  void plan(const Model& model, const Whom& target, Worth worth);
  const BoxIndex* find(const Reader& reader, const Whom& target, Use use, std::uint32_t site);

  std::vector<Chart> charts_;
};

}  // namespace xge
