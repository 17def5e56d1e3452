#include "sim/edges.hpp"

#include <bit>

#include "sim/commands.hpp"
#include "sim/forecast.hpp"
#include "sim/guards.hpp"
#include "sim/pushes.hpp"
#include "sim/solids.hpp"
#include "sim/ties.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// Each edge is tested on the position that the rules of the earlier ones left.
template <typename Visit>
void forEachEdgePassed(const Frame& frame, ObjectId id, Visit visit) {
  for (const Side edge : sidesInOrder) {
    if ((frame.model.objects[id].edges & maskOf(edge)) != 0 &&
        isPast(edge, frame.world.bodies[id], frame.model.world)) {
      visit(edge);
    }
  }
}

void runEdgeRulesOf(Frame& frame, ObjectId id) {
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

/// Of the bits of one word, those from the first whose object has passed its fence.
[[gnu::always_inline]] inline Bits fromFirstPast(const Frame& frame, std::uint32_t word, Bits bits) {
  bits &= frame.world.flags[word].stirring() & ~knownInside(frame.world, word);
  for (; bits != 0; bits &= bits - 1) {
    const ObjectId id = firstIn(word, bits);
    if (frame.plans.fences[frame.model.objects[id].family].isPassedBy(frame.world.bodies[id])) break;
  }
  return bits;
}

/// Visits each that is past an edge that matters to it when its turn comes: an earlier one may have brought
/// it in or taken it out. `left` is what remains of the first word.
template <void (*Visit)(Frame&, ObjectId)>
[[gnu::noinline]] void visitFrom(Frame& frame, const IdSet::Word* word, const IdSet::Word* end, Bits left) {
  for (;;) {
    if (left != 0) {
      Visit(frame, firstIn(word->index, left));
      left = word->bits & ~(left ^ (left - 1));
    } else {
      Occupied next(frame.world, word, end);
      ++next;
      if (!(next != end)) return;
      word = &*next;
      left = word->bits;
    }
    left = fromFirstPast(frame, word->index, left);
  }
}

/// On most frames none is, and this finds that out without a call.
template <void (*Visit)(Frame&, ObjectId)>
inline void forEachPast(Frame& frame, std::span<const IdSet::Word> words) {
  for (const IdSet::Word& word : occupied(frame.world, words)) {
    const Bits left = fromFirstPast(frame, word.index, word.bits);
    if (left != 0) return visitFrom<Visit>(frame, &word, words.data() + words.size(), left);
  }
}

bool sticksAt(Frame& frame, ObjectId id, Side edge) {
  bool sticks = false;
  for (const EdgeRule& rule : frame.model.familyOf(id).edgeRules.of(frame.model.edgeRules)) {
    if (!rule.sticks || (rule.sides & maskOf(edge)) == 0) continue;
    if (frame.model.objects[id].hasGuards && !frame.reader(id).passes(rule.guard)) continue;
    runAsList(
        frame, rule.commands.number,
        [&] { return Cause{.kind = Cause::Kind::edge, .side = edge, .actors = acting(id)}; },
        [&] { sticks = true; });
  }
  return sticks;
}

void stickAtEdgesPassed(Frame& frame, ObjectId id) {
  if (frame.model.objects[id].tied && isAttached(frame.world, id)) return;
  forEachEdgePassed(frame, id, [&](Side edge) {
    if (!sticksAt(frame, id, edge)) return;
    stickAtEdge(frame, id, edge);
    if (frame.model.solidsMove && isForcedTowards(frame, id, edge)) crush(frame, id);
  });
}

}  // namespace

void runEdgeRules(Frame& frame) {
  for (const auto& word : occupied(frame.world, frame.model.stickers)) {
    Flags& flags = frame.world.flags[word.index];
    flags.grounded &= ~flags.shown;
    flags.crushed &= ~flags.shown;
  }
  forEachPast<runEdgeRulesOf>(frame, frame.model.edged);
}

void braceAtEdges(Frame& frame) {
  const WorldView& world = frame.world;
  for (const auto& word : occupied(frame.world, frame.model.bracedAtEdges)) {
    forEachBit(word.index, word.bits & world.flags[word.index].tangible(), [&](ObjectId id) {
      for (const Side edge : sidesInOrder) {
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

void stickAtEdges(Frame& frame) { forEachPast<stickAtEdgesPassed>(frame, frame.model.stuckAtEdges); }

}  // namespace xge
