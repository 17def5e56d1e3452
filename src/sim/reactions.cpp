#include "sim/cells.hpp"
#include "sim/commands.hpp"
#include "sim/guards.hpp"
#include "sim/solids.hpp"
#include "sim/ties.hpp"
#include "sim/tile_effort.hpp"
#include "sim/tiles.hpp"
#include "sim/touches.hpp"

// The part of touches.hpp that says what a pair does.
namespace xge {
namespace {

// Passing over a rule costs far less than testing a pair.
constexpr std::size_t rulesForATest = 16;

/// Gives where its verdicts start in the frame's notes.
[[gnu::noinline]] std::uint32_t judgeGuards(Frame& frame, ObjectId self, ObjectId other, Side side) {
  const auto first = static_cast<std::uint32_t>(frame.notes.size());
  const std::uint32_t otherClass = frame.model.familyOf(other).classId;
  judgeRules(
      frame, frame.model.rulesOf(self), acting(self, other), {self, other},
      [&](const ObjectRule& rule) { return rule.filter.matches(other, otherClass); },
      [&](const ObjectRule& rule) {
        return (rule.sides & maskOf(side)) != 0 &&
               (rule.partner.empty() || objectOfValue(frame.reader(self).raw(rule.partner)) == other);
      });
  return first;
}

[[gnu::noinline]] bool isExcused(Frame& frame, ObjectId self, ObjectId other, std::uint32_t classId,
                                 Surroundings& surroundings) {
  if (surroundings.overlapsClass(self, classId, other)) return true;
  const Model& model = frame.model;
  const std::uint32_t touched = model.isStandIn(other) ? frame.world.tileOf(other).number : none;
  const Trail here{frame.paths.position(self), frame.world.body(self).size};
  countCellsAlong(frame, self, here);
  return anyTileAlong(
      frame.world, here, [&](ObjectId standIn) { return model.familyOf(standIn).classId == classId; },
      [&](const Tile& tile) {
        return tile.number != touched &&
               overlapNow(frame, self, TileInView(frame.world, tile, TileInView::asOther).id);
      });
}

/// Gives the sides at which the rules that ran make `other` solid.
[[gnu::always_inline]] inline unsigned runRules(Frame& frame, ObjectId self, ObjectId other,
                                                const Contact& contact, std::uint32_t verdict,
                                                Surroundings& surroundings) {
  const Cause cause{.kind = Cause::Kind::touch,
                    .side = contact.side,
                    .actors = acting(self, other),
                    .contact = &contact,
                    .surroundings = &surroundings};
  const std::uint32_t otherClass = frame.model.familyOf(other).classId;
  const Vec2 pace = frame.model.objects[self].asksSpeed ? frame.world.pace(self) : Vec2{};
  unsigned stuck = 0;
  const auto rules = frame.model.rulesOf(self);
  const bool areMany = rules.size() > RuleIndex::few;
  const auto places = areMany ? frame.ruleIndex.candidates(self, other) : std::span<const std::uint32_t>{};
  for (std::size_t next = 0, count = areMany ? places.size() : rules.size(); next < count; ++next) {
    const std::size_t place = areMany ? places[next] : next;
    const ObjectRule& rule = rules[place];
    if (verdict == none ? !rule.filter.matches(other, otherClass) : frame.notes[verdict + place] == 0) {
      continue;
    }
    if ((rule.slower || rule.faster) && !passesSpeed(frame, rule, cause.actors, pace)) continue;
    if (rule.unless != none && isExcused(frame, self, other, rule.unless, surroundings)) continue;
    // What is solid from one side only lets a body through that is in it already.
    if (rule.sticks && rule.sides != allSides && contact.overlapping) continue;
    runCommands(frame, rule.commands, cause);
    stuck |= rule.sticks ? rule.sides : 0;
  }
  return stuck;
}

void runBothRules(Frame& frame, Pair pair, const Contact& contact, PairTurn& turn,
                  Surroundings& surroundings) {
  const auto [a, b] = pair;
  const std::size_t firstRules = frame.model.familyOf(a).objectRules.size();
  const std::size_t secondRules = frame.model.familyOf(b).objectRules.size();
  frame.countTests((firstRules + secondRules) / rulesForATest, pair);
  const std::uint32_t firstVerdict =
      frame.model.objects[a].hasGuards ? judgeGuards(frame, a, b, contact.side) : none;
  const std::uint32_t secondVerdict =
      frame.model.objects[b].hasGuards ? judgeGuards(frame, b, a, opposite(contact.side)) : none;
  const unsigned firstStuck =
      firstRules == 0 ? 0 : runRules(frame, a, b, contact, firstVerdict, surroundings);
  const unsigned secondStuck =
      secondRules == 0 ? 0 : runRules(frame, b, a, contact.mirrored(), secondVerdict, surroundings);
  turn = PairTurn::taken(firstStuck, secondStuck);
  frame.notes.clear();
}

[[gnu::noinline]] void blockEither(Frame& frame, Pair pair, const Contact& contact, PairTurn turn,
                                   Surroundings& surroundings) {
  const auto [a, b] = pair;
  const bool firstMay = staysSolid(frame, a, turn.firstStuck(), contact.side);
  const bool secondMay = staysSolid(frame, b, turn.secondStuck(), opposite(contact.side));
  if (firstMay &&
      (!secondMay || headsInto(frame, a, b, contact) || !headsInto(frame, b, a, contact.mirrored()))) {
    return blockAgain(frame, a, b, contact, surroundings);
  }
  blockAgain(frame, b, a, contact.mirrored(), surroundings);
}

inline void reactAsObjects(Frame& frame, Pair pair, const Contact& contact, PairTurn& turn,
                           Surroundings& surroundings) {
  if (turn.isTaken()) return blockEither(frame, pair, contact, turn, surroundings);
  runBothRules(frame, pair, contact, turn, surroundings);
}

[[gnu::noinline]] void reactToTile(Frame& frame, Pair pair, const Contact& contact, PairTurn& turn,
                                   Surroundings& surroundings) {
  const TileInView tile(frame.world, tileNumbered(frame.world, frame.model.tileOfId(pair.second)).value(),
                        TileInView::asOther);
  reactAsObjects(frame, {pair.first, tile.id}, contact, turn, surroundings);
}

}  // namespace

void react(Frame& frame, Pair pair, const Contact& contact, PairTurn& turn, Surroundings& surroundings) {
  if (pair.second >= frame.model.firstStandIn) {
    reactToTile(frame, pair, contact, turn, surroundings);
  } else if (pair.first == pair.second) {
    takeTurn(frame, pair.first, surroundings);
  } else {
    reactAsObjects(frame, pair, contact, turn, surroundings);
  }
  if (frame.model.tieCount != 0 && frame.world.header->tiesStale) followHolders(frame);
}

}  // namespace xge
