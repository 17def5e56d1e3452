#include "sim/selection.hpp"

#include <algorithm>

#include "sim/drivers.hpp"
#include "sim/nearest.hpp"
#include "sim/sieve.hpp"
#include "sim/tile_search.hpp"

namespace xge {

namespace {

/// Calls `visit(it)` with a match, for which a stand-in takes its place if it is a tile.
template <typename Visit>
void withMatch(const Frame& frame, ObjectId match, Visit visit) {
  if (match < frame.model.objectCount()) return visit(match);
  const auto tile = tileNumbered(frame.world, frame.model.tileOfId(match));
  if (tile) visit(TileInView(frame.world, *tile, TileInView::asIt).id);
}

}  // namespace

void runWith(Frame& frame, const Command& command, const Cause& cause) {
  using Pick = Selector::Pick;
  const Selector& selector = frame.model.selectors[command.index];
  const Reader reader = frame.reader(cause.actors);
  std::vector<ObjectId>& chosen = frame.notes;
  const std::size_t bottom = chosen.size();
  // A driver is nowhere, so it looks out from its body.
  const ObjectId body = selector.pick == Pick::nearest ? bodyOf(frame.world, cause.self()) : none;
  const ObjectId seer = body != none ? body : cause.self();
  const auto isEligible = [&](ObjectId id) {
    return (selector.classId == none || frame.model.familyOf(id).classId == selector.classId) &&
           (selector.pick != Pick::nearest || id != seer);
  };
  const auto passes = [&](ObjectId id) { return isEligible(id) && reader.withIt(id).holds(selector.when); };
  const auto isDone = [&] { return selector.pick == Pick::first && chosen.size() > bottom; };
  const BoxIndex* chart = selector.pick == Pick::nearest && leavesNoTrace(selector.when, reader)
                              ? reader.chartOf(command.target, Charts::Use::nearest, command.site)
                              : nullptr;
  const auto counts = [&](ObjectId id) { return frame.world.inPlay(id) && passes(id); };
  if (const auto charted = chart == nullptr ? std::nullopt
                                            : nearestOn(reader, *chart, reader.centre(seer), command.site,
                                                        std::cref(counts))) {
    if (*charted != none) chosen.push_back(*charted);
  } else if (selector.pick == Pick::nearest && selector.classId == none && Guard{selector.when}.isOpen()) {
    const ObjectId nearest =
        nearestBody(reader, {reader.centre(seer), seer}, command.target, &Flags::inPlay, command.site);
    if (nearest != none) chosen.push_back(nearest);
  } else {
    reader.forEachWordOf(command.target, command.site, [&](std::uint32_t word, Bits bits) {
      bits &= frame.world.flags[word].inPlay;
      auto [left, allPass] = sift(selector.when, reader, Who::it, word, bits);
      for (; left != 0; left &= left - 1) {
        const ObjectId id = firstIn(word, left);
        if (allPass ? isEligible(id) : passes(id)) chosen.push_back(id);
        if (isDone()) break;
      }
      reader.senses.spend(countBefore(left, bits), command.site);
      return !isDone();
    });
  }
  if (command.target.hasTiles && !isDone()) {
    anyTileOf(reader, command.target, &Flags::inPlay, command.site, [&](const Tile& tile) {
      reader.senses.spend(1, command.site);
      if (passes(TileInView(frame.world, tile, TileInView::asIt).id)) {
        chosen.push_back(frame.model.idOfTile(tile.number));
      }
      return isDone();
    });
  }

  const std::span<ObjectId> matches = std::span(chosen).subspan(bottom);
  if (matches.empty()) return;
  if (selector.pick == Pick::nearest) {
    matches[0] = std::ranges::min(matches, {}, [&](ObjectId match) {
      Vec2 way;
      withMatch(frame, match, [&](ObjectId it) { way = reader.way(seer, it); });
      return dot(way, way);
    });
  } else if (selector.pick == Pick::random) {
    matches[0] = matches[static_cast<std::size_t>(reader.draw() * static_cast<double>(matches.size()))];
  }
  const std::size_t top = bottom + (selector.pick == Pick::all ? matches.size() : 1);
  for (std::size_t place = bottom; place < top; ++place) {
    withMatch(frame, chosen[place], [&](ObjectId it) { runCommands(frame, command.body, cause.withIt(it)); });
  }
  chosen.resize(bottom);
}

}  // namespace xge
