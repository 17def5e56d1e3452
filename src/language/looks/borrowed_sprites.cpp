#include "language/looks/borrowed_sprites.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/looks/wardrobe.hpp"

namespace xge {
namespace {

using Names = std::unordered_set<std::string>;

bool borrows(const Element& inner, std::string_view forTag) {
  return inner.child(forTag) != nullptr && inner.child("sprite") == nullptr;
}

bool picksSprites(const Element& inner) { return inner.name == "mode" && borrows(inner, "animation"); }

std::size_t bytesOf(const Element& element) {
  std::size_t bytes = sizeof(Element) + element.text.size();
  for (const Element& child : element.children) bytes += bytesOf(child);
  return bytes;
}

/// Gives whether there is an animation.
bool addFrames(Names& names, const Element& holder) {
  const Element* animation = holder.child("animation");
  if (animation == nullptr) return false;
  for (const Element* frame : childrenNamed(*animation, "frame")) {
    names.emplace(attributeOf(*frame, "sprite"));
  }
  return true;
}

class Lender {
public:
  explicit Lender(Reporter& reporter) : reporter_(reporter) {}

  void lendFrom(Element& owner) {
    lendToAnimations(owner);
    lendToInks(owner);
  }

private:
  using Sprites = std::vector<const Element*>;

  void lend(const Element& part, Element& borrower) {
    if (copied_ > limits::fileBytes) return;
    if ((copied_ += bytesOf(part)) > limits::fileBytes) {
      return reporter_.error(borrower, "with this, the sprites copied for {} pass the limit of {} MiB",
                             borrower.child("inks") != nullptr ? "<inks>" : "modes",
                             limits::fileBytes >> 20U);
    }
    Element& copy = borrower.children.emplace_back(part);
    // A mode is the look of one cell.
    if (borrower.name == "mode" && shapeOf(part) != nullptr && part.child("grid") != nullptr) {
      copy.children = {*shapeOf(part)};
      if (const Element* shape = part.child("shape")) copy.children.push_back(*shape);
    }
  }

  void lendToAnimations(Element& owner) {
    const Sprites sprites = childrenNamed(owner, "sprite");
    std::unordered_map<std::string_view, Sprites> byName;
    for (const Element* sprite : sprites) byName[attributeOf(*sprite, "name")].push_back(sprite);
    Names lent;
    bool allFound = true;
    for (Element* mode : membersAndModesOf(owner)) {
      if (!picksSprites(*mode)) continue;
      Names picked;
      Sprites toLend;
      for (Element& frame : std::ranges::find(mode->children, "animation", &Element::name)->children) {
        if (attributeOf(frame, "sprite").empty()) continue;
        std::string& name = std::ranges::find(frame.attributes, "sprite", &Attribute::name)->value;
        if (!byName.contains(name)) name = reportUnknown(frame, owner, sprites);
        allFound = allFound && !name.empty();
        if (name.empty() || !picked.insert(name).second) continue;
        toLend.insert(toLend.end(), byName[name].begin(), byName[name].end());
      }
      for (const Element* sprite : toLend) lend(*sprite, *mode);
      lent.merge(picked);
    }
    // Any sprite may be the one that was meant, so none is called unused.
    if (!allFound) {
      for (const Element* sprite : sprites) lent.emplace(attributeOf(*sprite, "name"));
    }
    if (!lent.empty()) keepOwnLook(owner, lent);
  }

  /// Gives the nearest name, or nothing.
  std::string reportUnknown(const Element& frame, const Element& owner, const Sprites& sprites) {
    const std::string_view name = attributeOf(frame, "sprite");
    NearestName nearest(name);
    if (reporter_.maySuggestAmong(sprites.size())) {
      for (const Element* sprite : sprites) nearest.offer(attributeOf(*sprite, "name"));
    }
    reporter_.error(frame, "{} {} has no sprite named {} for this mode to show{}", owner.name,
                    inQuotes(attributeOf(owner, "name")), inQuotes(name), nearest.suggestion());
    return nearest.best();
  }

  /// Leaves the owner what it would have had if its modes had held their own sprites.
  void keepOwnLook(Element& owner, const Names& lent) {
    Names shown;
    bool isAnimated = addFrames(shown, owner);
    for (const Element* member : childrenNamed(owner, "member")) {
      if (borrows(*member, "animation")) isAnimated |= addFrames(shown, *member);
    }
    const auto isOnlyLent = [&](const Element& sprite) {
      const std::string name(attributeOf(sprite, "name"));
      return lent.contains(name) && !shown.contains(name);
    };
    const Sprites sprites = childrenNamed(owner, "sprite");
    const auto spare =
        std::ranges::find_if_not(sprites, [&](const Element* each) { return isOnlyLent(*each); });
    const Element* own = spare == sprites.end() ? sprites.front() : *spare;
    for (Element& child : owner.children) {
      if (child.name != "sprite" || &child == own || (isAnimated && !isOnlyLent(child))) continue;
      if (!isOnlyLent(child)) {
        reporter_.error(
            child,
            "no mode of {} shows this sprite, and with no <animation> of its own it shows only the "
            "one on line {}",
            inQuotes(attributeOf(owner, "name")), reporter_.lineOf(*own));
      }
      child.name.clear();
    }
    std::erase_if(owner.children, [](const Element& child) { return child.name.empty(); });
  }

  void lendToInks(Element& owner) {
    const Sprites sprites = childrenNamed(owner, "sprite");
    const Element* animation = owner.child("animation");
    for (Element* inner : membersAndModesOf(owner)) {
      if (!borrows(*inner, "inks") || picksSprites(*inner)) continue;
      for (const Element* sprite : sprites) lend(*sprite, *inner);
      if (animation != nullptr && inner->child("animation") == nullptr) lend(*animation, *inner);
      if (copied_ > limits::fileBytes) return;
    }
  }

  std::size_t copied_ = 0;
  Reporter& reporter_;
};

}  // namespace

void lendSprites(Document& document, Reporter& reporter) {
  const auto isBorrower = [](const Element* inner) {
    return picksSprites(*inner) || borrows(*inner, "inks");
  };
  Lender lender(reporter);
  for (Element& list : document.root.children) {
    if (list.name != "objects") continue;
    for (Element& owner : list.children) {
      if (std::ranges::none_of(membersAndModesOf(owner), isBorrower)) continue;
      if (!document.written) document.written = document.root;
      lender.lendFrom(owner);
    }
  }
}

}  // namespace xge
