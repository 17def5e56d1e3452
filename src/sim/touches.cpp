#include "sim/touches.hpp"

#include <algorithm>
#include <cmath>

#include "collide/pixels.hpp"
#include "sim/commands.hpp"
#include "sim/guards.hpp"
#include "sim/solids.hpp"
#include "sim/ties.hpp"

namespace xge {
namespace {

// Passing over a rule costs far less than testing a pair.
constexpr std::size_t rulesForATest = 16;

inline Figure figureAt(const Frame& frame, ObjectId id, double time) {
  const Body& body = frame.world.body(id);
  return {time == 0 ? body.position : frame.paths.positionAt(id, time), body.size, frame.world.isRound(id)};
}

bool isPixelPair(const Model& model, ObjectId a, ObjectId b) {
  return model.objects[a].pixel || model.objects[b].pixel;
}

bool sticksTo(const Model& model, ObjectId self, ObjectId other) {
  return model.objects[self].sticks && std::ranges::any_of(model.rulesOf(self), [&](const ObjectRule& rule) {
           return rule.sticks && rule.filter.matches(other, model.familyOf(other).classId);
         });
}

std::optional<Contact> sweepPair(Frame& frame, ObjectId a, ObjectId b, Vec2 velocity) {
  const double from = frame.paths.now() == 0 ? 0 : std::max(frame.paths.since(a), frame.paths.since(b));
  const Figure first = figureAt(frame, a, from);
  const Figure second = figureAt(frame, b, from);
  auto contact = sweep(first, second, velocity, 1 - from);
  if (contact && isPixelPair(frame.model, a, b)) {
    const auto patches = frame.masks.patchesOf(frame.world, a, b);
    contact = sweepPixels({first, patches[0]}, {second, patches[1]}, velocity, 1 - from);
  }
  if (contact) contact->time = std::min(from + contact->time, 1.0);
  return contact;
}

bool passesSpeed(Frame& frame, const ObjectRule& rule, const Actors& actors, Vec2 pace) {
  const double speed = lengthOf(pace);
  const Reader reader = frame.reader(actors);
  return (!rule.slower || speed < reader(*rule.slower)) && (!rule.faster || speed >= reader(*rule.faster));
}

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

/// Gives whether a rule that ran makes `other` solid.
bool runRules(Frame& frame, ObjectId self, ObjectId other, const Contact& contact, std::uint32_t verdict,
              Surroundings& surroundings) {
  const Cause cause{.kind = Cause::Kind::touch,
                    .side = contact.side,
                    .actors = acting(self, other),
                    .contact = &contact,
                    .surroundings = &surroundings};
  const std::uint32_t otherClass = frame.model.familyOf(other).classId;
  const Vec2 pace = frame.model.objects[self].asksSpeed ? frame.world.pace(self) : Vec2{};
  bool stuck = false;
  for (const ObjectRule& rule : frame.model.rulesOf(self)) {
    if (verdict == none ? !rule.filter.matches(other, otherClass) : frame.notes[verdict++] == 0) continue;
    if ((rule.slower || rule.faster) && !passesSpeed(frame, rule, cause.actors, pace)) continue;
    if (rule.unless != none && surroundings.overlapsClass(self, rule.unless, other)) continue;
    runCommands(frame, rule.commands, cause);
    stuck = stuck || rule.sticks;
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
  turn.taken = true;
  turn.firstStuck = firstRules > 0 && runRules(frame, a, b, contact, firstVerdict, surroundings);
  turn.secondStuck =
      secondRules > 0 && runRules(frame, b, a, contact.mirrored(), secondVerdict, surroundings);
  frame.notes.clear();
}

}  // namespace

std::optional<Touch> nextTouch(Frame& frame, Pair pair, PairTurn turn) {
  const auto [a, b] = pair;
  const Model& model = frame.model;
  if (turn.over() || !frame.paths.isColliding(a) || !frame.paths.isColliding(b)) return std::nullopt;
  if (model.objects[a].lockstep && model.objects[a].family == model.objects[b].family) return std::nullopt;
  const Vec2 velocity = frame.world.pace(a) - frame.world.pace(b);
  if (isZero(velocity) && !frame.paths.isMoving(a) && !frame.paths.isMoving(b)) return std::nullopt;
  const auto contact = sweepPair(frame, a, b, velocity);
  if (!contact || (model.ruleFor(a, b) == nullptr && model.ruleFor(b, a) == nullptr)) return std::nullopt;
  if (model.tieCount != 0 && areTied(frame.world, a, b)) return std::nullopt;
  if (turn.taken) {
    const bool blocks = (turn.firstStuck && headsInto(frame, a, *contact)) ||
                        (turn.secondStuck && headsInto(frame, b, contact->mirrored()));
    if (contact->overlapping || !blocks) return std::nullopt;
  }
  return Touch{*contact, contact->corner && (sticksTo(model, a, b) || sticksTo(model, b, a))};
}

void react(Frame& frame, Pair pair, const Contact& contact, PairTurn& turn, Surroundings& surroundings) {
  const auto [a, b] = pair;
  if (turn.taken) {
    const Contact mirrored = contact.mirrored();
    if (turn.firstStuck && headsInto(frame, a, contact)) blockAgain(frame, a, b, contact, surroundings);
    if (turn.secondStuck && headsInto(frame, b, mirrored)) blockAgain(frame, b, a, mirrored, surroundings);
  } else {
    runBothRules(frame, pair, contact, turn, surroundings);
  }
  if (frame.model.tieCount != 0 && frame.world.header->tiesStale) followHolders(frame);
}

bool coversAsSolid(const Frame& frame, ObjectId self, ObjectId other, Vec2 point) {
  const Object& object = frame.model.objects[other];
  const bool inLockstep = object.lockstep && object.family == frame.model.objects[self].family;
  return other != self && !inLockstep && !frame.world.isRound(other) && !object.pixel &&
         frame.paths.isColliding(other) && sticksTo(frame.model, self, other) &&
         separation({point}, figureAt(frame, other, frame.paths.now())) <= 0;
}

double gapNow(const Frame& frame, ObjectId a, ObjectId b) {
  return separation(figureAt(frame, a, frame.paths.now()), figureAt(frame, b, frame.paths.now()));
}

bool overlapNow(Frame& frame, ObjectId a, ObjectId b, Vec2 shift) {
  Figure first = figureAt(frame, a, frame.paths.now());
  first.position = first.position + shift;
  const Figure second = figureAt(frame, b, frame.paths.now());
  if (!overlaps(first, second)) return false;
  if (!isPixelPair(frame.model, a, b)) return true;
  const auto patches = frame.masks.patchesOf(frame.world, a, b);
  return pixelsOverlap({first, patches[0]}, {second, patches[1]});
}

}  // namespace xge
