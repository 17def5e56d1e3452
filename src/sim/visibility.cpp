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

void Visibility::append(std::vector<Run>& runs, ObjectId id) const {
  std::uint32_t layer = runs.empty() ? 0 : runs.back().layer;
  while (model_->objects[id].rank >= layering_->layers[layer].ranks.end) ++layer;
  if (runs.empty() || runs.back().word != wordOf(id) || runs.back().layer != layer ||
      runs.back().bits > bitOf(id)) {
    runs.push_back({wordOf(id), layer});
  }
  runs.back().bits |= bitOf(id);
}

void Visibility::findAmongAll(const WorldView& world) {
  const bool hasStills = !world.state().stills.empty();
  for (const Run& run : all_) {
    Bits bits = run.bits & world.flags[run.word].active();
    forEachBit(run.word, hasStills ? run.bits & ~bits : 0,
               [&](ObjectId id) { bits |= isAtStandstill(world, id) ? bitOf(id) : 0; });
    if (bits != 0) found_.push_back({run.word, run.layer, bits});
  }
}

void Visibility::findByPlace(const WorldView& world, std::span<const Pane> panes) {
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
  for (const std::uint32_t rank : ranks_) append(found_, model.byRank[rank]);
}

std::span<const Visibility::Run> Visibility::findRuns(const WorldView& world, std::span<const Pane> panes) {
  if (model_ != world.opening->model) {
    model_ = world.opening->model;
    layering_ = std::make_unique<const Layering>(*model_);
    looksAtAll_ = !Atlas::suits(*model_);
    all_.clear();
    for (const ObjectId id : std::span(model_->byRank).first(looksAtAll_ ? model_->byRank.size() : 0)) {
      append(all_, id);
    }
  }
  found_.clear();
  looksAtAll_ ? findAmongAll(world) : findByPlace(world, panes);
  return found_;
}

std::vector<ObjectId> Visibility::find(const WorldView& world, std::span<const Pane> panes) {
  std::vector<ObjectId> ids;
  for (const Run& run : findRuns(world, panes)) {
    forEachBit(run.word, run.bits, [&](ObjectId id) { ids.push_back(id); });
  }
  return ids;
}

}  // namespace xge
