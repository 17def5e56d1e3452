#include "net/stand_in.hpp"

#include <algorithm>
#include <utility>

#include "play/seat_names.hpp"
#include "sim/world_view.hpp"

namespace xge::net {
namespace {

constexpr int mostTrials = 24;
/// Of a reward that comes one action later.
constexpr double discount = 0.97;

bool isShown(const World& world, std::uint8_t seat) {
  const WorldView view = WorldView::reading(world);
  return view.model->seats.empty() || view.state().shows(view.model->seats[seat - 1U].object);
}

/// By state: whether one of the agent's keys would leave it.
std::vector<bool> menusOf(const Game& game, const Agent& agent) {
  const auto leaves = [&](const KeyInfo& key) {
    return key.changesState && std::ranges::any_of(agent.actions, [&](const Agent::Action& action) {
             return std::ranges::count(action.held, key.control) +
                        std::ranges::count(action.tapped, key.control) >
                    0;
           });
  };
  std::vector<bool> menus;
  for (const StateInfo& state : game.states()) menus.push_back(std::ranges::any_of(state.keys, leaves));
  return menus;
}

}  // namespace

StandIn::StandIn(Agent agent, std::uint8_t seat, const Game& game, const World& world)
    : agent_(std::move(agent)),
      menus_(menusOf(game, agent_)),
      seat_(seat),
      framesPerAction_(static_cast<std::uint64_t>(std::max(game.window().framesPerSecond() / 10, 1))),
      reward_(world.compile(agent_.reward)),
      trial_(world),
      stepper_(world),
      random_(seat) {}

void StandIn::play(const World& world, Time budget, std::vector<Input>& keys) {
  // Seats take turns, so that their thinking does not all fall on one frame.
  if ((world.frame() + seat_) % framesPerAction_ != 0) return;
  // The menus are for people.
  std::size_t next = noAction;
  if (isShown(world, seat_) && !menus_[world.state()]) {
    think(world, timeNow() + budget);
    next = plan_.front();
  }
  change(std::exchange(action_, next), next, keys);
}

void StandIn::think(const World& world, Time deadline) {
  std::shift_left(plan_.begin(), plan_.end(), 1);
  plan_.back() = 0;
  std::optional<double> best = worthOf(plan_, world, deadline);
  for (int trial = 0; best && trial < mostTrials; ++trial) {
    const Plan other = varied(plan_);
    const std::optional<double> worth = worthOf(other, world, deadline);
    if (!worth) break;
    if (*worth > *best) {
      best = worth;
      plan_ = other;
    }
  }
}

StandIn::Plan StandIn::varied(Plan plan) {
  // What comes soonest matters most, and is changed most often.
  const std::size_t start = random_() % 2 == 0 ? 0 : random_() % plan.size();
  const std::size_t length = 1 + random_() % std::min(plan.size() / 2, plan.size() - start);
  std::fill_n(&plan[start], length, random_() % agent_.actions.size());
  return plan;
}

std::optional<double> StandIn::worthOf(const Plan& plan, const World& world, Time deadline) {
  trial_ = world;
  double worth = 0, weight = 1, reward = trial_.evaluate(reward_);
  std::size_t action = action_;
  for (const std::size_t next : plan) {
    change(std::exchange(action, next), next, trialKeys_);
    for (std::uint64_t frame = 0; frame < framesPerAction_; ++frame) {
      stepper_.step(trial_, trialKeys_);
      trialKeys_.clear();
    }
    if (timeNow() > deadline) return std::nullopt;
    const double before = std::exchange(reward, trial_.evaluate(reward_));
    worth += (reward - before) * (weight *= discount);
  }
  return worth;
}

void StandIn::change(std::size_t from, std::size_t to, std::vector<Input>& keys) const {
  static const Agent::Action nothing;
  const Agent::Action& old = from == noAction ? nothing : agent_.actions[from];
  const Agent::Action& fresh = to == noAction ? nothing : agent_.actions[to];
  for (const Control key : old.tapped) keys.push_back({key, 0, seat_});
  for (const Control key : old.held) {
    if (std::ranges::count(fresh.held, key) == 0) keys.push_back({key, 0, seat_});
  }
  for (const Control key : fresh.held) {
    if (std::ranges::count(old.held, key) == 0) keys.push_back({key, 1, seat_});
  }
  for (const Control key : fresh.tapped) keys.push_back({key, 1, seat_});
}

std::vector<std::optional<StandIn>> standInsFor(const Game& game, const World& world) {
  std::vector<std::optional<StandIn>> standIns(seatNamesOf(game).size());
  for (Agent& agent : agentsOf(game)) {
    if (agent.reward.empty() || agent.actions.empty()) continue;
    const std::uint8_t seat = agent.seat.empty() ? 1 : seatNamed(game.seats(), agent.seat);
    standIns[seat - 1U].emplace(std::move(agent), seat, game, world);
  }
  return standIns;
}

}  // namespace xge::net
