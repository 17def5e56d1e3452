#include "sim/atlas.hpp"

namespace xge {
namespace {

/// Up to this, looking at every object is quicker.
constexpr std::size_t mostWithoutFiling = 600;

bool startsAtRest(const Model& model, const Family& family) {
  return family.sleeps || family.objects.first >= model.movableCount;
}

Atlas atlasOf(const WorldView& start) {
  const Model& model = *start.model;
  Atlas atlas;
  std::map<double, std::vector<ObjectId>> byScroll;
  for (const ObjectId id : model.byRank) {
    if (!startsAtRest(model, model.familyOf(id))) continue;
    const bool reachesOut =
        model.objects[id].isTerrain || (model.conductOf(id) != nullptr && model.conductOf(id)->tether);
    (reachesOut ? atlas.unfiled : byScroll[model.familyOf(id).scroll]).push_back(id);
  }
  for (const auto& layer : byScroll) {
    BoxIndex& index = atlas.byScroll.try_emplace(layer.first, layer.second.size()).first->second;
    index.fill([&](auto add) {
      for (const ObjectId id : layer.second) {
        add(id, Bounds::swept(start.body(id).position, start.body(id).size, {}));
      }
    });
    index.sort();
  }
  return atlas;
}

}  // namespace

bool Atlas::suits(const Model& model) {
  if (model.world.x <= model.window.x && model.world.y <= model.window.y) return false;
  std::size_t atRest = 0;
  for (const Family& family : model.families) {
    atRest += startsAtRest(model, family) ? family.objects.size() : 0;
  }
  return atRest > mostWithoutFiling;
}

const Atlas& Atlas::of(const WorldView& world) {
  return world.opening->scenery->atlas.get([&] { return atlasOf(world.start()); });
}

}  // namespace xge
