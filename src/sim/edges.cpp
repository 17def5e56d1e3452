#include "sim/edges.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "sim/blocks.hpp"
#include "sim/commands.hpp"
#include "sim/guards.hpp"
#include "sim/pushes.hpp"
#include "sim/solids.hpp"
#include "sim/ties.hpp"

namespace xge {
namespace {

constexpr std::array edgesInOrder{Side::top, Side::bottom, Side::left, Side::right};

/// Clears the bits before that of the first body which is past an edge that it has a rule for.
[[gnu::noinline]] Bits fromFirstPast(const Body* bodies, const Object* objects, Bits bits, double width,
                                     double height) {
  for (; bits != 0; bits &= bits - 1) {
    const auto place = static_cast<std::size_t>(std::countr_zero(bits));
    const Body& body = bodies[place];
    if (!isPastAnEdge(body, {width, height})) [[likely]] {
      continue;
    }
    const auto counts = [&](Side edge) {
      return (objects[place].edges & maskOf(edge)) != 0 && isPast(edge, body, {width, height});
    };
    if (counts(Side::top) || counts(Side::bottom) || counts(Side::left) || counts(Side::right)) break;
  }
  return bits;
}

/// Each edge is tested on the position that the rules of the earlier ones left.
template <typename Visit>
void forEachEdgePassed(const Frame& frame, ObjectId id, Visit visit) {
  const unsigned edges = frame.model.objects[id].edges;
  for (const Side edge : edgesInOrder) {
    if ((edges & maskOf(edge)) != 0 && isPast(edge, frame.world.bodies[id], frame.model.world)) visit(edge);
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
  const Vec2 size = frame.model.world;
  for (const auto& word : objects) {
    const std::size_t first = std::size_t{word.index} * 64;
    for (Bits left = word.bits & world.flags[word.index].stirring(); left != 0;) {
      left = fromFirstPast(world.bodies + first, frame.model.objects.data() + first, left, size.x, size.y);
      if (left == 0) break;
      const ObjectId id = firstIn(word.index, left);
      runEdgeRulesOf(frame, id);
      // The rules may have brought in, or taken out, objects whose turn is still to come.
      left = word.bits & world.flags[word.index].stirring() & ~(bitOf(id) | (bitOf(id) - 1));
    }
  }
}

bool sticksAt(Frame& frame, ObjectId id, Side edge) {
  bool sticks = false;
  for (const EdgeRule& rule : frame.model.familyOf(id).edgeRules.of(frame.model.edgeRules)) {
    if (!rule.sticks || (rule.sides & maskOf(edge)) == 0) continue;
    if (frame.model.objects[id].hasGuards && !frame.reader(id).passes(rule.guard)) continue;
    frame.listsRun[rule.commands.number] = 1;
    sticks = true;
  }
  return sticks;
}

}  // namespace

void runEdgeRules(Frame& frame) {
  for (const auto& word : frame.model.stickers) {
    Flags& flags = frame.world.flags[word.index];
    flags.grounded &= ~flags.shown;
    flags.crushed &= ~flags.shown;
  }
  for (const EdgeRun& run : frame.model.edged) {
    if (!isClearOfEdges(frame.world, run.block)) runEdgeRulesOf(frame, run.objects);
  }
}

void braceAtEdges(Frame& frame) {
  const WorldView& world = frame.world;
  for (const auto& word : frame.model.bracedAtEdges) {
    forEachBit(word.index, word.bits & world.flags[word.index].tangible(), [&](ObjectId id) {
      for (const Side edge : edgesInOrder) {
        const Body nudged{world.bodies[id].position + outward(edge) * tolerance, {}, world.bodies[id].size};
        if ((frame.model.familyOf(id).stuckEdges & maskOf(edge)) == 0 ||
            !isPast(edge, nudged, frame.model.world) || isAttached(world, id) || !sticksAt(frame, id, edge)) {
          continue;
        }
        brace(frame, id, edge);
        if (dot(world.bodies[id].velocity, outward(edge)) > 0) stickAtEdge(frame, id, edge);
      }
    });
  }
}

void stickAtEdges(Frame& frame) {
  const WorldView& world = frame.world;
  const Vec2 size = frame.model.world;
  for (const auto& word : frame.model.stuckAtEdges) {
    forEachBit(word.index, word.bits & world.flags[word.index].stirring(), [&](ObjectId id) {
      if (!isPastAnEdge(world.bodies[id], size) || (frame.model.objects[id].tied && isAttached(world, id))) {
        return;
      }
      forEachEdgePassed(frame, id, [&](Side edge) {
        if (!sticksAt(frame, id, edge)) return;
        stickAtEdge(frame, id, edge);
        if (frame.model.solidsMove && isForcedTowards(frame, id, edge)) crush(frame, id);
      });
    });
  }
}

}  // namespace xge
