#include "language/cast.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "base/vec2.hpp"
#include "language/definition/structure_check.hpp"
#include "language/looks/wardrobe.hpp"
#include "language/window_reader.hpp"
#include "sim/draws.hpp"

namespace xge {
namespace {

using Pair = std::array<const Element*, 2>;

Pair pairOf(const Element* point, const Pair& otherwise = {}) {
  const Pair own{childOf(point, "x"), childOf(point, "y")};
  return {own[xAxis] != nullptr ? own[xAxis] : otherwise[xAxis],
          own[yAxis] != nullptr ? own[yAxis] : otherwise[yAxis]};
}

/// Splits "lane.2" into "lane" and 2. The number is 0 if the name does not end so.
std::pair<std::string_view, std::uint32_t> splitNumber(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || dot + 1 == name.size() || name[dot + 1] < '1' || name[dot + 1] > '9') {
    return {};
  }
  return {name.substr(0, dot), parseInt(name.substr(dot + 1)).value_or(0)};
}

/// As `expandMaps` marks what it has made.
std::uint32_t mapOf(const Element& element) {
  return element.name == "object" || element.name == "group"
             ? none
             : static_cast<std::uint32_t>(parseInt(attributeOf(element, "map")).value_or(-1));
}

bool holdsRandom(const Element& element) {
  return element.name == "random" || std::ranges::any_of(element.children, holdsRandom);
}

}  // namespace

std::vector<const Element*> childrenNamed(const Element& parent, std::string_view tag) {
  std::vector<const Element*> found;
  for (const Element& child : parent.children) {
    if (child.name == tag) found.push_back(&child);
  }
  return found;
}

bool isSet(const Element& element, std::string_view attribute) {
  return isOneOf(attributeOf(element, attribute), {"true", "1"});
}

std::string suggestAmong(std::string_view name, std::span<const Element* const> elements,
                         Reporter& reporter) {
  NearestName nearest(name);
  if (reporter.maySuggestAmong(elements.size())) {
    for (const Element* element : elements) nearest.offer(attributeOf(*element, "name"));
  }
  return nearest.suggestion();
}

Cast::Cast(std::shared_ptr<const Document> itsDocument, Reporter& reporter, const MemberCounts& counts,
           std::vector<MapContent> contents)
    : document(std::move(itsDocument)), maps(std::move(contents)) {
  const Element& root = document->root;
  window = windowOf(root);
  readWorld(reporter);
  addVariables(none, root.child("variables"), reporter);
  const auto objects = childrenOf(root.child("objects"));
  families.reserve(objects.size());
  wardrobes.reserve(objects.size());
  parts.reserve(objects.size());
  named_.reserve(objects.size());
  for (const Element& element : objects) addFamily(element, counts, reporter);
  for (OwnNames& names : ownNames_) std::ranges::sort(names.ofFamilies);
  checkAgainstMadeNames(reporter);
  states = listNamed(root.child("states"), stateByName_, reporter);
  sounds = listNamed(root.child("sounds"), soundByName_, reporter);
  if (document->mayHave.randoms) keyDraws(root, 0);
}

std::vector<const Element*> Cast::listNamed(const Element* list, Index& index, Reporter& reporter) {
  std::vector<const Element*> elements;
  for (const Element& element : childrenOf(list)) {
    const std::string_view name = attributeOf(element, "name");
    const auto [earlier, isNew] = index.emplace(name, static_cast<std::uint32_t>(elements.size()));
    if (!isNew && !name.empty()) {
      reporter.error(element, "there is a {} named {} already, on line {}", element.name, inQuotes(name),
                     reporter.lineOf(*elements[earlier->second]));
    }
    elements.push_back(&element);
  }
  return elements;
}

void Cast::readWorld(Reporter& reporter) {
  const Element* element = document->root.child("world");
  const Vec2 ofWindow{static_cast<double>(window.width), static_cast<double>(window.height)};
  world = ofWindow;
  for (const Axis axis : {xAxis, yAxis}) {
    const Element* side = childOf(element, axis == xAxis ? "width" : "height");
    if (side == nullptr) continue;
    world[axis] = std::max(parseInt(side->text).value_or(limits::worldSide), 1);
    if (!isOneOf(attributeOf(*element, "wrap"), {"all", axis == xAxis ? "horizontal" : "vertical"})) continue;
    wrap.period[axis] = world[axis];
    if (world[axis] * limits::repeatsInWindow >= ofWindow[axis]) continue;
    reporter.error(*side,
                   "a wrapping world so small would repeat past the limit of {} times across the window",
                   limits::repeatsInWindow);
  }
}

void Cast::addTiles(Reporter& reporter) {
  Family& family = families.back();
  for (const Element& tile : childrenOf(family.isMap() ? family.element->child("legend") : nullptr)) {
    family.tiles.push_back({&tile, static_cast<std::uint32_t>(wardrobes.size())});
    Wardrobe& wardrobe = wardrobes.emplace_back(
        makeWardrobe(childrenNamed(tile, "sprite"), tile.child("animation"), reporter));
    wardrobe.parts = {family.parts.first};
    wardrobe.isOfMode = true;
    if (wardrobe.grid != nullptr) {
      reporter.error(*wardrobe.grid, "a tile fills one cell, so it cannot have a <grid>");
    }
  }
}

void Cast::addFamily(const Element& element, const MemberCounts& counts, Reporter& reporter) {
  const auto index = static_cast<std::uint32_t>(families.size());
  const std::string_view className = attributeOf(element, "class");
  Family& family = families.emplace_back(Family{
      .element = &element,
      .name = attributeOf(element, "name"),
      .acceleration = pairOf(element.child("acceleration")),
      .heading = element.child("heading"),
      .drag = element.child("drag"),
      .collisions = element.child("collisions"),
      .isGroup = element.name == "group" || element.child("count") != nullptr,
      .startsInPlay = className != "projectile" && !isTrue(element.child("hidden")),
      .map = mapOf(element),
  });
  if (!className.empty()) {
    const auto [entry, isNew] = classByName_.emplace(className, classes.size());
    if (isNew) classes.push_back(className);
    family.classId = entry->second;
    familiesOfClass.resize(classes.size());
    familiesOfClass[family.classId].push_back(index);
  }
  addVariables(index, element.child("variables"), reporter);
  addParts(counts, reporter);
  addModes(reporter);
  addTiles(reporter);
  addActions(element, none, reporter);
  addName(element, family.parts, reporter);
  for (std::uint32_t part = family.parts.first; part < family.parts.end; ++part) {
    if (parts[part].element != &element) addName(*parts[part].element, {part, part + 1}, reporter);
  }
}

void Cast::addParts(const MemberCounts& counts, Reporter& reporter) {
  Family& family = families.back();
  const Element& shared = *family.element;
  const auto sharedSprites = childrenNamed(shared, "sprite");
  const Element* sharedAnimation = shared.child("animation");
  const Pair sharedPosition = pairOf(shared.child("position"));
  const Pair sharedVelocity = pairOf(shared.child("velocity"));
  auto members = childrenNamed(shared, "member");
  if (const Element* count = shared.child("count")) {
    members.assign(counts.contains(count) ? counts.at(count) : 1, count);
  }
  if (members.empty()) members = {&shared};

  std::uint32_t sharedWardrobe = none;
  family.parts = {static_cast<std::uint32_t>(parts.size()), static_cast<std::uint32_t>(parts.size())};
  for (const Element* member : members) {
    const auto sprites = childrenNamed(*member, "sprite");
    const Element* animation = member->child("animation");
    const bool dressesAlike = sprites.empty() && animation == nullptr;
    std::uint32_t wardrobe = dressesAlike ? sharedWardrobe : none;
    if (wardrobe == none) {
      wardrobe = static_cast<std::uint32_t>(wardrobes.size());
      wardrobes.push_back(makeWardrobe(sprites.empty() ? sharedSprites : sprites,
                                       animation != nullptr ? animation : sharedAnimation, reporter));
      if (dressesAlike) sharedWardrobe = wardrobe;
    }
    wardrobes[wardrobe].parts.push_back(family.parts.end);
    const Part& part =
        parts.emplace_back(Part{member, static_cast<std::uint32_t>(families.size() - 1), family.parts.size(),
                                wardrobe, pairOf(member->child("position"), sharedPosition),
                                pairOf(member->child("velocity"), sharedVelocity), mapOf(*member)});
    const std::uint32_t index = family.parts.end++;
    if (member == &shared || (member->name == "count" && part.member > 0)) continue;

    const auto lacks = [&](std::string_view what) {
      reporter.error(*member, "member {} has no {}, and nor has its group", inQuotes(nameOfPart(index)),
                     what);
    };
    if (wardrobes[wardrobe].sprites.empty()) lacks("<sprite>");
    if (part.position == Pair{}) lacks("<position>");
    for (const auto& [pair, tag] :
         {std::pair{part.position, "position"}, std::pair{part.velocity, "velocity"}}) {
      if ((pair[xAxis] == nullptr) == (pair[yAxis] == nullptr)) continue;
      lacks(fmt::format("<{}> in a <{}>", pair[xAxis] == nullptr ? "x" : "y", tag));
    }
  }
}

void Cast::addName(const Element& element, Range named, Reporter& reporter) {
  const std::string_view name = attributeOf(element, "name");
  if (name.empty()) return;
  const auto [earlier, isNew] = named_.emplace(name, Named{named, &element});
  if (isNew && splitNumber(name).second != 0) numbered_.push_back(&element);
  if (isNew) return;
  reporter.error(element, "the name {} is taken by the <{}> on line {}", inQuotes(name),
                 earlier->second.element->name, reporter.lineOf(*earlier->second.element));
}

void Cast::checkAgainstMadeNames(Reporter& reporter) const {
  for (const Element* element : numbered_) {
    const std::string_view name = attributeOf(*element, "name");
    const auto member = findMember(name);
    if (!member) continue;
    reporter.error(*element, "the name {} is taken by the unnamed <member> on line {}", inQuotes(name),
                   reporter.lineOf(*parts[member->first].element));
  }
}

void Cast::keyDraws(const Element& parent, std::uint64_t key) {
  if (parent.name == "random") drawKeys.emplace(&parent, key);
  std::map<std::string_view, int> unnamed;
  for (const Element& child : parent.children) {
    const std::string_view name = attributeOf(child, "name");
    const int ordinal = name.empty() ? ++unnamed[child.name] : 0;
    if (holdsRandom(child)) {
      keyDraws(child, childKey(key, fmt::format("{} {} {}", child.name, ordinal, name)));
    }
  }
}

std::uint32_t Cast::find(const Index& index, std::string_view name) {
  if (index.empty()) return none;
  const auto found = index.find(name);
  return found == index.end() ? none : found->second;
}

std::optional<Range> Cast::findMember(std::string_view name) const {
  const auto [group, number] = splitNumber(name);
  if (number == 0) return std::nullopt;
  const auto found = named_.find(group);
  if (found == named_.end() || number > found->second.parts.size()) return std::nullopt;
  const std::uint32_t part = found->second.parts.first + number - 1;
  if (!attributeOf(*parts[part].element, "name").empty()) return std::nullopt;
  return Range{part, part + 1};
}

std::optional<Range> Cast::findParts(std::string_view name) const {
  if (name.empty()) return std::nullopt;
  const auto found = named_.find(name);
  return found != named_.end() ? found->second.parts : findMember(name);
}

std::optional<Selection> Cast::findCell(std::string_view name) const {
  const auto [rest, row] = splitNumber(name);
  const auto [grid, column] = splitNumber(rest);
  const auto found = row == 0 || column == 0 ? std::nullopt : findParts(grid);
  if (!found || wardrobes[parts[found->first].wardrobe].grid == nullptr || nameOfPart(found->first) != grid) {
    return std::nullopt;
  }
  return Selection{*found, column, row};
}

std::optional<Selection> Cast::findObjects(std::string_view name) const {
  const auto found = findParts(name);
  return found ? Selection{*found} : findCell(name);
}

std::string Cast::nameOfPart(std::uint32_t part) const {
  const std::string_view own = attributeOf(*parts[part].element, "name");
  return own.empty() ? fmt::format("{}.{}", familyOf(part).name, parts[part].member + 1) : std::string(own);
}

std::string Cast::suggestObject(std::string_view name) const {
  NearestName nearest(name);
  for (const Family& family : families) nearest.offer(family.name);
  for (std::uint32_t part = 0; part < parts.size(); ++part) {
    if (parts[part].element->name == "member") nearest.offer(nameOfPart(part));
  }
  return nearest.suggestion();
}

}  // namespace xge
