#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/memory.hpp"
#include "sim/model.hpp"
#include "sim/term.hpp"

namespace xge {

/// What each object does on every frame in each of its modes, laid out so that finding it takes few steps.
class Routines {
public:
  struct Dial {
    const Timer* timer = nullptr;
    std::uint32_t counter = 0;
    bool hasWhen = false;
  };
  /// A conduct in one mode.
  struct Routine {
    const Conduct* conduct = nullptr;
    std::span<const Dial> ownDials, modeDials;
    Dial sole;  ///< Its timer is null unless there is just one of those.
    std::span<const Condition> conditions, moreConditions;  ///< The first is empty only if both are.
    std::span<const Steer> steers;
    bool attracts = false;
    bool seesCourses = false;  ///< Its steers may depend on the velocity or heading of another object.
  };
  /// Where an object's values lie.
  struct Station {
    Bits siftedKin = 0;  ///< Those of its family in its word, if any of their conditions has a sieve.
    std::uint32_t life = none;
    std::uint32_t firstRoutine = 0;
    std::uint32_t firstCounter = 0;
    std::uint32_t soleCounter = none;  ///< If it has one timer in all modes, and that has no `<when>`.
    std::uint32_t tick = none;
    std::uint32_t course = none;
  };
  /// Of an animation, in frames.
  struct Cycle {
    std::uint32_t length = 0;
    std::uint32_t restart = 0;
  };

  Routines(const Model& model, const Term* terms);
  Routines(const Routines&) = delete;
  Routines& operator=(const Routines&) = delete;
  ~Routines() = default;

  /// Of an object that has a conduct, or is animated apart.
  const Station& stationOf(ObjectId id) const { return stations_[id]; }
  const Routine& routineAt(const Station& station, const Life* lives) const {
    return routines_[station.firstRoutine + lives[station.life].mode];
  }
  const Conduct& conductOf(ObjectId id) const { return *routines_[stations_[id].firstRoutine].conduct; }
  const Cycle& cycleOf(std::uint32_t look) const { return cycles_[look]; }

private:
  void add(const Model& model, const Term* terms, const Conduct& conduct);

  std::vector<Dial> dials_;
  std::vector<Routine> routines_;
  std::vector<Station> stations_;
  std::vector<Cycle> cycles_;
};

}  // namespace xge
