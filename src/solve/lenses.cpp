#include "solve/lenses.hpp"

#include <algorithm>
#include <cmath>

#include "sim/drivers.hpp"

namespace xge {
namespace {

// Cells across the window.
constexpr double coarse = 12;
constexpr double medium = 32;
constexpr double fine = 64;

constexpr std::uint64_t framesInAMoment = 16;
constexpr std::uint32_t mostVariables = 512;
constexpr int triesToFindActive = 8;

ObjectId anyActive(const WorldView& world, const std::vector<ObjectId>& objects, Chance& chance) {
  for (int attempt = 0; attempt < triesToFindActive && !objects.empty(); ++attempt) {
    const ObjectId id = objects[chance.below(objects.size())];
    if (world.active(id)) return id;
  }
  return objects.empty() ? none : objects.front();
}

bool startsAtRest(const Part& part) {
  return std::ranges::all_of(part.velocity,
                             [](const Initial& each) { return each.draw == none && each.constant == 0; });
}

}  // namespace

Lenses::Lenses(const Model& model, const Occasions& occasions)
    : model_(model),
      steered_(occasions.steered().begin(), occasions.steered().end()),
      isRoamed_(isRoamed(model)) {
  // In a game that is roamed, a situation must be seen to come round again, or the search never gets far.
  for (std::uint32_t variable = 0; variable < std::min(model.variableCount, mostVariables); ++variable) {
    if (!isRoamed_ || !occasions.ticks(factOfVariable(model, variable))) variables_.push_back(variable);
  }
  for (const Conduct& conduct : model.conducts) {
    const bool isRestless =
        isRoamed_ && (conduct.steers() || occasions.steered().contains(conduct.objects.first));
    if (conduct.objects.size() == 1 && conduct.modes.size() > 1 && !isRestless) {
      moody_.push_back(conduct.objects.first);
    }
  }
  std::vector<bool> travels(model.families.size());
  model.travellers.forEach([&](ObjectId id) { travels[model.objects[id].family] = true; });
  std::vector<Range> lasting;
  std::vector<Range> pushable;
  std::vector<Range> switched;
  bool hasMovers = false;
  for (const Part& part : model.parts) {
    const Family& family = model.familyOf(part.objects.first);
    // What is spawned gets its velocity, or its end, from commands.
    const bool mayPass = family.conduct != none && (!model.conducts[family.conduct].timers.empty() ||
                                                    travels[model.objects[part.objects.first].family]);
    const bool lasts = family.startsInPlay || (startsAtRest(part) && !mayPass);
    const Object& first = model.objects[part.objects.first];
    if (lasts && (!isRoamed_ || family.mayCollide || first.isTerrain)) lasting.push_back(part.objects);
    if (family.isGated && family.mayCollide && family.objects.size() == 1) switched.push_back(part.objects);
    if (part.objects.first >= model.movableCount || (first.crowd == none && !first.touchesTiles)) continue;
    const bool steers = family.conduct != none && model.conducts[family.conduct].steers();
    if (lasts && startsAtRest(part) && !steers) pushable.push_back(part.objects);
    hasMovers |= steers || family.isPulled || !startsAtRest(part);
    for (ObjectId id = part.objects.first; id < part.objects.end; ++id) {
      if (!occasions.steered().contains(id)) others_.push_back(id);
    }
  }
  lasting_ = IdSet(std::move(lasting));
  switched_ = IdSet(std::move(switched));
  pushable_ = IdSet(std::move(pushable));
  isPuzzle_ = isRoamed_ && !hasMovers && !steered_.empty() && std::ranges::all_of(steered_, [&](ObjectId id) {
                return model.objects[id].onCells && model.conductOf(id)->steps;
              });
}

bool Lenses::isBetweenSteps(const WorldView& world) const {
  return std::ranges::all_of(steered_, [&](ObjectId id) {
    const Vec2 come = world.bodies[id].position - world.originOf(id);
    return isZero(world.bodies[id].velocity) ||
           std::abs(std::remainder(come.x + come.y, model_.conductOf(id)->cell)) <= tolerance;
  });
}

Lenses::Focus Lenses::chooseFocus(const WorldView& world, Chance& chance) const {
  ObjectId steered = anyActive(world, steered_, chance);
  // Of a pool that keys choose from, few may be in play.
  if (steered != none && !world.active(steered)) {
    const auto found = std::ranges::find_if(steered_, [&](ObjectId id) { return world.active(id); });
    if (found != steered_.end()) steered = *found;
  }
  // A seat that starts with no body may have any by now.
  for (std::size_t seat = 0; steered == none && seat < model_.seats.size(); ++seat) {
    const ObjectId body = bodyOf(world, model_.seats[seat].object);
    if (body != none && world.movable(body)) steered = body;
  }
  return {steered, chance.oneIn(2) ? anyActive(world, others_, chance) : none};
}

void Lenses::addPlace(Fingerprint& key, const Body& body, double cells) const {
  for (const Axis axis : {xAxis, yAxis}) {
    // All that is far outside the world is one place.
    const double across = std::clamp(body.position[axis] / model_.window[axis], -1.0,
                                     model_.world[axis] / model_.window[axis] + 1);
    // Half a cell over, so that round positions lie inside cells and not between them.
    const double cell = (across + 1) * cells + 0.5;
    key.word(static_cast<std::uint64_t>(cell));
  }
}

void Lenses::addSwitches(Fingerprint& key, const WorldView& world) const {
  for (const auto& word : switched_) key.word(word.bits & world.flags[word.index].inPlay);
  for (const ObjectId id : moody_) key.word(world.lifeOf(id)->mode);
}

std::uint64_t Lenses::situationOf(const WorldView& world, std::uint64_t standing) const {
  Fingerprint key(standing);
  key.word(situation);
  for (const std::uint32_t variable : variables_) {
    const double value = world.variables[variable];
    // Whole numbers may be codes or flags, in which every digit counts.
    key.number(value == std::floor(value) ? value : roughly(std::floor(value), 3));
  }
  for (const auto& word : lasting_) key.word(word.bits & world.flags[word.index].inPlay);
  for (ObjectId id = model_.firstStandIn; id < model_.objectCount(); id += standInsForAClass) {
    key.word(world.tallyOf(id).digest);
  }
  // In a puzzle, two crates that have changed places are as they were.
  std::uint64_t unordered = 0;
  for (const auto& word : pushable_) {
    forEachBit(word.index, word.bits & world.flags[word.index].active(), [&](ObjectId id) {
      Fingerprint own(model_.objects[id].family);
      addPlace(isPuzzle_ ? own : key, world.bodies[id], isPuzzle_ ? 4 * fine : medium);
      unordered += own.value();
    });
  }
  if (isPuzzle_) key.word(unordered);
  for (const ObjectId id : steered_) addPlace(key, world.bodies[id], medium);
  for (const ObjectId id : moody_) key.word(world.lifeOf(id)->mode);
  return key.value();
}

Lenses::Keys Lenses::look(const WorldView& world, std::uint64_t standing, std::uint64_t age,
                          Focus focus) const {
  const auto start = [&](View view) { return Fingerprint(standing).word(view); };
  const std::uint64_t moment = age / framesInAMoment;
  Fingerprint placeKey = start(place);
  Fingerprint motionKey = start(motion);
  Fingerprint timingKey = start(timing);
  if (focus.other != none) {
    const Body& body = world.bodies[focus.other];
    addPlace(placeKey.word(focus.other), body, coarse);
    addPlace(timingKey.word(focus.other), body, coarse);
    placeKey.word((body.velocity.x > 0 ? 1U : 0U) | (body.velocity.y > 0 ? 2U : 0U));
  }
  if (focus.steered != none) {
    const Body& body = world.bodies[focus.steered];
    if (focus.other == none) addPlace(placeKey.word(focus.steered), body, medium);
    addPlace(timingKey.word(focus.steered).word(focus.other == none ? moment : 0), body, coarse);
    addPlace(motionKey.word(focus.steered), body, fine);
    for (const Axis axis : {xAxis, yAxis}) motionKey.number(roughly(std::trunc(body.velocity[axis] * 2), 2));
    motionKey.word(static_cast<std::uint64_t>(world.heading(focus.steered) / 30));
  }
  Fingerprint timeKey = start(time);
  if (isRoamed_) {
    addSwitches(timeKey, world);
    if (focus.steered != none) addPlace(timeKey, world.bodies[focus.steered], medium);
  } else {
    timeKey.word(moment);
  }
  return {timeKey.value(), placeKey.value(), motionKey.value(), timingKey.value(),
          situationOf(world, standing)};
}

}  // namespace xge
