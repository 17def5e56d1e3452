#include "language/early_values.hpp"

#include <utility>

#include "base/numbers.hpp"
#include "language/start_values.hpp"

namespace xge {

struct EarlyValues::Draft {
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

EarlyValues::EarlyValues(std::shared_ptr<const Document> document, const AssetSource& assets,
                         Reporter& reporter)
    : document_(std::move(document)), assets_(assets), reporter_(reporter) {}

EarlyValues::~EarlyValues() = default;

std::optional<double> EarlyValues::of(const Element& element, std::string_view ifRandom,
                                      const Element* owner) {
  if (const auto plain = parseReal(element.text)) return plain;
  if (!draft_) draft_ = std::make_unique<Draft>(document_, assets_, reporter_);
  const auto named = owner == nullptr ? std::nullopt : draft_->cast.findObjects(attributeOf(*owner, "name"));
  const StartValues::Node node = draft_->values.nodeFor(&element, named ? named->parts.first : none);
  if (node.initial.draw != none || draft_->values.seedShapesModel) {
    reporter_.error(element, "{}", ifRandom);
    return std::nullopt;
  }
  if (node.progress == StartValues::Node::Progress::unseen) return std::nullopt;
  return node.initial.constant;
}

}  // namespace xge
