#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "language/reporter.hpp"
#include "xge/assets.hpp"

namespace xge {

/// Works out the values that decide who is in a game, from a draft of it. The document must not change
/// meanwhile.
class EarlyValues {
public:
  EarlyValues(std::shared_ptr<const Document> document, const AssetSource& assets, Reporter& reporter);
  ~EarlyValues();

  /// Nothing, with a report, if it is wrong. `ifRandom` is the message for one that depends on the seed, and
  /// `owner` is what `self` means.
  std::optional<double> of(const Element& element, std::string_view ifRandom, const Element* owner = nullptr);

private:
  struct Draft;

  std::shared_ptr<const Document> document_;
  const AssetSource& assets_;
  Reporter& reporter_;
  std::unique_ptr<Draft> draft_;
};

}  // namespace xge
