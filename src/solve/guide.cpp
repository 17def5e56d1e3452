#include "solve/guide.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <set>
#include <utility>

#include "language/query.hpp"

namespace xge {
namespace {

// Progress is told apart finely, and danger coarsely, or a draining tank would make every frame a new
// standing.
constexpr unsigned progressBits = 9;
constexpr unsigned dangerBits = 2;
constexpr std::size_t mostOccasionsRead = 32;

// Each is beyond any gap that can come before it.
constexpr double oneTier = 0x1p32;
constexpr double unmeasured = 0x1p40;
constexpr double inAnotherState = 0x1p41;
constexpr double noWay = std::numeric_limits<double>::infinity();

double blurred(double gap, unsigned bits) {
  return roughly(std::ceil(std::min(gap, limits::coordinate)), bits);
}

Gaps gapsOf(const Occasion& occasion, const WorldView& world, bool withBrief) {
  Gaps gaps;
  for (const Hurdle* hurdle : occasion.hurdles) gaps += hurdle->measure(world, withBrief);
  return gaps;
}

template <typename Test>
bool anyDemand(const Occasion& occasion, Test test) {
  return std::ranges::any_of(
      occasion.hurdles, [&](const Hurdle* hurdle) { return std::ranges::any_of(hurdle->demands, test); });
}

/// The gap of the first tier that is not met, and more for each of its tiers that is still to come.
std::pair<double, const Demand*> progressOf(const Occasion& occasion, const WorldView& world) {
  const Gaps gaps = gapsOf(occasion, world, true);
  std::size_t first = 0;
  while (first < Demand::rest && gaps.byTier[first] == 0) ++first;
  double gap = blurred(gaps.byTier[first], progressBits);
  for (std::size_t later = first + 1; later < Demand::tierCount; ++later) {
    if (anyDemand(occasion, [&](const Demand& demand) { return demand.tier == later; })) gap += oneTier;
  }
  return {gap, gaps.unmet[first]};
}

}  // namespace

Guide::Guide(const Model& model, const Occasions& occasions, Target target)
    : occasions_(occasions), target_(std::move(target)), outlooks_(model.states.size()) {
  for (const Occasion& occasion : occasions.all()) {
    for (const std::uint32_t state : *occasion.states) {
      Outlook& outlook = outlooks_[state];
      outlook.canPop |= occasion.pops;
      outlook.isLively |= occasion.stirs;
      if (occasion.leaves() || occasion.list == target_.list) outlook.occasions.push_back(&occasion);
    }
  }
  measureSteps();
  if (const Query& test = target_.expression) {
    lead_.addTest({model, test->program, test->code.of(test->program.code)});
  }
  if (target_.list == none) findStage();
  listMeans();
  for (std::uint32_t state = 0; state < outlooks_.size(); ++state) {
    Outlook& outlook = outlooks_[state];
    for (const Occasion* occasion : outlook.occasions) {
      if (occasion->list == target_.list || leadsOn(state, *occasion)) outlook.aims.push_back(occasion);
    }
    findHazards(outlook);
  }
}

void Guide::measureSteps() {
  std::deque<std::uint32_t> queue(target_.states.begin(), target_.states.end());
  for (const std::uint32_t state : queue) outlooks_[state].steps = 0;
  for (std::uint32_t state = 0; state < outlooks_.size(); ++state) {
    meansToState_.push_back(occasions_.meansTo({{{Fact::Kind::state, state}, 0}}));
  }
  for (; !queue.empty(); queue.pop_front()) {
    for (const Occasion* occasion : meansToState_[queue.front()]) {
      for (const std::uint32_t earlier : *occasion->states) {
        if (outlooks_[earlier].steps != none) continue;
        outlooks_[earlier].steps = outlooks_[queue.front()].steps + 1;
        queue.push_back(earlier);
      }
    }
  }
}

bool Guide::leadsOn(std::uint32_t state, const Occasion& occasion) const {
  return std::ranges::any_of(occasion.destinations, [&](std::uint32_t next) {
    return outlooks_[next].steps < outlooks_[state].steps;
  });
}

bool Guide::leadsOn(std::uint32_t state, const KeyRule& input) const {
  return std::ranges::any_of(outlooks_[state].aims, [&](const Occasion* aim) {
    return aim->firstList == input.commands.number && (aim->list == aim->firstList || aim->hurdles.empty()) &&
           leadsOn(state, *aim);
  });
}

/// If the one way to the target waits for a level, and getting to the next level takes a change of state,
/// then going away from the target is progress.
void Guide::findStage() {
  if (target_.states.size() != 1 || meansToState_[target_.states[0]].size() != 1) return;
  const Occasion& last = *meansToState_[target_.states[0]].front();
  const std::uint32_t state = last.states->front();
  const auto takesStates = [&](const Occasion* each) { return each->leaves() || !each->isIn(state); };
  for (const Hurdle* hurdle : last.hurdles) {
    for (const Demand& demand : hurdle->demands) {
      const List means = occasions_.meansTo(demand.pulls);
      // A screen between levels may both count them and end the game.
      const bool isOfInterlude = demand.tier == Demand::stage && !outlooks_[state].isLively;
      if (demand.tier > Demand::counter || means.empty()) continue;
      if (!isOfInterlude && !std::ranges::all_of(means, takesStates)) continue;
      lead_ = {hurdle->owners, false, {demand}};
      return;
    }
  }
}

void Guide::listMeans() {
  const auto add = [&](const Hurdle& hurdle) {
    for (const Demand& demand : hurdle.demands) {
      if (!meansToDemand_.contains(&demand)) meansToDemand_[&demand] = occasions_.meansTo(demand.pulls);
    }
  };
  add(lead_);
  for (const Occasion& occasion : occasions_.all()) {
    for (const Hurdle* hurdle : occasion.hurdles) add(*hurdle);
  }
  // A state in which the lead can be gained on is worth being in, though nothing moves there.
  for (const Demand& demand : lead_.demands) {
    for (const Occasion* occasion : meansToDemand_[&demand]) {
      for (const std::uint32_t state : *occasion->states) outlooks_[state].isLively = true;
    }
  }
}

void Guide::findHazards(Outlook& outlook) const {
  std::set<const Occasion*> helpful(outlook.aims.begin(), outlook.aims.end());
  const auto addMeans = [&](const Hurdle& hurdle) {
    for (const Demand& demand : hurdle.demands) {
      helpful.insert(meansToDemand_.at(&demand).begin(), meansToDemand_.at(&demand).end());
    }
  };
  addMeans(lead_);
  for (const Occasion* aim : outlook.aims) {
    for (const Hurdle* hurdle : aim->hurdles) addMeans(*hurdle);
  }
  std::set<std::uint32_t> listsSeen;
  List suspects = outlook.occasions;
  for (std::size_t next = 0; next < suspects.size() && outlook.hazards.size() < mostOccasionsRead; ++next) {
    const Occasion& suspect = *suspects[next];
    if (suspect.origin == Occasion::Origin::key || helpful.contains(&suspect) ||
        !listsSeen.insert(suspect.list).second) {
      continue;
    }
    if (anyDemand(suspect, [](const Demand& demand) { return !demand.isBrief; })) {
      outlook.hazards.push_back(&suspect);
      continue;
    }
    // It waits only for a mode, so the danger lies in what enters that.
    for (const Hurdle* hurdle : suspect.hurdles) {
      for (const Demand& demand : hurdle->demands) {
        if (demand.tier == Demand::flag) {
          suspects.insert(suspects.end(), meansToDemand_.at(&demand).begin(),
                          meansToDemand_.at(&demand).end());
        }
      }
    }
  }
}

std::uint32_t Guide::stepsFrom(const WorldView& world) const {
  std::uint32_t best = none;
  const auto stack = world.stack();
  for (std::uint32_t pops = 0; pops < stack.size(); ++pops) {
    const Outlook& outlook = outlooks_[stack[stack.size() - 1 - pops]];
    if (outlook.steps != none) best = std::min(best, outlook.steps + pops);
    if (!outlook.canPop) break;
  }
  return best;
}

Guide::Nearest Guide::nearestOf(const List& occasions, const WorldView& world,
                                std::span<const Occasion* const> passed) const {
  Nearest nearest{noWay};
  std::size_t read = 0;
  for (const Occasion* occasion : occasions) {
    if (std::ranges::find(passed, occasion) != passed.end()) continue;
    Nearest next{unmeasured};
    if (!occasion->isIn(world.header->state)) {
      next = {inAnotherState, nullptr, &meansToState_[occasion->states->front()]};
    } else if (!occasion->hurdles.empty()) {
      if (++read > mostOccasionsRead) break;
      const auto [gap, unmet] = progressOf(*occasion, world);
      next = {gap, occasion, unmet == nullptr ? nullptr : &meansToDemand_.at(unmet)};
    }
    if (next.gap < nearest.gap) nearest = next;
  }
  return nearest;
}

void Guide::workBack(const List* occasions, const WorldView& world, std::span<double> gaps,
                     Fingerprint& key) const {
  std::array<const Occasion*, Standing::depth> passed{};
  for (std::size_t depth = 0; depth < gaps.size(); ++depth) {
    const Nearest nearest = occasions == nullptr ? Nearest{noWay} : nearestOf(*occasions, world, passed);
    gaps[depth] = nearest.gap;
    if (nearest.occasion != nullptr || depth < 2) {
      key.number(nearest.occasion != nullptr ? nearest.gap : noWay);
    }
    passed[depth] = nearest.occasion;
    occasions = nearest.means;
  }
}

Standing Guide::standingOf(const WorldView& world) const {
  const Outlook& outlook = outlooks_[world.header->state];
  const Gaps lead = lead_.measure(world);
  const Demand* const unmet = lead.unmet[lead_.demands.empty() ? Demand::rest : lead_.demands.front().tier];
  const bool heedsStates = !target_.states.empty() && (unmet == nullptr || outlook.steps == 0);

  Standing standing{.stateSteps = heedsStates ? stepsFrom(world) : outlook.isLively ? 0 : 1};
  standing.rank[0] = heedsStates ? 0 : blurred(lead.total(), progressBits);
  standing.rank[1] = standing.stateSteps;
  Fingerprint key(world.header->state);
  workBack(heedsStates        ? &outlook.aims
           : unmet == nullptr ? nullptr
                              : &meansToDemand_.at(unmet),
           world, std::span(standing.rank).subspan(2, Standing::depth), key);
  // Steps have told the states apart already: a menu is no nearer than a pause for having a key that leads
  // on.
  if (heedsStates && standing.rank[2] >= unmeasured) standing.rank[2] = noWay;
  double safety = 1;
  for (const Occasion* hazard : outlook.hazards) {
    const double gap = blurred(gapsOf(*hazard, world, false).total(), dangerBits);
    key.number(gap);
    safety *= 1 + gap;
  }
  standing.rank.back() = -safety;
  standing.key = (heedsStates ? key.word(standing.stateSteps) : key.number(standing.rank[0])).value();
  return standing;
}

}  // namespace xge
