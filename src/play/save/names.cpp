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

ObjectId Names::maybeObject(std::string_view name) const {
  const auto named = cast_.findObjects(name);
  const Range objects = named ? objectsOf(model_, *named) : Range{};
  return objects.empty() ? none : objects.first;
}

ObjectId Names::object(std::string_view name) {
  const ObjectId id = maybeObject(name);
  if (id != none) return id;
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
