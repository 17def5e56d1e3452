#include "language/likeness/likeness_merge.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/compilers/state_compiler.hpp"

namespace xge {
namespace {

using definition::Type;
using Elements = std::vector<Element>;

enum class Merge : std::uint8_t {
  replace,
  add,  ///< The heir's children follow the model's, but one that stands once replaces.
  byName,
  byChar,
  byButton
};

Merge mergeOf(std::string_view tag) {
  using enum Merge;
  constexpr auto merges = std::to_array<std::pair<std::string_view, Merge>>({{"position", add},
                                                                             {"velocity", add},
                                                                             {"collisions", add},
                                                                             {"timers", add},
                                                                             {"conditions", add},
                                                                             {"shows", add},
                                                                             {"arrives", add},
                                                                             {"dies", add},
                                                                             {"actions", byName},
                                                                             {"variables", byName},
                                                                             {"modes", byName},
                                                                             {"keys", byButton},
                                                                             {"legend", byChar},
                                                                             {"inputs", byButton}});
  const auto found = std::ranges::find(merges, tag, [](const auto& each) { return each.first; });
  return found == merges.end() ? replace : found->second;
}

struct Place {
  std::size_t slot = definition::many;
  const Type* type = nullptr;
  bool standsOnce = false;
};

Place placeOf(const Type* parent, std::string_view tag) {
  for (std::size_t index = 0; parent != nullptr && index < parent->slots.size(); ++index) {
    const definition::Slot& slot = parent->slots[index];
    const auto child = std::ranges::find(slot.choices, tag, &definition::Child::tag);
    if (child != slot.choices.end()) return {index, child->type, slot.most == 1};
  }
  return {};
}

/// The heir's own children take the place of all the inherited ones with their key, and the rest follow. An
/// empty key matches nothing. They are then put in the type's order.
template <typename KeyOf>
void mergeChildren(Element& heir, Elements inherited, const Type* type, const KeyOf& keyOf) {
  Elements own = std::exchange(heir.children, {});
  std::unordered_map<std::string, std::vector<Element*>> ownByKey;
  for (Element& child : own) {
    if (std::string key(keyOf(child)); !key.empty()) ownByKey[std::move(key)].push_back(&child);
  }
  for (Element& child : inherited) {
    const auto found = ownByKey.find(std::string(keyOf(child)));
    if (found == ownByKey.end()) {
      heir.children.push_back(std::move(child));
      continue;
    }
    for (Element* mine : std::exchange(found->second, {})) heir.children.push_back(std::exchange(*mine, {}));
  }
  for (Element& child : own) {
    if (!child.name.empty()) heir.children.push_back(std::move(child));
  }
  const auto slotOf = [&](const Element& child) { return placeOf(type, child.name).slot; };
  if (!std::ranges::is_sorted(heir.children, {}, slotOf)) std::ranges::stable_sort(heir.children, {}, slotOf);
}

std::vector<std::string> keysOf(const Element& input) {
  std::vector<std::string> keys;
  for (const std::string_view button : buttonsOf(input)) keys.push_back(lowerCase(button));
  return keys;
}

/// Takes the keys that the heir binds out of the model's inputs, and drops those that have none left.
void releaseKeys(Elements& inherited, const Elements& own) {
  std::unordered_set<std::string> bound;
  for (const Element& input : own) {
    for (std::string& key : keysOf(input)) bound.insert(std::move(key));
  }
  for (Element& input : inherited) {
    std::vector<std::string> keys = keysOf(input);
    if (std::erase_if(keys, [&](const std::string& key) { return bound.contains(key); }) == 0) continue;
    std::ranges::find(input.attributes, "button", &Attribute::name)->value =
        fmt::to_string(fmt::join(keys, " "));
  }
  std::erase_if(inherited, [](const Element& input) { return attributeOf(input, "button").empty(); });
}

void mergeList(Element& list, Elements inherited, const Type* type) {
  const Merge merge = mergeOf(list.name);
  if (merge == Merge::byButton) releaseKeys(inherited, list.children);
  mergeChildren(list, std::move(inherited), type, [&](const Element& child) -> std::string_view {
    if (placeOf(type, child.name).standsOnce) return child.name;
    if (merge == Merge::byChar) return attributeOf(child, "char");
    return merge == Merge::byName ? attributeOf(child, "name") : std::string_view();
  });
}

bool isSprite(const Element& child) { return child.name == "sprite"; }
bool isUnnamedSprite(const Element& child) { return isSprite(child) && child.attribute("name") == nullptr; }
bool isLayout(const Element& child) { return isOneOf(child.name, {"maze", "row", "tiled"}); }

/// The model's children, but for those that the heir's sprites or layout put aside.
Elements offeredTo(const Element& heir, Elements children) {
  const bool hasSprite = std::ranges::any_of(heir.children, isSprite);
  const bool looksNew = std::ranges::any_of(heir.children, isUnnamedSprite);
  const bool hasLayout = heir.name == "map" && std::ranges::any_of(heir.children, isLayout);
  Elements offered;
  for (Element& child : children) {
    if (isLayout(child) && hasLayout) continue;
    if (looksNew && (isSprite(child) || child.name == "animation")) continue;
    // Beside others, a sprite with no name could never be shown.
    if (hasSprite && isUnnamedSprite(child)) continue;
    Element& copy = offered.emplace_back(std::move(child));
    if (isMembership(copy)) {
      std::erase_if(copy.attributes, [](const Attribute& each) { return each.name == "name"; });
    }
  }
  return offered;
}

}  // namespace

bool isMembership(const Element& child) { return child.name == "member" || child.name == "count"; }

std::vector<std::string> dropStrays(Element& content, const Type* from, const Type* to) {
  std::vector<std::string> strays;
  if (from == to) return strays;
  for (Element& child : content.children) {
    const Type* type = typeOfChild(to, child.name);
    if (type == nullptr) {
      strays.push_back(fmt::format("<{}>", std::exchange(child.name, "")));
    } else if (type->content == definition::Content::elements) {
      for (const std::string& inner : dropStrays(child, typeOfChild(from, child.name), type)) {
        strays.push_back(fmt::format("{} in its <{}>", inner, child.name));
      }
    }
  }
  std::erase_if(content.children, [](const Element& child) { return child.name.empty(); });
  return strays;
}

void inherit(Element& heir, Element model, const Type& type) {
  const bool takesClass = std::ranges::count(type.attributes, "class", &definition::Attribute::name) > 0;
  if (const std::string* className = model.attribute("class");
      takesClass && className != nullptr && heir.attribute("class") == nullptr) {
    heir.attributes.push_back({"class", *className});
  }
  Elements inherited = offeredTo(heir, std::move(model.children));
  for (Element& list : heir.children) {
    if (!mergesWithin(list.name)) continue;
    const auto models = std::ranges::find(inherited, list.name, &Element::name);
    if (models != inherited.end()) {
      if (list.attributes.empty()) list.attributes = models->attributes;
      mergeList(list, std::move(models->children), typeOfChild(&type, list.name));
    }
  }
  mergeChildren(heir, std::move(inherited), &type, [](const Element& child) -> std::string {
    if (isSprite(child)) return fmt::format("sprite {}", attributeOf(child, "name"));

    return isMembership(child) ? "member" : child.name;
  });
}

bool mergesWithin(std::string_view tag) { return mergeOf(tag) != Merge::replace; }

const Type* typeOfChild(const Type* parent, std::string_view tag) { return placeOf(parent, tag).type; }

}  // namespace xge
