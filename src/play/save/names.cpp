#include "play/save/names.hpp"

#include "base/spelling.hpp"
#include "language/addresses.hpp"

namespace xge::save {
namespace {

std::string lacks(std::string_view kind, std::string_view name, std::string_view owner = {}) {
  return fmt::format("this save needs the {} {}{}, which the game does not have", kind, inQuotes(name),
                     owner.empty() ? "" : " of " + inQuotes(owner));
}

std::string suggestAmong(std::string_view name, const std::vector<const Element*>& elements) {
  NearestName nearest(name);
  for (const Element* element : elements) nearest.offer(attributeOf(*element, "name"));
  return nearest.suggestion();
}

}  // namespace

Names::Names(const Model& model, const std::string& fileName)
    : model_(model),
      cast_(*model.cast),
      missing_(Severity::error, fileName),
      unplaced_(Severity::warning, fileName) {
  std::unordered_map<std::string, std::uint32_t> twins;
  for (std::uint32_t part = 0; part < cast_.parts.size(); ++part) {
    const Cast::Part& member = cast_.parts[part];
    if (member.map == none || cast_.familyOf(part).isTerrain()) continue;
    const std::string stem =
        fmt::format("{}@{}[{}", cast_.familyOf(part).name,
                    cast_.families[model.objects[model.maps[member.map].object].family].name,
                    attributeOf(*member.element, "place"));
    const std::uint32_t count = ++twins[stem];
    placeOf_[part] =
        partAt_.emplace(count == 1 ? stem + "]" : fmt::format("{}#{}]", stem, count), part).first->first;
  }
}

std::string Names::of(ObjectId id) const {
  const std::uint32_t part = model_.objects[id].part;
  if (model_.isStandIn(id)) return std::string(cast_.familyOf(part).name);
  std::string name = nameOfObject(model_, id);
  const auto place = placeOf_.find(part);
  return place == placeOf_.end() ? name : name.replace(0, cast_.nameOfPart(part).size(), place->second);
}

ObjectId Names::maybeObject(std::string_view name) const {
  const ObjectId id = maybeTouched(name);
  return model_.isStandIn(id) ? none : id;
}

ObjectId Names::maybeTouched(std::string_view name) const {
  // What follows the place is a cell of the member's grid.
  const std::size_t placeEnd = name.rfind(']') + 1;
  const auto placed = partAt_.find(std::string(name.substr(0, placeEnd)));
  const auto named = placed == partAt_.end()
                         ? cast_.findObjects(name)
                         : cast_.findObjects(cast_.nameOfPart(placed->second).append(name.substr(placeEnd)));
  const Range objects = named ? objectsOf(model_, *named) : Range{};
  return objects.empty() ? none : objects.first;
}

ObjectId Names::object(std::string_view name) {
  const ObjectId id = maybeObject(name);
  if (id != none) return id;
  const std::size_t groupEnd = name.find('@');
  // Scenery from Tiled has a group only while there is some of it, and is named after its map.
  if (groupEnd != std::string_view::npos &&
      (cast_.findObjects(name.substr(0, groupEnd)) || cast_.findObjects(name.substr(0, name.find('.'))))) {
    unplaced_.add(fmt::format("the saved {} is not used, as the map has no such place now", inQuotes(name)));
    return none;
  }
  missing_.add(lacks("object", name), [&] {
    if (const auto cell = cast_.findCell(name)) {
      return "; " + describeMissingCell(cast_, *cell, gridOf(model_.parts[cell->parts.first]));
    }
    const std::string advice = cast_.suggestObject(name);
    // A member or a cell is named after its group or grid.
    return advice.empty() ? cast_.suggestObject(name.substr(0, name.find('.'))) : advice;
  });
  return none;
}

void Names::lackMap(std::string_view name) {
  missing_.add(lacks("map", name), [&] {
    NearestName nearest(name);
    for (const Cast::Family& family : cast_.families) {
      if (family.isMap()) nearest.offer(family.name);
    }
    return nearest.suggestion();
  });
}

std::uint32_t Names::state(std::string_view name) {
  const std::uint32_t index = cast_.findState(name);
  if (index == none) missing_.add(lacks("state", name), [&] { return suggestAmong(name, cast_.states); });
  return index;
}

std::uint32_t Names::own(Cast::Space space, std::uint32_t family, std::string_view name) {
  using enum Cast::Space;
  const std::uint32_t index =
      family == none && space == variable ? cast_.findGlobal(name) : cast_.find(space, family, name);
  if (index != none) return index;
  const std::string_view kind = space == variable ? "variable" : space == link ? "link" : "mode";
  missing_.add(lacks(kind, name, family == none ? "" : cast_.families[family].name), [&] {
    if (family != none) return suggest(name, cast_.namesIn(space, {family}));
    if (space == link) return suggestAmong(name, cast_.globalLinks);
    NearestName nearest(name);
    for (const Cast::Global& global : cast_.globals) nearest.offer(global.name);
    return nearest.suggestion();
  });
  return none;
}

void Names::requireAll() {
  if (!missing_.empty()) throw Error(missing_.take());
}

}  // namespace xge::save
