#include "language/member_counts.hpp"

#include <cmath>
#include <optional>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "language/start_values.hpp"

namespace xge {
namespace {

struct Draft {
  Draft(const std::shared_ptr<const Document>& document, const AssetSource& assets, Reporter& reporter)
      : unheard(*document),
        cast(document, unheard),
        store(&assets),
        values(cast, 0, store, looks, reporter) {}

  Reporter unheard;  ///< The real cast meets the same problems.
  Cast cast;
  ArtStore store;
  std::vector<Look> looks;
  StartValues values;
};

}  // namespace

MemberCounts countMembers(const std::shared_ptr<const Document>& document, const AssetSource& assets,
                          Reporter& reporter) {
  MemberCounts counts;
  std::optional<Draft> draft;
  double total = 0;
  for (const Element& group : childrenOf(document->root.child("objects"))) {
    const Element* element = group.child("count");
    if (element == nullptr) continue;
    double count = parseReal(element->text).value_or(0);
    if (count == 0) {
      if (!draft) draft.emplace(document, assets, reporter);
      const StartValues::Node node = draft->values.nodeFor(element, none);
      if (node.initial.draw != none || draft->values.seedShapesModel) {
        reporter.error(*element, "a <count> cannot depend on a <random>; make a pool, and spawn some of it");
        continue;
      }
      if (node.progress == StartValues::Node::Progress::unseen && !parseReal(element->text)) continue;
      count = node.initial.constant;
    }
    count = std::trunc(count);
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
