#include "language/inks.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/wardrobe.hpp"

namespace xge {
namespace {

bool hasInks(const Element& element) {
  return element.name == "inks" || std::ranges::any_of(element.children, hasInks);
}

std::size_t bytesOf(const Element& element) {
  std::size_t bytes = sizeof(Element) + element.text.size();
  for (const Element& child : element.children) bytes += bytesOf(child);
  return bytes;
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

void paintAll(Element& owner, Reporter& reporter) {
  for (const Element& ink : childrenOf(owner.child("inks"))) {
    if (attributeOf(ink, "char").empty() || paint(owner, ink)) continue;
    reporter.warning(ink, "no bitmap here has {}, so this ink is not used",
                     inQuotes(attributeOf(ink, "char")));
  }
}

/// And a map's tiles.
std::vector<Element*> membersAndModesOf(Element& owner) {
  std::vector<Element*> found;
  for (Element& child : owner.children) {
    if (child.name == "member") found.push_back(&child);
    if (child.name != "modes" && child.name != "legend") continue;
    for (Element& mode : child.children) found.push_back(&mode);
  }
  return found;
}

/// False if the copies pass the limit.
bool applyTo(Element& owner, std::size_t& copied, Reporter& reporter) {
  const std::vector<Element*> inner = membersAndModesOf(owner);
  std::vector<const Element*> look = childrenNamed(owner, "sprite");
  if (const Element* animation = owner.child("animation")) look.push_back(animation);
  for (Element* each : inner) {
    if (each->child("inks") == nullptr || each->child("sprite") != nullptr) continue;
    for (const Element* part : look) {
      if (part->name == "animation" && each->child("animation") != nullptr) continue;
      if ((copied += bytesOf(*part)) > limits::fileBytes) {
        reporter.error(*each, "with this, the sprites copied for <inks> pass the limit of {} MiB",
                       limits::fileBytes >> 20U);
        return false;
      }
      Element& copy = each->children.emplace_back(*part);
      // A mode is the look of one cell.
      if (each->name == "mode" && shapeOf(*part) != nullptr && part->child("grid") != nullptr) {
        copy.children = {*shapeOf(*part)};
        if (const Element* shape = part->child("shape")) copy.children.push_back(*shape);
      }
    }
  }
  paintAll(owner, reporter);
  for (Element* each : inner) paintAll(*each, reporter);
  return true;
}

}  // namespace

void applyInks(Document& document, Reporter& reporter) {
  if (!hasInks(document.root)) return;
  if (!document.written) document.written = document.root;
  std::size_t copied = 0;
  for (Element& list : document.root.children) {
    if (list.name != "objects") continue;
    for (Element& owner : list.children) {
      if (!applyTo(owner, copied, reporter)) return;
    }
  }
}

}  // namespace xge
