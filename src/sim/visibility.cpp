#include "sim/visibility.hpp"

#include <algorithm>

#include "collide/lap_search.hpp"
#include "sim/atlas.hpp"

namespace xge {
namespace {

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

void Visibility::findAmongAll(const WorldView& world, const Layering& layering) {
  const bool hasStills = !world.state().stills.empty();
  for (const Run& run : layering.all) {
    Bits bits = run.bits & world.flags[run.word].active();
    forEachBit(run.word, hasStills ? run.bits & ~bits : 0,
               [&](ObjectId id) { bits |= isAtStandstill(world, id) ? bitOf(id) : 0; });
    if (bits != 0) found_.push_back({run.word, run.layer, bits});
  }
}

void Visibility::findByPlace(const WorldView& world, const Layering& layering, std::span<const Pane> panes) {
  const Model& model = *world.model;
  ranks_.clear();
  const Atlas& atlas = Atlas::of(world);
  const auto offer = [&](ObjectId id) {
    if (world.active(id) || isAtStandstill(world, id)) ranks_.push_back(model.objects[id].rank);
  };
  for (std::uint32_t word = 0; word < wordsFor(model.movableCount); ++word) {
    forEachBit(word, world.flags[word].awake & world.flags[word].inPlay, offer);
  }
  std::ranges::for_each(atlas.unfiled, offer);
  for (const auto& [scroll, index] : atlas.byScroll) {
    for (const Pane& pane : panes) {
      const Backdrop backdrop(model, pane, scroll);
      searchEachLap(backdrop.wrap, index, Bounds::swept(backdrop.corner, backdrop.window, {}), true, offer);
    }
  }
  if (!std::ranges::is_sorted(ranks_)) std::ranges::sort(ranks_);
  ranks_.erase(std::unique(ranks_.begin(), ranks_.end()), ranks_.end());
  for (const std::uint32_t rank : ranks_) layering.append(found_, model.byRank[rank], rank);
}

std::span<const Visibility::Run> Visibility::findRuns(const WorldView& world, const Layering& layering,
                                                      std::span<const Pane> panes) {
  found_.clear();
  layering.usesAtlas ? findByPlace(world, layering, panes) : findAmongAll(world, layering);
  return found_;
}

std::vector<ObjectId> Visibility::find(const WorldView& world, std::span<const Pane> panes) {
  std::vector<ObjectId> ids;
  for (const Run& run : findRuns(world, Layering::of(*world.model), panes)) {
    forEachBit(run.word, run.bits, [&](ObjectId id) { ids.push_back(id); });
  }
  return ids;
}

}  // namespace xge
