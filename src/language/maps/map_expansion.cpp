#include "language/maps/map_expansion.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/likeness/models.hpp"
#include "language/maker.hpp"
#include "language/maps/map_reader.hpp"
#include "sim/terrain.hpp"

namespace xge {
namespace {

using Entrance = MapContent::Entrance;

Element positionOf(const Entrance& entrance, Vec2 origin) {
  const Maker make{entrance.offset};
  const Vec2 foot = entrance.footOn(origin);
  return make.holding(
      "position", make.text("x", fmt::format("{} - self.width / 2", foot.x)),
      make.text("y", fmt::format("{} - self.height{}", foot.y, entrance.standsOnBottom ? "" : " / 2")));
}

bool isMap(const Element& element) { return element.name == "map"; }

void giveBox(Element& map, const MapContent& content) {
  const Maker make{map.offset};
  if (map.child("position") == nullptr) map.children.push_back(make.position({}));
  map.children.push_back(make.parent(
      "sprite", {make.clearBox({content.columns * content.cell.x, content.rows * content.cell.y})}));
}

void findOrigins(EarlyValues values, std::span<const Element* const> maps,
                 std::vector<MapContent>& contents) {
  for (std::size_t number = 0; number < maps.size(); ++number) {
    for (const Axis axis : {xAxis, yAxis}) {
      const Element* given = maps[number]->child("position")->child(axis == xAxis ? "x" : "y");
      const auto place = given == nullptr
                             ? std::nullopt
                             : values.of(*given, "a map's place cannot depend on a <random>", maps[number]);
      contents[number].origin[axis] = std::clamp(place.value_or(0), -limits::coordinate, limits::coordinate);
    }
  }
}

class Expander {
public:
  Expander(const Document& document, std::vector<Element>& objects, Reporter& reporter)
      : document_(document), objects_(objects), reporter_(reporter) {
    for (Element& element : objects) named_.emplace(attributeOf(element, "name"), &element);
  }

  void expand(std::vector<MapContent>& contents) {
    for (Element& element : objects_) {
      if (!isMap(element)) continue;
      MapContent& content = contents[number_];
      checkPlaces(element);
      isUncertain_ |= content.isWrong;
      entered_.clear();
      std::erase_if(content.entrances,
                    [&](Entrance& entrance) { return !place(element, entrance, content); });
      dress(element, content);
      ++number_;
    }
    for (const Element& element : objects_) checkComplete(element);
    std::vector<Element> all;
    all.reserve(objects_.size() + standIns_.size());
    number_ = 0;
    for (Element& element : objects_) {
      const bool wasMap = isMap(element);
      all.push_back(std::move(element));
      if (!wasMap) continue;
      for (auto& [className, group] : scenery_[number_++]) all.push_back(std::move(group));
    }
    std::ranges::move(standIns_, std::back_inserter(all));
    objects_ = std::move(all);
  }

private:
  Element* find(std::string_view name, std::string_view tag) const {
    const auto found = named_.find(std::string(name));
    return !name.empty() && found != named_.end() && found->second->name == tag ? found->second : nullptr;
  }

  std::string suggestName(std::string_view name) const {
    NearestName nearest(name);
    if (reporter_.maySuggestAmong(objects_.size())) {
      for (const Element& element : objects_) {
        if (!isMap(element)) nearest.offer(attributeOf(element, "name"));
      }
    }
    return nearest.suggestion();
  }

  void checkPlaces(const Element& map) {
    for (const Element& place : childrenOf(map.child("legend"))) {
      const std::string_view name = attributeOf(place, "object");
      if (name.empty() || find(name, "object") != nullptr || find(name, "group") != nullptr) continue;
      isUncertain_ = true;
      if (find(name, "seat") != nullptr || find(name, "mind") != nullptr) {
        reporter_.error(place, "{} is a driver, which is nowhere; place its body", inQuotes(name));
        continue;
      }
      const std::string trait =
          reporter_.maySuggestAmong(objects_.size()) ? explainTrait(document_, name) : "";
      reporter_.error(place, "{}",
                      trait.empty()
                          ? fmt::format("no object or group is named {}{}", inQuotes(name), suggestName(name))
                          : trait);
    }
  }

  /// Gives whether it is the place of a named object.
  bool place(const Element& map, Entrance& entrance, const MapContent& content) {
    const Vec2 origin = content.origin;
    const Maker make{entrance.offset};
    const Element here{.offset = entrance.offset};
    if (Element* object = find(entrance.name, "object")) {
      const auto [earlier, isNew] = entered_.emplace(entrance.name, entrance.where);
      if (!isNew) {
        reporter_.error(
            here, "{} is one object, but this map places it at {} and at {}; for several, make it a <group>",
            inQuotes(entrance.name), earlier->second, entrance.where);
      }
      if (object->child("position") == nullptr) object->children.push_back(positionOf(entrance, origin));
      return isNew;
    }
    const std::string columnAndRow =
        fmt::format("{},{}", entrance.corner.x / content.cell.x + 1, entrance.corner.y / content.cell.y + 1);
    Element member = make.holding("member", positionOf(entrance, origin));
    member.attributes = {{"map", std::to_string(number_)}, {"place", columnAndRow}};
    Element* group = find(entrance.className.empty() ? entrance.name : entrance.className, "group");
    if (group == nullptr && entrance.sprite) {
      group = &sceneryOf(map, entrance.className);
      member.children.insert(member.children.begin(), std::move(*entrance.sprite));
    } else if (group == nullptr) {
      if (map.child("tiled") == nullptr) return false;
      reporter_.error(here,
                      "{} is a point, so its name must be an <object>'s or its class a <group>'s, but they "
                      "are {} and {}{}",
                      entrance.where, inQuotes(entrance.name), inQuotes(entrance.className),
                      suggestName(entrance.name.empty() ? entrance.className : entrance.name));
      isUncertain_ = true;
      return false;
    }
    // A group's members come last, so this need not search them all.
    if (!group->children.empty() && group->children.back().name == "count") {
      reporter_.error(group->children.back(), "{} gets its members from a map, so it cannot have a <count>",
                      inQuotes(attributeOf(*group, "name")));
      return false;
    }
    group->children.push_back(std::move(member));
    return false;
  }

  /// The group for a Tiled file's objects of a class that the game has no group for.
  Element& sceneryOf(const Element& map, const std::string& className) {
    const auto [entry, isNew] = scenery_[number_].try_emplace(className);
    if (!isNew) return entry->second;
    const Maker make{map.offset};
    Element& group = entry->second = make.parent(
        "group", {},
        {{"name",
          fmt::format("{}.objects{}{}", attributeOf(map, "name"), className.empty() ? "" : ".", className)}});
    if (const Element* scroll = map.child("scroll")) group.children.push_back(*scroll);
    if (className.empty()) return group;
    group.attributes.push_back({"class", className});
    group.children.push_back(make.parent("collisions", {make.text("enabled", "true")}));
    return group;
  }

  void dress(Element& map, MapContent& content) {
    const Maker make{map.offset};
    std::set<std::string_view> classes;
    for (Element& tile : content.tiles) {
      if (tile.child("sprite") == nullptr) {
        tile.children.push_back(Maker{tile.offset}.parent("sprite", {make.clearBox(content.cell)}));
      }
      const std::string_view className = attributeOf(tile, "class");
      if (className.empty() || !classes.insert(className).second) continue;
      const Element grid = make.parent(
          "grid", {make.number("columns", standInsForAClass), make.number("rows", 1), make.clearBox({})});
      standIns_.push_back(
          Maker{tile.offset}.parent("tile", {make.parent("sprite", {grid}), make.position({})},
                                    {{"name", fmt::format("{}.{}", attributeOf(map, "name"), className)},
                                     {"class", std::string(className)},
                                     {"map", std::to_string(number_)}}));
    }
    std::erase_if(map.children,
                  [](const Element& child) { return child.name == "row" || child.name == "legend"; });

    map.children.push_back(make.parent("legend", std::exchange(content.tiles, {})));
    map.attributes.push_back({"map", std::to_string(number_)});
  }

  /// What the structure check let pass because a map might give it.
  void checkComplete(const Element& element) {
    if (isUncertain_) return;
    if (element.name == "object" && element.child("position") == nullptr) {
      reporter_.error(element, "<object> needs <position>, since no map places it");
    }
    if (element.name == "group" && element.child("member") == nullptr && element.child("count") == nullptr) {
      reporter_.error(element, "<group> needs <member> or <count>, since no map places any of it");
    }
  }

  const Document& document_;
  std::vector<Element>& objects_;
  Reporter& reporter_;
  FlatMap<std::string, Element*> named_;
  std::size_t number_ = 0;
  bool isUncertain_ = false;  ///< An error may have kept a map from placing something.
  std::map<std::string, std::string> entered_;
  std::map<std::size_t, std::map<std::string, Element>> scenery_;
  std::vector<Element> standIns_;
};

}  // namespace

std::vector<MapContent> expandMaps(const std::shared_ptr<Document>& document, const AssetSource& assets,
                                   XmlParser parser, Reporter& reporter) {
  std::vector<MapContent> contents;
  const auto list = std::ranges::find(document->root.children, "objects", &Element::name);
  if (list == document->root.children.end() || std::ranges::none_of(list->children, isMap)) return contents;
  {
    MapReader reader(document, assets, parser, reporter);
    for (const Element* map : childrenNamed(*list, "map")) contents.push_back(reader.read(*map));
  }
  if (!document->written) document->written = document->root;
  std::size_t number = 0;
  for (Element& map : list->children) {
    if (isMap(map)) giveBox(map, contents[number++]);
  }
  findOrigins(EarlyValues(document, assets, reporter), childrenNamed(*list, "map"), contents);
  Expander(*document, list->children, reporter).expand(contents);
  return contents;
}

}  // namespace xge
