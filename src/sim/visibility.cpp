#include "sim/visibility.hpp"

#include <algorithm>

#include "collide/lap_search.hpp"

namespace xge {
namespace {

/// Up to this, looking at every object is quicker, above all for one who draws worlds of many seeds in turn.
constexpr std::size_t mostWithoutFiling = 600;

bool isAtStandstill(const WorldView& world, ObjectId id) {
  const Model& model = *world.model;
  return world.inPlay(id) && std::ranges::any_of(world.state().stills, [&](std::uint32_t still) {
           const State& state = model.states[still];
           return state.shows(id) ||
                  (world.homeOf(id) != nullptr && std::ranges::any_of(model.maps, [&](const Map& map) {
                     return world.inPlay(map.object) && state.shows(map.object) &&
                            std::ranges::count(map.entrances, id, &Map::Entrance::object) != 0;
                   }));
         });
}

}  // namespace

void Visibility::file(const WorldView& world) {
  const Model& model = *world.model;
  filed_ = world.opening->scenery;
  atRest_.clear();
  unfiled_.clear();
  std::map<double, std::vector<ObjectId>> byScroll;
  for (const ObjectId id : model.byRank) {
    if (world.movable(id) && !model.familyOf(id).sleeps) continue;
    const bool reachesOut =
        model.objects[id].isTerrain || (model.conductOf(id) != nullptr && model.conductOf(id)->tether);
    (reachesOut ? unfiled_ : byScroll[model.familyOf(id).scroll]).push_back(id);
  }
  const WorldView start = world.start();
  for (const auto& layer : byScroll) {
    BoxIndex& index = atRest_.try_emplace(layer.first, layer.second.size()).first->second;
    index.fill([&](auto add) {
      for (const ObjectId id : layer.second) {
        add(id, Bounds::swept(start.body(id).position, start.body(id).size, {}));
      }
    });
    index.sort();
  }
}

std::span<const ObjectId> Visibility::findAmongFew(const WorldView& world) {
  const bool hasStills = !world.state().stills.empty();
  for (const ObjectId id : world.model->byRank) {
    if (world.active(id) || (hasStills && isAtStandstill(world, id))) found_.push_back(id);
  }
  return found_;
}

std::span<const ObjectId> Visibility::find(const WorldView& world, std::span<const Pane> panes) {
  const Model& model = *world.model;
  found_.clear();
  if (model.byRank.size() <= mostWithoutFiling) return findAmongFew(world);
  if (filed_ != world.opening->scenery) file(world);
  const auto offer = [&](ObjectId id) {
    if (world.active(id) || isAtStandstill(world, id)) found_.push_back(model.objects[id].rank);
  };
  for (std::uint32_t word = 0; word < wordsFor(model.movableCount); ++word) {
    forEachBit(word, world.flags[word].awake & world.flags[word].inPlay, offer);
  }
  std::ranges::for_each(unfiled_, offer);
  for (const auto& [scroll, index] : atRest_) {
    for (const Pane& pane : panes) {
      const Backdrop backdrop(model, pane, scroll);
      searchEachLap(backdrop.wrap, index, Bounds::swept(backdrop.corner, backdrop.window, {}), true, offer);
    }
  }
  if (!std::ranges::is_sorted(found_)) std::ranges::sort(found_);
  found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
  for (ObjectId& each : found_) each = model.byRank[each];
  return found_;
}

}  // namespace xge
