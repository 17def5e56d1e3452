#include "sim/world_view.hpp"

namespace xge {

void WorldView::pushState(std::uint32_t index) const {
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
  for (const auto& word : state().shown) flags[word.index].shown = 0;
  header->state = stack().back();
  for (const auto& word : state().shown) flags[word.index].shown = word.bits;
  header->conditionsStale = header->extentsStale = true;
}

}  // namespace xge
