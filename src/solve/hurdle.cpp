#include "solve/hurdle.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "sim/conditions.hpp"
#include "solve/chance.hpp"

namespace xge {
namespace {

constexpr int mostOwnersRead = 16;

double gapOf(const Demand& demand, const Reader& reader) {
  try {
    return std::clamp(demand.gap(reader), 0.0, limits::coordinate);
  } catch (const Halt&) {
    return limits::coordinate;
  }
}

ObjectId sampleOf(Range owners) { return owners.empty() ? none : owners.first; }

}  // namespace

Gaps& Gaps::operator+=(const Gaps& other) {
  for (std::size_t tier = 0; tier < byTier.size(); ++tier) {
    byTier[tier] += other.byTier[tier];
    if (unmet[tier] == nullptr) unmet[tier] = other.unmet[tier];
  }
  return *this;
}

double Gaps::total() const { return std::accumulate(byTier.begin(), byTier.end(), 0.0); }

void Hurdle::addTest(const Shortfall& test) {
  for (const Shortfall& part : test.conjuncts()) demands.push_back({part, part.pulls(), part.moves()});
}

void Hurdle::addGuard(const Model& model, const Formula& when, bool wanted) {
  if (when.isConstant() && (when.constant != 0) == wanted) return;
  addTest({model, model.program, codeOf(model, when), acting(sampleOf(owners)), wanted});
}

void Hurdle::addMode(const Model& model, std::uint32_t mode) {
  if (mode == none) return;
  demands.push_back(
      {[mode](const Reader& reader) { return reader.world.lifeOf(reader.self())->mode == mode ? 0.0 : 1.0; },
       {{{Fact::Kind::mode, mode, model.objects[owners.first].family}, 0}},
       true});
}

void Hurdle::addThreshold(const Model& model, const Condition& condition) {
  using enum Condition::Test;
  if (condition.test == guardAlone) return;
  Demand& demand = demands.emplace_back(
      Demand{[&condition](const Reader& reader) { return shortfallOf(reader, condition); }});
  if (condition.test == remaining) {
    model.counted[condition.subjects].forEach(
        [&](ObjectId id) { demand.pulls[presenceOf(model.objects[id].family)] = -1; });
    return;
  }
  const int pull = condition.test == atLeast ? 1 : -1;
  if (condition.subjects == none) {
    for (const Fact& fact :
         Reads(model, model.program, codeOf(model, condition.own), acting(owners.first)).facts) {
      demand.pulls[fact] = pull;
    }
    return;
  }
  for (const std::uint32_t variable : model.watched[condition.subjects]) {
    demand.pulls[factOfVariable(model, variable)] = pull;
  }
}

void Hurdle::addWait(const Timer& timer) {
  const auto secondsLeft = [&timer](const Reader& reader) {
    const WorldView& world = reader.world;
    const ObjectId self = reader.self();
    const std::uint32_t left =
        (self == none ? world.counters()
                      : world.countersOf(*world.model->conductOf(self), self))[timer.counter];
    if (left == timerSpent) return limits::coordinate;
    return left == roundNotBegun ? std::max(reader(timer.seconds), 1.0) : left / world.model->framesPerSecond;
  };
  demands.push_back({.gap = secondsLeft, .isBrief = true});
}

void Hurdle::addApproach(Approach approach) {
  // Near by, each step counts; far off, only a good many do.
  constexpr unsigned bitsTold = 3;
  demands.push_back(
      {.gap = [approach = std::move(approach)](
                  const Reader& reader) { return 1 + roughly(approach.stepsLeft(reader.world), bitsTold); },
       .isBrief = true,
       .isShared = true});
}

Gaps Hurdle::measure(const WorldView& world, bool withBrief) const {
  std::optional<Gaps> best;
  std::optional<double> shared;
  const auto consider = [&](ObjectId self) {
    Senses senses;
    Gaps gaps;
    for (const Demand& demand : demands) {
      if (demand.isBrief && !withBrief) continue;
      const double gap = demand.isShared && shared ? *shared : gapOf(demand, {world, senses, acting(self)});
      if (demand.isShared) shared = gap;
      gaps.byTier[demand.tier] += gap;
      if (gap > 0 && gaps.unmet[demand.tier] == nullptr) gaps.unmet[demand.tier] = &demand;
    }
    if (!best || gaps.byTier < best->byTier) best = gaps;
  };
  int left = mostOwnersRead;
  world.forEachActive(owners, [&](ObjectId id) {
    if (left-- > 0) consider(id);
  });
  if (best) return *best;
  consider(sampleOf(owners));
  Gaps gaps = best.value_or(Gaps{});
  if (needsActive && withBrief) gaps.byTier[Demand::flag] += 1;
  return gaps;
}

}  // namespace xge
