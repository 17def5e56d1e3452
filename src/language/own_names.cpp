#include <algorithm>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/wardrobe.hpp"

// The part of Cast that knows the variables, formulas, links, modes and actions.
namespace xge {

void Cast::addVariables(std::uint32_t family, const Element* list, Reporter& reporter) {
  std::unordered_map<std::string_view, const Element*> declared;
  for (const Element& element : childrenOf(list)) {
    const std::string_view name = attributeOf(element, "name");
    const auto [earlier, isNew] = declared.emplace(name, &element);
    const bool isGlobal = family == none && element.name == "variable";
    if (!isNew && !name.empty() && !(isGlobal && earlier->second->name == "variable")) {
      reporter.error(element, "there is a {} named {} already, on line {}", earlier->second->name,
                     inQuotes(name), reporter.lineOf(*earlier->second));
    }
    const auto add = [&](Space space, auto& table, auto entry) {
      ownNames_.emplace(OwnName{space, name, family}, table.size());
      table.push_back(entry);
    };
    if (isGlobal) {
      const auto [entry, isFirst] = globalByName_.emplace(name, globals.size());
      if (isFirst) globals.push_back({name});
      globals[entry->second].declarations.push_back(&element);
    } else if (element.name == "formula") {
      add(Space::formula, formulas, Formula{&element, family});
    } else if (element.name == "link") {
      add(Space::link, family == none ? globalLinks : families[family].links, &element);
    } else {
      add(Space::variable, families[family].variables, &element);
    }
  }
}

void Cast::addModes(Reporter& reporter) {
  Family& family = families.back();
  for (const Element& element : childrenOf(family.element->child("modes"))) {
    const auto mode = static_cast<std::uint32_t>(family.modes.size());
    if (mode == limits::modes) {
      return reporter.error(element, "this is past the limit of {} modes", limits::modes);
    }
    const std::string_view name = attributeOf(element, "name");
    const auto [earlier, isNew] = ownNames_.emplace(OwnName{Space::mode, name, families.size() - 1}, mode);
    if (!isNew && !name.empty()) {
      reporter.error(element, "there is a mode named {} already, on line {}", inQuotes(name),
                     reporter.lineOf(*family.modes[earlier->second].element));
    }
    family.modes.push_back({&element});
    addActions(element, mode, reporter);
    const auto sprites = childrenNamed(element, "sprite");
    if (sprites.empty()) continue;
    family.modes.back().wardrobe = static_cast<std::uint32_t>(wardrobes.size());
    Wardrobe& wardrobe = wardrobes.emplace_back(makeWardrobe(sprites, element.child("animation"), reporter));
    wardrobe.parts = {family.parts.first};
    wardrobe.isOfMode = true;
    if (wardrobe.grid != nullptr) {
      reporter.error(*wardrobe.grid, "a mode gives one object's look, so it cannot have a <grid>");
    }
  }
}

void Cast::addActions(const Element& owner, std::uint32_t mode, Reporter& reporter) {
  const auto family = static_cast<std::uint32_t>(families.size() - 1);
  for (const Element& element : childrenOf(owner.child("actions"))) {
    const std::string_view name = attributeOf(element, "name");
    const auto [entry, isNew] = ownNames_.emplace(OwnName{Space::action, name, family}, actionSets.size());
    if (isNew) actionSets.push_back({family});
    auto& actions = actionSets[entry->second].actions;
    if (!isNew && !name.empty() && actions.back().mode == mode &&
        actions.back().element->child("when") == nullptr) {
      reporter.error(
          element,
          "there is an action named {} already, on line {}; with no <when> it is always the one that runs",
          inQuotes(name), reporter.lineOf(*actions.back().element));
    }
    actions.push_back({&element, mode});
  }
}

std::uint32_t Cast::find(Space space, std::uint32_t family, std::string_view name) const {
  const auto found = ownNames_.find({space, name, family});
  return found == ownNames_.end() ? none : found->second;
}

Kin Cast::kinOfClass(std::uint32_t classId) const {
  return familiesOfClass[classId].size() == 1 ? Kin{familiesOfClass[classId].front()} : Kin{none, classId};
}

bool Cast::isOfKin(std::uint32_t family, Kin kin) const {
  if (family == none || kin.family != none) return family != none && family == kin.family;
  return kin.classId == none || families[family].classId == kin.classId;
}

bool Cast::anyHas(Space space, Kin kin, std::string_view name) const {
  if (kin.family != none) return find(space, kin.family, name) != none;
  const std::uint32_t first = kin.classId == none ? 0 : familiesOfClass[kin.classId].front();
  return std::any_of(ownNames_.lower_bound({space, name, first}), ownNames_.lower_bound({space, name, none}),
                     [&](const auto& entry) { return isOfKin(std::get<2>(entry.first), kin); });
}

std::vector<std::pair<std::uint32_t, std::uint32_t>> Cast::familiesWith(Space space,
                                                                        std::string_view name) const {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> found;
  std::for_each(ownNames_.lower_bound({space, name, 0}), ownNames_.lower_bound({space, name, none}),
                [&](const auto& entry) { found.emplace_back(std::get<2>(entry.first), entry.second); });
  return found;
}

std::vector<std::string_view> Cast::namesIn(Space space, Kin kin) const {
  std::vector<std::string_view> names;
  for (const auto& [key, index] : ownNames_) {
    const auto& [itsSpace, name, family] = key;
    if (itsSpace == space && isOfKin(family, kin) && (names.empty() || names.back() != name)) {
      names.push_back(name);
    }
  }
  return names;
}

}  // namespace xge
