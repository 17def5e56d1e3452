#include "sim/world_view.hpp"

namespace xge {

void WorldView::judgeIdle(ObjectId id) const {
  const Mode& mode = model->conductOf(id)->modes[lifeOf(id)->mode];
  const Look& look = lookOf(id);
  const bool animatesApart = look.framesPerPicture != 0 && (model->objects[id].changesLook || look.playsOnce);
  Bits& idle = flags[wordOf(id)].idle;
  idle = mode.timers.empty() && mode.conditions.empty() && !animatesApart &&
                 (motorOf(id) == nullptr || !motorOf(id)->drives())
             ? idle | bitOf(id)
             : idle & ~bitOf(id);
}

void WorldView::toggleBarred(ObjectId id) const {
  Flags& word = flags[wordOf(id)];
  word.inPlay ^= bitOf(id);
  word.barred ^= bitOf(id);
  word.grounded &= ~bitOf(id);
  word.crushed &= ~bitOf(id);
  noteStirring(id);
  noteChange();
  header->arrivalsStale = true;
}

void WorldView::enterState(std::uint32_t index, bool replaces) const {
  if (replaces) --header->depth;
  if (header->depth == limits::stateStack) {
    std::ranges::copy(stack().subspan(2), stack().begin() + 1);
  } else {
    ++header->depth;
  }
  stack().back() = index;
  showTopState();
}

bool WorldView::popState() const {
  if (header->depth == 1) return false;
  --header->depth;
  showTopState();
  return true;
}

void WorldView::showTopState() const {
  for (const Range run : state().shown) {
    forEachWord(run, [this](std::uint32_t word, Bits) { flags[word].shown = 0; });
  }
  for (const Map& map : model->maps) {
    for (const Map::Entrance& entrance : map.entrances) {
      flags[wordOf(entrance.object)].shown &= ~bitOf(entrance.object);
    }
  }
  header->state = stack().back();
  for (const Range run : state().shown) {
    forEachWord(run, [this](std::uint32_t word, Bits bits) { flags[word].shown |= bits; });
  }
  Range& activeMaps = header->activeMaps = {};
  for (std::uint32_t index = 0; index < model->maps.size(); ++index) {
    const Map& map = model->maps[index];
    if (!active(map.object)) continue;
    activeMaps = {activeMaps.empty() ? index : activeMaps.first, index + 1};
    for (const Map::Entrance& entrance : map.entrances) {
      flags[wordOf(entrance.object)].shown |= bitOf(entrance.object);
    }
  }
  header->forecastLeft = 0;
  header->tiesStale = header->arrivalsStale = true;
  header->conditionsStale = header->gatesStale = true;
}

}  // namespace xge
