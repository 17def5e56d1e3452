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

void WorldView::enterState(std::uint32_t index, bool replaces) const {
  if (replaces) --header->depth;
  if (header->depth == limits::stateStack) {
    std::ranges::copy(stack().subspan(2), stack().begin() + 1);
  } else {
    ++header->depth;
  }
  stack().back() = index;
  enterTopState();
}

bool WorldView::popState() const {
  if (header->depth == 1) return false;
  --header->depth;
  enterTopState();
  return true;
}

void WorldView::enterTopState() const {
  for (const Range run : state().shown) {
    forEachWord(run, [this](std::uint32_t word, Bits) { flags[word].shown = 0; });
  }
  header->state = stack().back();
  for (const Range run : state().shown) {
    forEachWord(run, [this](std::uint32_t word, Bits bits) { flags[word].shown |= bits; });
  }
  header->extentsStale = header->tiesStale = header->arrivalsStale = true;
  header->conditionsStale = header->gatesStale = true;
}

}  // namespace xge
