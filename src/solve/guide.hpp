#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "solve/chance.hpp"
#include "solve/occasions.hpp"
#include "xge/world.hpp"

namespace xge {

/// What a search heads for. With nothing set, it only looks for what is new.
struct Target {
  std::vector<std::uint32_t> states;
  std::uint32_t list = none;  ///< The number of a list of commands that can run in those states.
  Query expression;
};

/// How near a world is to the target.
struct Standing {
  /// How many occasions deep a guide looks: for the aim, for what that waits for, and so on.
  static constexpr std::size_t depth = 5;

  /// Lower is nearer; earlier entries count first.
  std::array<double, depth + 3> rank{};
  std::uint64_t key = 0;  ///< Equal for worlds that stand alike.
  std::uint32_t stateSteps = 0;

  /// Whether they differ only in the means to what comes next, as two worlds on one level do.
  bool isAbreastOf(const Standing& other) const {
    return std::equal(rank.begin(), rank.begin() + 3, other.rank.begin());
  }
};

/// Reads from a game's own rules what counts as progress: which states lead to the target, how far what leads
/// there is from happening, and how far what leads elsewhere is.
class Guide {
public:
  Guide(const Model& model, const Occasions& occasions, Target target);

  Standing standingOf(const WorldView& world) const;
  /// Whether an input of that state, once it runs, goes straight to a state which is nearer the target.
  bool leadsOn(std::uint32_t state, const KeyRule& input) const;
  /// Whether it sends the player back to the start of a level.
  bool restarts(const KeyRule& input) const { return occasions_.restarts(input.commands.number); }

private:
  using List = std::vector<const Occasion*>;

  struct Outlook {
    std::uint32_t steps = none;  ///< Changes of state to the target.
    bool canPop = false;
    bool isLively = false;
    List occasions;
    List aims;     ///< They lead on.
    List hazards;  ///< They lead elsewhere.
  };

  /// Of some occasions, the one that is nearest to happening.
  struct Nearest {
    double gap = 0;
    const Occasion* occasion = nullptr;  ///< Null if none can be measured.
    const List* means = nullptr;         ///< To what it waits for.
  };

  void measureSteps();
  bool leadsOn(std::uint32_t state, const Occasion& occasion) const;
  void findStage();
  void findHazards(Outlook& outlook) const;
  void listMeans();
  std::uint32_t stepsFrom(const WorldView& world) const;
  Nearest nearestOf(const List& occasions, const WorldView& world,
                    std::span<const Occasion* const> passed) const;
  /// Fills in the gaps of the nearest occasion, of the nearest means to what it waits for, and so on.
  void workBack(const List* occasions, const WorldView& world, std::span<double> gaps,
                Fingerprint& key) const;

  const Occasions& occasions_;
  Target target_;
  std::vector<Outlook> outlooks_;
  /// What comes before any heed of states: the target's expression, or a level that takes several to reach.
  /// Its demands are all of one tier.
  Hurdle lead_;
  std::map<const Demand*, List> meansToDemand_;
  std::vector<List> meansToState_;
};

}  // namespace xge
