#include "language/looks/wardrobe.hpp"

#include <unordered_map>
#include <unordered_set>

#include "base/spelling.hpp"

namespace xge {
namespace {

using SpriteIndex = std::unordered_map<std::string_view, const Element*>;

SpriteIndex indexSprites(std::span<const Element* const> sprites, Reporter& reporter) {
  SpriteIndex index;
  for (const Element* sprite : sprites) {
    const std::string_view name = attributeOf(*sprite, "name");
    if (name.empty()) {
      reporter.error(*sprite, "this <sprite> needs a name, for the <animation> to pick it by");
    } else if (const auto [earlier, isNew] = index.emplace(name, sprite); !isNew) {
      reporter.error(*sprite, "there is a sprite named {} already, on line {}", inQuotes(name),
                     reporter.lineOf(*earlier->second));
    }
  }
  return index;
}

std::vector<const Element*> framesOf(std::span<const Element* const> sprites, const Element& animation,
                                     Reporter& reporter) {
  const SpriteIndex index = indexSprites(sprites, reporter);
  std::vector<const Element*> frames;
  bool allFound = true;
  for (const Element& frame : animation.children) {
    const std::string_view name = attributeOf(frame, "sprite");
    if (frame.name != "frame") continue;
    if (const auto found = index.find(name); found != index.end()) {
      frames.push_back(found->second);
      continue;
    }
    allFound = false;
    if (name.empty()) continue;
    reporter.error(frame, "the object has no sprite named {}{}", inQuotes(name),
                   suggestAmong(name, sprites, reporter));
  }
  const std::unordered_set<const Element*> shown(frames.begin(), frames.end());
  for (const auto& [name, sprite] : index) {
    if (allFound && !frames.empty() && !shown.contains(sprite)) {
      reporter.error(*sprite, "no <frame> of the <animation> shows the sprite {}", inQuotes(name));
    }
  }
  if (childrenNamed(animation, "frame").size() > 1 && animation.child("interval") == nullptr) {
    reporter.error(animation, "an <animation> of several frames needs an <interval>");
  }
  return frames;
}

}  // namespace

bool centresFrames(const Element& animation) { return animation.attribute("align") != nullptr; }

std::vector<Element*> membersAndModesOf(Element& owner) {
  std::vector<Element*> found;
  for (Element& child : owner.children) {
    if (child.name == "member") found.push_back(&child);
    if (child.name != "modes" && child.name != "legend") continue;
    for (Element& mode : child.children) found.push_back(&mode);
  }
  return found;
}

const Element* shapeOf(const Element& sprite) {
  const Element* grid = sprite.child("grid");
  for (const Element& child : (grid == nullptr ? sprite : *grid).children) {
    if (!isOneOf(child.name, {"columns", "rows", "padding", "shape"})) return &child;
  }
  return nullptr;
}

Cast::Wardrobe makeWardrobe(std::span<const Element* const> sprites, const Element* animation,
                            Reporter& reporter) {
  Cast::Wardrobe wardrobe;
  if (sprites.empty()) return wardrobe;
  if (animation != nullptr) {
    wardrobe.sprites = framesOf(sprites, *animation, reporter);
  } else if (sprites.size() > 1) {
    reporter.error(*sprites[1], "there are {} sprites, but no <animation> to say when each shows",
                   sprites.size());
  }
  for (const Element* sprite : wardrobe.sprites) {
    const Element* shape = shapeOf(*sprite);
    if (shape == nullptr || wardrobe.sprites.size() == 1 || centresFrames(*animation)) continue;
    if (!isOneOf(shape->name, {"bitmap", "line", "polygon", "image"})) {
      reporter.error(
          *shape,
          "an animation shows only bitmaps, lines, polygons and images, not a <{}>; to show any shape, give "
          "the <animation> align=\"center\"",
          shape->name);
    }
  }
  if (wardrobe.sprites.empty()) {
    wardrobe.sprites = {sprites.front()};
  } else {
    wardrobe.animation = animation;
  }
  wardrobe.grid = wardrobe.sprites.front()->child("grid");
  return wardrobe;
}

}  // namespace xge
