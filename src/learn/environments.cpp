#include "xge/environments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "learn/observer.hpp"
#include "learn/recording.hpp"

namespace xge {

class Environments::Parts {
public:
  Parts(const Game& game, std::vector<Agent> agents, std::size_t count, const EnvironmentOptions& options)
      : rules(game, std::move(agents), options),
        observer(rules, count),
        batch(game, count, std::span(&rules.first, 1), options.batch),
        hands(batch.threads()) {
    observer.makeRoomFor(batch);
    episodes.reserve(count);
    for (std::size_t index = 0; index < count; ++index) episodes.emplace_back(rules, index);
  }

  Episode& episodeAt(std::size_t index) {
    batch.world(index);  // It throws for an index that is out of range.
    return episodes[index];
  }

  Episode& begun(std::size_t index) {
    if (!episodeAt(index).hasBegun()) throw Error("the environment must be reset first");
    return episodes[index];
  }

  void checkRoom(Observations observations) const {
    bool fits = observations.size() == rules.agents.size();
    for (std::size_t agent = 0; fits && agent < observations.size(); ++agent) {
      fits = observations[agent].size() == observer.bytes(agent) * episodes.size();
    }
    if (!fits) throw Error("the room for the observations is not of their size");
  }

  void checkStep(std::span<const std::int64_t> actions) {
    const std::size_t agents = rules.agents.size();
    const std::int64_t* action = actions.data();
    for (std::size_t index = 0; index < episodes.size(); ++index) {
      if (!episodes[index].isOn() && (!rules.options.restartsItself || !episodes[index].hasBegun())) {
        refuseToStep(index);
      }
      for (std::size_t agent = 0; agent < agents; ++agent, ++action) {
        if (static_cast<std::uint64_t>(*action) >= rules.agents[agent].actions.size()) {
          refuseAction(index, agent, *action);
        }
      }
    }
  }

  /// Apart, so that threads do not share a line of the cache.
  struct alignas(64) OwnHands : Hands {};

  Ruleset rules;
  Observer observer;
  Batch batch;
  std::vector<Episode> episodes;
  std::vector<OwnHands> hands;

private:
  std::string among(std::size_t index) const {
    return episodes.size() == 1 ? "" : fmt::format("in environment {}, ", index);
  }

  [[noreturn]] void refuseToStep(std::size_t index) {
    begun(index);
    throw Error(among(index) + "the episode has ended; reset it, or restore a world");
  }

  [[noreturn]] void refuseAction(std::size_t index, std::size_t agent, std::int64_t action) const {
    const Agent& whose = rules.agents[agent];
    throw Error(fmt::format("{}{} is no action{}; they are numbered from 0 to {}", among(index), action,
                            rules.agents.size() > 1 ? " of " + inQuotes(whose.seat) : "",
                            whose.actions.size() - 1));
  }
};

Environments::Environments(const Game& game, std::vector<Agent> agents, std::size_t count,
                           const EnvironmentOptions& options)
    : parts_(std::make_unique<Parts>(game, std::move(agents), count, options)) {}
Environments::Environments(Environments&& other) noexcept = default;
Environments& Environments::operator=(Environments&& other) noexcept = default;
Environments::~Environments() = default;

std::size_t Environments::size() const { return parts_->episodes.size(); }
std::size_t Environments::threads() const { return parts_->batch.threads(); }
const std::vector<Agent>& Environments::agents() const { return parts_->rules.agents; }
std::vector<std::size_t> Environments::shape(std::size_t agent) const {
  return parts_->observer.shape(agent);
}
std::vector<std::string> Environments::featureNames(std::size_t agent) const {
  return parts_->observer.featureNames(agent);
}

void Environments::seed(std::size_t index, std::uint64_t seed) { parts_->episodeAt(index).seed(seed); }

std::uint64_t Environments::nextSeed(std::size_t index) const { return parts_->episodeAt(index).nextSeed(); }

void Environments::reset(std::span<const bool> chosen, Observations observations) {
  Parts& parts = *parts_;
  parts.checkRoom(observations);
  if (!chosen.empty() && chosen.size() != size()) {
    throw Error(fmt::format("a choice of environments needs {} flags, not {}", size(), chosen.size()));
  }
  parts.batch.forEach([&](Batch::Turn& turn) {
    Episode& episode = parts.episodes[turn.index()];
    if (chosen.empty() || chosen[turn.index()]) episode.reset(turn);
    parts.observer.write(turn, episode, observations);
  });
}

bool Environments::step(std::span<const std::int64_t> actions, Observations observations,
                        std::span<double> rewards, std::span<Result> results) {
  Parts& parts = *parts_;
  const std::size_t agents = parts.rules.agents.size();
  for (const std::size_t given : {actions.size(), rewards.size(), results.size()}) {
    if (given != size() * agents) {
      throw Error(fmt::format("a step needs one action for each agent of each episode: {}, not {}",
                              size() * agents, given));
    }
  }
  parts.checkRoom(observations);
  parts.checkStep(actions);
  parts.batch.forEach([&](Batch::Turn& turn) {
    Episode& episode = parts.episodes[turn.index()];
    const std::size_t first = turn.index() * agents;
    if (!episode.isOn()) {
      episode.reset(turn);
      std::fill_n(&rewards[first], agents, 0.0);
      std::fill_n(&results[first], agents, Result::playing);
      return parts.observer.write(turn, episode, observations);
    }
    const WorldView view = WorldView::reading(turn.world());
    episode.step(turn, view, parts.hands[turn.thread()], &actions[first], &rewards[first], &results[first]);
    parts.observer.write(turn, view, episode, observations);
  });
  return std::ranges::count(results, Result::playing) != std::ssize(results);
}

void Environments::restartEnded(Observations observations) {
  Parts& parts = *parts_;
  parts.checkRoom(observations);
  for (std::size_t index = 0; index < size(); ++index) {
    Episode& episode = parts.episodes[index];
    if (episode.isOn()) continue;
    parts.batch.forOne(index, [&](Batch::Turn& turn) {
      episode.reset(turn);
      parts.observer.write(turn, episode, observations);
    });
  }
}

void Environments::observe(Observations observations) {
  Parts& parts = *parts_;
  parts.begun(0);
  parts.checkRoom(observations);
  parts.batch.forEach(
      [&](Batch::Turn& turn) { parts.observer.write(turn, parts.episodes[turn.index()], observations); });
}

const World& Environments::world(std::size_t index) const {
  parts_->begun(index);
  return parts_->batch.world(index);
}

void Environments::set(std::size_t index, const std::string& name, double value) {
  Episode& episode = parts_->begun(index);
  parts_->batch.forOne(index, [&](Batch::Turn& turn) { episode.set(turn, name, value); });
}

Snapshot Environments::snapshot(std::size_t index) const {
  return {world(index), parts_->episodes[index].progress()};
}

void Environments::restore(std::size_t index, const Snapshot& snapshot) {
  parts_->batch.forOne(index, [&](Batch::Turn& turn) { parts_->episodes[index].restore(turn, snapshot); });
}

Script Environments::script(std::size_t index) const {
  const World& end = world(index);
  return scriptLeadingTo(parts_->rules.game, end, parts_->episodes[index].progress().recording);
}

std::vector<BatchFault> Environments::takeFaults() {
  std::vector<BatchFault> faults = parts_->batch.takeFaults();
  for (std::size_t index = 0; index < size(); ++index) {
    if (std::string fault = parts_->episodes[index].takeFault(); !fault.empty()) {
      faults.push_back({index, {.severity = Severity::warning, .message = std::move(fault)}});
    }
  }
  return faults;
}

}  // namespace xge
