#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/world_view.hpp"
#include "solve/shortfall.hpp"
#include "xge/world.hpp"

namespace xge {

/// What a search heads for. With nothing set, it only looks for what is new.
struct Target {
  std::vector<std::uint32_t> states;
  std::uint32_t condition = none;  ///< The number of a list of commands, in the one state of `states`.
  Query expression;
};

/// How near a world is to the target.
struct Standing {
  /// Lower is nearer; earlier entries count first.
  std::array<double, 4> rank{};
  std::uint64_t key = 0;  ///< Equal for worlds that stand alike.
  std::uint32_t stateSteps = 0;
};

/// Reads from a game's own rules what counts as progress: which states lead to the target, how far their
/// conditions are from holding, and how far those that lead elsewhere are.
class Guide {
public:
  Guide(const Model& model, Target target);

  Standing standingOf(const WorldView& world) const;
  /// Whether a list of commands in that state leads to a state which is nearer the target.
  bool leadsOn(std::uint32_t state, Range commands) const;

private:
  struct Outlook {
    std::uint32_t steps = none;  ///< Pushes and resets to the target.
    bool canPop = false;
    bool isLively = false;
    std::vector<const Condition*> aims;     ///< They lead on.
    std::vector<const Condition*> means;    ///< They change what an aim reads.
    std::vector<const Condition*> hazards;  ///< They lead elsewhere.
  };

  template <typename Visit>
  void forEachCommand(Range commands, Visit&& visit) const;
  void measureSteps();
  void sortConditions(std::uint32_t state);
  std::uint32_t stepsFrom(const WorldView& world) const;

  const Model& model_;
  Target target_;
  std::optional<Shortfall> shortfall_;
  std::vector<Outlook> outlooks_;
};

}  // namespace xge
