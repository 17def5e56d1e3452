#include "language/member_counts.hpp"

#include <cmath>

#include "base/limits.hpp"
#include "language/early_values.hpp"

namespace xge {

MemberCounts countMembers(const std::shared_ptr<const Document>& document, const AssetSource& assets,
                          Reporter& reporter) {
  MemberCounts counts;
  EarlyValues values(document, assets, reporter);
  double total = 0;
  for (const Element& group : childrenOf(document->root.child("objects"))) {
    const Element* element = group.child("count");
    if (element == nullptr) continue;
    const auto value =
        values.of(*element, "a <count> cannot depend on a <random>; make a pool, and spawn some of it");
    if (!value) continue;
    const double count = std::trunc(*value);
    if (count < 1) {
      reporter.error(*element, "<count> must be at least 1, but is {}", count);
    } else if (total + count > limits::objects) {
      reporter.error(*element, "with this, the game has {:.0f} objects, past the limit of {}", total + count,
                     limits::objects);
      return {};
    } else {
      total += count;
      counts[element] = static_cast<std::uint32_t>(count);
    }
  }
  return counts;
}

}  // namespace xge
