#pragma once

#include <optional>
#include <string_view>

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Holds a document to the language's definition. So that later checks find every other problem and repeat
/// none of these, it corrects the misspelt tags, attributes and words that it reports, and removes the rest.
/// Parts that are missing stay missing.
/// `hasMaps` is whether any file of the game has a map, which can place what has no position. Gives the
/// rare tags that it met.
RareTags checkStructure(Element& root, bool hasMaps, Reporter& reporter);
/// The same for a `<part>`.
RareTags checkPart(Element& root, bool hasMaps, Reporter& reporter);

/// The whole text as an `int`, which may have a sign.
std::optional<int> parseInt(std::string_view text);

/// False for an element that is not there.
inline bool isTrue(const Element* flag) {
  return flag != nullptr && (flag->text == "true" || flag->text == "1");
}

}  // namespace xge
