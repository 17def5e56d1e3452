#include "learn/episode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/spelling.hpp"
#include "language/agent_reader.hpp"
#include "play/seat_names.hpp"
#include "sim/hasher.hpp"

namespace xge {
namespace {

// These keep the two uses of a seed apart from the game's own draws.
constexpr std::uint64_t forNextSeed = 0x6E65'7874;
constexpr std::uint64_t forSticking = 0x7374'6963'6B00'0000;

const Agent::Action idle;

void checkOptions(const EnvironmentOptions& options) {
  if (options.frameSkip < 1 || options.frameSkip > EnvironmentOptions::mostFrameSkip) {
    throw Error(fmt::format("the frame skip must be from 1 to {}, not {}", EnvironmentOptions::mostFrameSkip,
                            options.frameSkip));
  }
  if (!(options.stickiness >= 0 && options.stickiness < 1)) {
    throw Error(fmt::format("the chance that an action sticks must be from 0 to below 1, not {}",
                            options.stickiness));
  }
}

void checkKeys(const Model& model, const std::vector<Control>& keys) {
  for (const Control key : keys) {
    if (model.keyOf[static_cast<std::size_t>(key)] != noKey) continue;
    std::vector<std::string_view> names;
    for (const Control bound : model.keys) names.push_back(nameOf(bound));
    throw Error(fmt::format("the game does not answer to {}; its keys are: {}", inQuotes(nameOf(key)),
                            fmt::join(names, " ")));
  }
}

void checkAgent(const Model& model, const Agent& agent) {
  constexpr std::uint64_t longestWait = 100'000;
  if (agent.actions.empty()) throw Error("an agent needs at least one action");
  for (const Agent::Action& action : agent.actions) {
    checkKeys(model, action.held);
    checkKeys(model, action.tapped);
    if (const std::string clash = clashIn(action); !clash.empty()) throw Error(clash);
    if (action.x.empty() != action.y.empty()) throw Error("an action's point needs both an x and a y");
  }
  for (const Agent::Move& move : agent.start) {
    checkKeys(model, move.tapped);
    if (move.frames > longestWait) {
      throw Error(fmt::format("a start can wait for {} frames at most", longestWait));
    }
  }
}

void checkOwnKeys(const Model& model, const Agent& agent, std::uint8_t seat) {
  for (const Agent::Action& action : agent.actions) {
    for (const std::vector<Control>* keys : {&action.held, &action.tapped}) {
      for (const Control key : *keys) {
        const std::uint8_t owner = model.seatOfControl[static_cast<std::size_t>(key)];
        if (owner == 0 || owner == seat) continue;
        throw Error(fmt::format("{} cannot press {}, which is another seat's key", inQuotes(agent.seat),
                                inQuotes(nameOf(key))));
      }
    }
  }
}

}  // namespace

Ruleset::Ruleset(Game itsGame, std::vector<Agent> itsAgents, const EnvironmentOptions& itsOptions)
    : game(std::move(itsGame)), agents(std::move(itsAgents)), options(itsOptions), first(game.start(0)) {
  checkOptions(options);
  if (agents.empty()) throw Error("an environment needs at least one agent");
  for (const Agent& agent : agents) {
    checkAgent(*WorldView::reading(first).model, agent);
    const std::uint8_t seat = agent.seat.empty() ? 0 : seatNamed(game.seats(), agent.seat);
    if (std::ranges::count(seats, seat) != 0) throw Error("two agents cannot play one seat");
    if (agents.size() > 1) checkOwnKeys(*WorldView::reading(first).model, agent, seat);
    seats.push_back(seat);
  }
  referees = refereesFor(first);
}

std::vector<Referee> Ruleset::refereesFor(const World& world) const {
  std::vector<Referee> all;
  all.reserve(agents.size());
  for (const Agent& agent : agents) all.emplace_back(game, world, agent);
  return all;
}

[[gnu::always_inline]] inline void Episode::play(Batch::Turn& turn, std::span<const Input> inputs,
                                                 std::uint64_t frames) {
  if (rules_.options.records) {
    for (const Input& input : inputs) progress_.recording.add({turn.world().frame(), input});
  }
  turn.step(inputs, frames);
}

void Episode::takeStock(const World& world) {
  playing_ = 0;
  merits_.resize(rules_.agents.size());
  const WorldView view = WorldView::reading(world);
  const bool isUsual = view.model == WorldView::reading(rules_.first).model;
  ownReferees_ = isUsual ? std::vector<Referee>() : rules_.refereesFor(world);
  referees_ = (isUsual ? rules_.referees : ownReferees_).data();
  for (std::size_t agent = 0; agent < merits_.size(); ++agent) merits_[agent] = referee(agent).meritOf(view);
  playing_ = static_cast<std::size_t>(
      std::ranges::count(progress_.agents, Result::playing, &Progress::OfAgent::result));
}

void Episode::reset(Batch::Turn& turn) {
  playing_ = 0;
  turn.reset(std::exchange(seed_, hashWords(seed_, forNextSeed, 0)));
  progress_.recording = rules_.options.records ? Recording() : Recording::lost();
  progress_.agents.assign(rules_.agents.size(), {});
  playStart(rules_.agents.back(),
            [&](std::span<const Input> inputs, std::uint64_t frames) { play(turn, inputs, frames); });
  progress_.firstFrame = turn.world().frame();
  takeStock(turn.world());
}

/// It depends on the world alone, so a copy sticks where the original did.
bool Episode::sticks(const WorldView& view, std::size_t agent) const {
  if (rules_.options.stickiness == 0) return false;
  const std::uint64_t bits = hashWords(view.opening->seed, forSticking + agent, view.header->frame);
  return static_cast<double>(bits >> 11U) * 0x1p-53 < rules_.options.stickiness;
}

[[gnu::always_inline]] inline double Episode::earn(const WorldView& view, std::size_t agent) {
  const double merit = referee(agent).meritOf(view);
  const double reward = merit - std::exchange(merits_[agent], merit);
  if (std::isfinite(reward)) return reward;
  cutShortBy(reward, view, agent);
  return 0;
}

[[gnu::noinline]] void Episode::cutShortBy(double reward, const WorldView& view, std::size_t agent) {
  Result& result = progress_.agents[agent].result;
  if (result == Result::playing) --playing_;
  result = Result::cutShort;
  fault_ =
      fmt::format("the change in the reward {} is {} on frame {} of seed {}, so the episode is cut short",
                  inQuotes(rules_.agents[agent].reward), reward, view.header->frame, view.opening->seed);
}

[[gnu::always_inline]] inline void Episode::judge(const WorldView& view, std::span<double> rewards) {
  const std::uint64_t most = rules_.options.mostFrames;
  const bool isCut = view.header->halted || (most != 0 && view.header->frame - progress_.firstFrame >= most);
  for (std::size_t agent = 0; agent < rewards.size(); ++agent) {
    Result& result = progress_.agents[agent].result;
    if (result != Result::playing) continue;
    result = referee(agent).resultOf(view);
    if (result == Result::playing && isCut) result = Result::cutShort;
    if (result == Result::playing) continue;
    --playing_;
    rewards[agent] = earn(view, agent);
  }
}

template <std::size_t Count>
[[gnu::always_inline]] inline void Episode::stepAll(Batch::Turn& turn, const WorldView& view,
                                                    std::span<Grip, Count> grips, std::vector<Input>& inputs,
                                                    const std::int64_t* actions, double* rewards,
                                                    Result* results) {
  const std::size_t count = grips.size();
  std::fill_n(rewards, count, 0.0);
  std::uint64_t taken = 0;  // A bit for each agent whose action has come into force.
  bool isSettled = false;
  for (std::uint64_t frame = 0; frame < rules_.options.frameSkip && isOn(); ++frame) {
    inputs.clear();
    if (!std::exchange(isSettled, true)) {
      for (std::size_t agent = 0; agent < count; ++agent) {
        auto& [action, result] = progress_.agents[agent];
        const bool isPlaying = result == Result::playing;
        const bool waits = isPlaying && (taken >> agent & 1U) == 0;
        const bool isFresh = waits && !sticks(view, agent);
        if (isFresh) action = actions[agent];
        if (isFresh) taken |= std::uint64_t{1} << agent;
        const auto index = static_cast<std::size_t>(action);
        Grip& grip = grips[agent];
        grip = {isPlaying && action >= 0 ? &rules_.agents[agent].actions[index] : &idle,
                isFresh ? &referee(agent).points[index] : nullptr, rules_.seats[agent]};
        isSettled &= isFresh ? grip.action->tapped.empty() : !waits;
      }
      workKeys(view, std::span<const Grip, Count>(grips), inputs);
    }
    play(turn, inputs, 1);
    const std::size_t before = playing_;
    judge(view, {rewards, count});
    isSettled &= playing_ == before;
  }
  for (std::size_t agent = 0; agent < count; ++agent) {
    const Result& result = progress_.agents[agent].result;
    if (result == Result::playing) rewards[agent] = earn(view, agent);
    results[agent] = result;
  }
}

void Episode::step(Batch::Turn& turn, const WorldView& view, Hands& hands, const std::int64_t* actions,
                   double* rewards, Result* results) {
  if (merits_.size() == 1) {
    Grip grip;
    return stepAll(turn, view, std::span<Grip, 1>(&grip, 1), hands.inputs, actions, rewards, results);
  }
  hands.grips.resize(merits_.size());
  stepAll(turn, view, std::span(hands.grips), hands.inputs, actions, rewards, results);
}

void Episode::set(Batch::Turn& turn, const std::string& name, double value) {
  turn.set(name, value);
  progress_.recording.add({turn.world().frame(), {.value = value}, name});
  takeStock(turn.world());
}

void Episode::restore(Batch::Turn& turn, const Snapshot& snapshot) {
  const auto& agents = snapshot.progress.agents;
  if (agents.size() != rules_.agents.size()) {
    throw Error(fmt::format("this world is from an episode with another number of agents: {}, not {}",
                            agents.size(), rules_.agents.size()));
  }
  for (std::size_t agent = 0; agent < agents.size(); ++agent) {
    const bool isKnown =
        agents[agent].action >= -1 && agents[agent].action < std::ssize(rules_.agents[agent].actions);
    if (!isKnown || agents[agent].result > Result::cutShort ||
        snapshot.progress.firstFrame > snapshot.world.frame()) {
      throw Error("this world is from an episode with other actions, or is damaged");
    }
  }
  turn.replace(snapshot.world);
  progress_ = snapshot.progress;
  if (!rules_.options.records) progress_.recording = Recording::lost();
  takeStock(turn.world());
}

}  // namespace xge
