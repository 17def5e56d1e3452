#include <algorithm>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/looks/wardrobe.hpp"

// The part of Cast that knows the variables, formulas, links, modes and actions.
namespace xge {

void Cast::addVariables(std::uint32_t family, const Element* list, Reporter& reporter) {
  FlatMap<std::string_view, const Element*> declared;
  declared.reserve(childrenOf(list).size());
  for (const Element& element : childrenOf(list)) {
    const std::string_view name = attributeOf(element, "name");
    const auto [earlier, isNew] = declared.emplace(name, &element);
    const bool isGlobal = family == none && element.name == "variable";
    if (!isNew && !name.empty() && !(isGlobal && earlier->second->name == "variable")) {
      reporter.error(element, "there is a {} named {} already, on line {}", earlier->second->name,
                     inQuotes(name), reporter.lineOf(*earlier->second));
    }
    const auto add = [&](Space space, auto& table, auto entry) {
      declare(space, family, name, table.size());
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
    const std::uint32_t earlier =
        declare(Space::mode, static_cast<std::uint32_t>(families.size() - 1), name, mode);
    if (earlier != mode && !name.empty()) {
      reporter.error(element, "there is a mode named {} already, on line {}", inQuotes(name),
                     reporter.lineOf(*family.modes[earlier].element));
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
    const std::uint32_t set = declare(Space::action, family, name, actionSets.size());
    const bool isNew = set == actionSets.size();
    if (isNew) actionSets.push_back({family});
    auto& actions = actionSets[set].actions;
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

std::uint32_t Cast::declare(Space space, std::uint32_t family, std::string_view name, std::size_t index) {
  OwnNames& names = ownNames_[static_cast<std::size_t>(space)];
  auto& [global, byFamily] = names.meanings[name];
  if (family == none) return global = std::min(global, static_cast<std::uint32_t>(index));
  if (byFamily.empty()) names.ofFamilies.push_back(name);
  if (byFamily.empty() || byFamily.back().first != family) byFamily.emplace_back(family, index);
  return byFamily.back().second;
}

const Cast::Meanings* Cast::meaningsOf(Space space, std::string_view name) const {
  const auto& meanings = ownNames_[static_cast<std::size_t>(space)].meanings;
  const auto found = meanings.empty() ? meanings.end() : meanings.find(name);
  return found == meanings.end() ? nullptr : &found->second;
}

std::uint32_t Cast::find(Space space, std::uint32_t family, std::string_view name) const {
  const Meanings* meanings = meaningsOf(space, name);
  if (meanings == nullptr) return none;
  if (family == none) return meanings->global;
  const auto found = std::ranges::lower_bound(meanings->byFamily, std::pair(family, 0U));
  return found != meanings->byFamily.end() && found->first == family ? found->second : none;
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
  const Meanings* meanings = meaningsOf(space, name);
  if (meanings == nullptr) return false;
  const std::uint32_t first = kin.classId == none ? 0 : familiesOfClass[kin.classId].front();
  return std::any_of(std::ranges::lower_bound(meanings->byFamily, std::pair(first, 0U)),
                     meanings->byFamily.end(), [&](const auto& entry) { return isOfKin(entry.first, kin); });
}

std::vector<std::pair<std::uint32_t, std::uint32_t>> Cast::familiesWith(Space space,
                                                                        std::string_view name) const {
  const Meanings* meanings = meaningsOf(space, name);
  return meanings == nullptr ? Meanings().byFamily : meanings->byFamily;
}

std::vector<std::string_view> Cast::namesIn(Space space, Kin kin) const {
  std::vector<std::string_view> names;
  for (const std::string_view name : ownNames_[static_cast<std::size_t>(space)].ofFamilies) {
    if (anyHas(space, kin, name)) names.push_back(name);
  }
  return names;
}

}  // namespace xge
