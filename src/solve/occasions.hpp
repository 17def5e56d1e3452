#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <vector>

#include "solve/hurdle.hpp"

namespace xge {

/// One way for a list of commands to come to run: by itself, or at the end of a chain of triggers, deaths,
/// arrivals and `<with>`s.
struct Occasion {
  enum class Origin : std::uint8_t { key, touch, condition, timer, arrival };

  Origin origin = Origin::key;
  std::uint32_t firstList = 0;  ///< The number of the list that the chain starts with.
  std::uint32_t list = 0;
  std::vector<const Hurdle*> hurdles;                  ///< Those of the chain that demand something.
  const std::vector<std::uint32_t>* states = nullptr;  ///< Where it can start, in order.
  std::vector<std::uint32_t> destinations;             ///< A reset of the game counts as one.
  bool pops = false;
  bool stirs = false;  ///< It does something to an object.

  bool leaves() const { return pops || !destinations.empty(); }
  bool isIn(std::uint32_t state) const { return std::ranges::binary_search(*states, state); }
};

/// All that can happen in a game, and what each thing waits for and brings about.
class Occasions {
public:
  /// An occasion that changes a fact.
  struct Change {
    const Occasion* occasion = nullptr;
    int way = 0;          ///< As in `Pulls`.
    bool isStep = false;  ///< The new value depends on something; it is no plain constant.
  };

  explicit Occasions(const Model& model);
  Occasions(const Occasions&) = delete;
  Occasions& operator=(const Occasions&) = delete;
  ~Occasions() = default;

  const std::deque<Occasion>& all() const { return all_; }
  /// Those that can move the facts the right way. Setting a counter to a constant only starts it again.
  std::vector<const Occasion*> meansTo(const Pulls& pulls) const;
  /// The objects that keys, the pointer or the states themselves act on.
  const std::set<ObjectId>& steered() const { return steered_; }
  /// Whether keys, timers or conditions step the variable, as they do a clock or a count of moves.
  bool ticks(const Fact& variable) const;
  /// Whether an input's list of commands resets a map, or what the player steers, in a game that is roamed.
  bool restarts(std::uint32_t list) const { return restarting_.contains(list); }

private:
  class Tracer;

  Demand::Tier tierOf(const Fact& fact) const;

  std::deque<Occasion> all_;
  std::map<const void*, Hurdle> hurdles_;  ///< By the guard or the selector.
  std::deque<std::vector<std::uint32_t>> stateLists_;
  std::map<Fact, std::vector<Change>> changes_;
  std::set<ObjectId> steered_;
  std::set<std::uint32_t> restarting_;
};

}  // namespace xge
