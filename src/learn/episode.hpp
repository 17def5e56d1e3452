#pragma once

#include <utility>

#include "learn/hands.hpp"
#include "xge/environments.hpp"

namespace xge {

/// What all the episodes of some environments have in common.
struct Ruleset {
  /// Throws `Error` for all that is wrong with the agents or the options.
  Ruleset(Game itsGame, std::vector<Agent> itsAgents, const EnvironmentOptions& itsOptions);

  std::vector<Referee> refereesFor(const World& world) const;

  Game game;
  std::vector<Agent> agents;
  EnvironmentOptions options;
  World first;
  std::vector<std::uint8_t> seats;  ///< By agent.
  std::vector<Referee> referees;    ///< For the model of `first`.
};

/// A thread's working memory.
struct Hands {
  std::vector<Grip> grips;
  std::vector<Input> inputs;
};

/// One place in a batch, and the episodes that follow each other there.
class Episode {
public:
  Episode(const Ruleset& rules, std::uint64_t seed)
      : rules_(rules), seed_(seed), referees_(rules.referees.data()) {}

  bool hasBegun() const { return !progress_.agents.empty(); }
  bool isOn() const { return playing_ > 0; }
  const Progress& progress() const { return progress_; }
  const Referee& referee(std::size_t agent) const { return referees_[agent]; }

  std::uint64_t nextSeed() const { return seed_; }
  /// Why one was cut short by its reward, since the last call; otherwise empty.
  std::string takeFault() { return std::exchange(fault_, {}); }
  void seed(std::uint64_t seed) { seed_ = seed; }
  void reset(Batch::Turn& turn);
  /// The view is of the turn's world. Each of the last three has a place for each agent.
  void step(Batch::Turn& turn, const WorldView& view, Hands& hands, const std::int64_t* actions,
            double* rewards, Result* results);
  void set(Batch::Turn& turn, const std::string& name, double value);
  void restore(Batch::Turn& turn, const Snapshot& snapshot);

private:
  /// For a world that has come from elsewhere, or been changed.
  void takeStock(const World& world);
  void play(Batch::Turn& turn, std::span<const Input> inputs, std::uint64_t frames);
  bool sticks(const WorldView& view, std::size_t agent) const;
  double earn(const WorldView& view, std::size_t agent);
  void cutShortBy(double reward, const WorldView& view, std::size_t agent);
  void judge(const WorldView& view, std::span<double> rewards);
  /// With a count that is known, the loops over agents fall away.
  template <std::size_t Count>
  void stepAll(Batch::Turn& turn, const WorldView& view, std::span<Grip, Count> grips,
               std::vector<Input>& inputs, const std::int64_t* actions, double* rewards, Result* results);

  const Ruleset& rules_;
  std::uint64_t seed_;  ///< Of the next episode.
  Progress progress_;
  std::size_t playing_ = 0;
  std::vector<double> merits_;
  std::string fault_;
  std::vector<Referee> ownReferees_;  ///< Only where the seed has given the world a model of its own.
  const Referee* referees_;           ///< Those, or else the usual ones.
};

}  // namespace xge
