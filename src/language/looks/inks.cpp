#include "language/looks/inks.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/findings.hpp"
#include "language/looks/wardrobe.hpp"

namespace xge {
namespace {

bool hasInks(const Element& element) {
  return element.name == "inks" || std::ranges::any_of(element.children, hasInks);
}

/// Gives whether some bitmap inside the element has the ink's character.
bool paint(Element& element, const Element& ink) {
  const std::string_view character = attributeOf(ink, "char");
  bool found = false;
  if (element.name != "bitmap") {
    for (Element& child : element.children) found |= paint(child, ink);
    return found;
  }
  found = std::ranges::any_of(element.children, [&](const Element& row) {
    return row.name == "row" && row.text.find(character) != std::string::npos;
  });
  if (!found) return false;
  std::erase_if(element.children, [&](const Element& child) {
    return child.name == "ink" ? attributeOf(child, "char") == character
                               : child.name == "color" && character == "*";
  });
  element.children.push_back(ink);
  return true;
}

/// An ink that `like` has copied needs to be of use in only one of its copies.
void paintAll(Element& owner, Findings& findings) {
  for (const Element& ink : childrenOf(owner.child("inks"))) {
    const std::string_view character = attributeOf(ink, "char");
    if (character.empty() || paint(owner, ink)) {
      findings.clear(ink);
    } else {
      findings.doubt(ink, fmt::format("no bitmap here has {}, so this ink is not used", inQuotes(character)));
    }
  }
}

}  // namespace

void applyInks(Document& document, Reporter& reporter) {
  if (!document.mayHave.inks || !hasInks(document.root)) return;
  if (!document.written) document.written = document.root;
  Findings findings;
  for (Element& list : document.root.children) {
    if (list.name != "objects") continue;
    for (Element& owner : list.children) {
      paintAll(owner, findings);
      for (Element* inner : membersAndModesOf(owner)) paintAll(*inner, findings);
    }
  }
  findings.report(reporter);
}

}  // namespace xge
