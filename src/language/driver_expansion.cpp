#include "language/driver_expansion.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/maker.hpp"

namespace xge {
namespace {

bool hasActions(const Element& element) {
  return !childrenOf(element.child("actions")).empty() ||
         std::ranges::any_of(childrenOf(element.child("modes")), hasActions);
}

void addLink(Element& owner, const std::string& name, std::string_view start, Reporter& reporter) {
  const Maker make{owner.offset};
  auto list = std::ranges::find(owner.children, "variables", &Element::name);
  if (list == owner.children.end()) {
    list = owner.children.insert(owner.children.begin(), make.parent("variables", {}));
  }
  std::erase_if(list->children, [&](const Element& own) {
    if (attributeOf(own, "name") != name) return false;
    reporter.error(
        own, "{} has a link named {} already; give this {} another name",
        isDriver(owner) ? "every " + owner.name : "in a game with seats or minds, every object with actions",
        inQuotes(name), own.name);
    return true;
  });
  Element& link = list->children.emplace_back(make.text("link", std::string(start)));
  link.attributes = {{"name", name}, {"built-in", "true"}};
}

}  // namespace

void expandDrivers(Document& document, Reporter& reporter) {
  const auto list = std::ranges::find(document.root.children, "objects", &Element::name);
  if (list == document.root.children.end() || std::ranges::none_of(list->children, isDriver)) return;
  if (!document.written) document.written = document.root;
  for (Element& element : list->children) {
    if (isDriver(element)) {
      const Maker make{element.offset};
      addLink(element, "body", attributeOf(element, "body"), reporter);
      element.children.push_back(make.parent("sprite", {make.clearBox({})}));
      element.children.push_back(make.position({}));
    } else if (hasActions(element)) {
      addLink(element, "driver", "", reporter);
      addLink(element, "seat", "", reporter);
    }
  }
}

}  // namespace xge
