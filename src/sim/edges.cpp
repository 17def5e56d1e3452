#include "sim/edges.hpp"

#include <algorithm>
#include <array>

#include "sim/blocks.hpp"
#include "sim/commands.hpp"
#include "sim/solids.hpp"

namespace xge {
namespace {

constexpr std::array edgesInOrder{Side::top, Side::bottom, Side::left, Side::right};

bool isPast(Side edge, const Body& body, Vec2 window) {
  const Axis axis = axisOf(edge);
  return signOf(edge) < 0 ? body.position[axis] < 0 : body.position[axis] > window[axis] - body.size[axis];
}

/// Each edge is tested on the position that the rules of the earlier ones left.
template <typename Visit>
void forEachRuleDue(const Frame& frame, ObjectId id, Visit visit) {
  const unsigned edges = frame.model.objects[id].edges;
  for (const Side edge : edgesInOrder) {
    if ((edges & maskOf(edge)) == 0 || !isPast(edge, frame.world.bodies[id], frame.model.window)) continue;
    for (const EdgeRule& rule : frame.model.familyOf(id).edgeRules.of(frame.model.edgeRules)) {
      if ((rule.edges & maskOf(edge)) != 0) visit(rule, edge);
    }
  }
}

void runEdgeRulesOf(Frame& frame, ObjectId id) {
  if (isZero(frame.world.pace(id))) return;
  forEachRuleDue(frame, id, [&](const EdgeRule& rule, Side edge) {
    runCommands(frame, rule.commands, {.kind = Cause::Kind::edge, .side = edge, .self = id});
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
      if (!isPastAnEdge(bodies[id], window)) continue;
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
      if (!isPastAnEdge(world.bodies[id], window)) return;
      forEachRuleDue(frame, id, [&](const EdgeRule& rule, Side edge) {
        if (!rule.sticks) return;
        frame.listsRun[rule.commands.number] = 1;
        stickAtEdge(frame, id, edge);
      });
    });
  }
}

}  // namespace xge
