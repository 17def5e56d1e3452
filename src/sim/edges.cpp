#include "sim/edges.hpp"

#include <algorithm>
#include <array>

#include "sim/blocks.hpp"
#include "sim/commands.hpp"
#include "sim/guards.hpp"
#include "sim/solids.hpp"
#include "sim/ties.hpp"

namespace xge {
namespace {

constexpr std::array edgesInOrder{Side::top, Side::bottom, Side::left, Side::right};

/// Whether it is past an edge that it has a rule for.
inline bool isPastAny(unsigned edges, const Body& body, Vec2 window) {
  return std::ranges::any_of(
      edgesInOrder, [&](Side edge) { return (edges & maskOf(edge)) != 0 && isPast(edge, body, window); });
}

/// Each edge is tested on the position that the rules of the earlier ones left.
template <typename Visit>
void forEachEdgePassed(const Frame& frame, ObjectId id, Visit visit) {
  const unsigned edges = frame.model.objects[id].edges;
  for (const Side edge : edgesInOrder) {
    if ((edges & maskOf(edge)) != 0 && isPast(edge, frame.world.bodies[id], frame.model.window)) visit(edge);
  }
}

[[gnu::noinline]] void runEdgeRulesOf(Frame& frame, ObjectId id) {
  if (isZero(frame.world.pace(id))) return;
  const auto rules = frame.model.familyOf(id).edgeRules.of(frame.model.edgeRules);
  const bool hasGuards = frame.model.objects[id].hasGuards;
  forEachEdgePassed(frame, id, [&](Side edge) {
    const auto covers = [edge](const Rule& rule) { return (rule.sides & maskOf(edge)) != 0; };
    if (hasGuards) judgeRules(frame, rules, acting(id), {id, LastingTouch::edge(edge)}, covers, covers);
    for (std::size_t place = 0; place < rules.size(); ++place) {
      if (hasGuards ? frame.notes[place] == 0 : !covers(rules[place])) continue;
      runCommands(frame, rules[place].commands,
                  {.kind = Cause::Kind::edge, .side = edge, .actors = acting(id)});
    }
    frame.notes.clear();
  });
}

void runEdgeRulesOf(Frame& frame, const IdSet& objects) {
  const WorldView& world = frame.world;
  const Vec2 window = frame.model.window;
  const Body* const bodies = world.bodies;
  for (const auto& word : objects) {
    for (Bits left = word.bits & world.flags[word.index].stirring(); left != 0;) {
      const ObjectId id = firstIn(word.index, left);
      left &= left - 1;
      if (!isPastAnEdge(bodies[id], window) ||
          !isPastAny(frame.model.objects[id].edges, bodies[id], window)) {
        continue;
      }
      runEdgeRulesOf(frame, id);
      // The rules may have brought in, or taken out, objects whose turn is still to come.
      left = word.bits & world.flags[word.index].stirring() & ~(bitOf(id) | (bitOf(id) - 1));
    }
  }
}

}  // namespace

void runEdgeRules(Frame& frame) {
  for (const auto& word : frame.model.stickers) {
    Flags& flags = frame.world.flags[word.index];
    flags.grounded &= ~flags.shown;
  }
  for (const EdgeRun& run : frame.model.edged) {
    if (!isClearOfEdges(frame.world, run.block)) runEdgeRulesOf(frame, run.objects);
  }
}

void stickAtEdges(Frame& frame) {
  const WorldView& world = frame.world;
  const Vec2 window = frame.model.window;
  for (const auto& word : frame.model.stuckAtEdges) {
    forEachBit(word.index, word.bits & world.flags[word.index].stirring(), [&](ObjectId id) {
      if (!isPastAnEdge(world.bodies[id], window) ||
          (frame.model.objects[id].tied && isAttached(world, id))) {
        return;
      }
      forEachEdgePassed(frame, id, [&](Side edge) {
        for (const EdgeRule& rule : frame.model.familyOf(id).edgeRules.of(frame.model.edgeRules)) {
          if (!rule.sticks || (rule.sides & maskOf(edge)) == 0) continue;
          if (frame.model.objects[id].hasGuards && !frame.reader(id).passes(rule.guard)) continue;
          frame.listsRun[rule.commands.number] = 1;
          stickAtEdge(frame, id, edge);
        }
      });
    });
  }
}

}  // namespace xge
