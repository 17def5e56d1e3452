#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/world_view.hpp"
#include "solve/chance.hpp"
#include "solve/occasions.hpp"

namespace xge {

/// Several blurred views of a world. No one view suits every game, so a world is worth keeping if it is new
/// through any of them, and the search shares its effort between them.
class Lenses {
public:
  enum View : std::uint8_t {
    time,    ///< How long it has lasted. In a game that is roamed: roughly where the player is, with what is
             ///< open and shut.
    place,   ///< Roughly where one steered object is, and where one other is heading.
    motion,  ///< Just where that steered object is, how fast it goes and which way it faces.
    timing,  ///< Roughly where it is, and when: by the clock, or by where the other has got to.
    situation,  ///< Where all the steered objects are, with what has been collected, counted and pushed,
                ///< and the modes of lone objects.
    viewCount
  };
  using Keys = std::array<std::uint64_t, viewCount>;

  /// The objects that one rollout watches; either may be `none`.
  struct Focus {
    ObjectId steered = none;
    ObjectId other = none;
  };

  Lenses(const Model& model, const Occasions& occasions);

  /// Whether all that the player steers goes a cell at a time, and nothing else that collides moves by
  /// itself. Only the situation counts then, and only between steps.
  bool isPuzzle() const { return isPuzzle_; }
  bool isBetweenSteps(const WorldView& world) const;

  Focus chooseFocus(const WorldView& world, Chance& chance) const;
  /// `age` is the number of frames since the state last changed, so that starting again is not getting on.
  Keys look(const WorldView& world, std::uint64_t standing, std::uint64_t age, Focus focus) const;

private:
  void addPlace(Fingerprint& key, const Body& body, double cells) const;
  void addSwitches(Fingerprint& key, const WorldView& world) const;
  std::uint64_t situationOf(const WorldView& world, std::uint64_t standing) const;

  const Model& model_;
  std::vector<ObjectId> steered_;
  std::vector<ObjectId> others_;
  std::vector<std::uint32_t> variables_;  ///< Those that are part of the situation.
  std::vector<ObjectId> moody_;           ///< Those that have modes, and are alone in their families.
  IdSet lasting_;                         ///< Those whose being in play is more than a passing shot or spark.
  IdSet pushable_;                        ///< Those that start at rest, and that something can shift.
  IdSet switched_;                        ///< Lone objects that collide and have a `<while>`, such as doors.
  bool isRoamed_;
  bool isPuzzle_ = false;
};

}  // namespace xge
