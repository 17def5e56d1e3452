#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/vec2.hpp"
#include "sim/id_set.hpp"
#include "sim/model.hpp"

/// The plain values that a world's memory is made of.
namespace xge {

struct Header {
  std::uint64_t frame = 0;
  std::uint64_t draws = 0;  ///< How many numbers have been drawn in play.
  Vec2 pointer;
  std::uint32_t depth = 0;  ///< Of the state stack.
  std::uint32_t state = 0;
  std::uint32_t lastingCount = 0;
  std::uint32_t goneCount = 0;  ///< Of tiles.
  Range activeMaps;             ///< All that are active lie in this run. It follows from the flags.
  std::uint8_t keysDown = 0;
  bool halted = false;
  // The rest only let a frame skip work; setting any of them changes no result.
  bool conditionsStale = true;
  bool textsStale = true;
  bool gatesStale = true;

  bool tiesStale = true;
  bool arrivalsStale = true;
  std::uint8_t forecastLeft = 0;  ///< Frames until the next forecast. Lowering it changes no result.
  // These have the bit of each such object, whatever its word, and perhaps more.
  Bits carriedOrHopping = 0;
  Bits attached = 0;

  bool carriesOrHops() const { return carriedOrHopping != 0; }
};

struct Flags {
  Bits inPlay = 0;
  Bits collides = 0;
  Bits grounded = 0;
  Bits crushed = 0;
  Bits shown = 0;
  /// Clear for a movable object that is still as it started, at rest or unused in its pool.
  Bits awake = 0;
  Bits barred = 0;  ///< Alive, but kept out of play by its `<while>` or its map.

  /// Not driven, and in a mode with no timers, conditions or animation of its own. Clearing it changes no
  /// result.
  Bits idle = 0;
  /// It has kept to its velocity since the last forecast. Clearing it changes no result.
  Bits steady = 0;

  Bits alive() const { return inPlay | barred; }
  Bits active() const { return inPlay & shown; }
  Bits tangible() const { return inPlay & shown & collides; }
  Bits stirring() const { return tangible() & awake; }
};

struct Body {
  Vec2 position;
  Vec2 velocity;
  Vec2 size;
};

/// What only an object that is steered, pulled or carried has.
struct Motor {
  Vec2 acceleration;
  double heading = 0;
  double drag = 0;
  std::uint32_t holdCount = 0;

  bool drives() const { return holdCount != 0 || !isZero(acceleration) || drag != 0; }
};

/// What moves an object that has a motor, beyond its own velocity, for one frame. It is all zero unless
/// `Header::carriedOrHopping` has the object's bit.
struct Lift {
  Vec2 carry;
  Vec2 hop;
  bool hopQueued = false;
};

/// What only an object of a family with a `Conduct` has.
struct Life {
  std::uint32_t generation = 0;  ///< Goes up each time that it is brought in, which cuts the links to it.
  std::uint32_t look = 0;        ///< Follows from the mode.
  std::uint16_t mode = 0;
  bool mirrored = false;
  bool arriving = false;  ///< Its `<arrives>` waits for it to be active.
};

struct Link {
  ObjectId object = none;
  std::uint32_t generation = 0;
};

/// How an attached object is held.
struct Tie {
  Link holder;
  Vec2 offset;
};

/// What only an object that steers, or has a `<cell>`, has.
struct Course {
  Vec2 wish;            ///< The velocity that its last `<move>` waits to take.
  Vec2 start;           ///< Where it was brought in, from its starting position.
  double waypoint = 0;  ///< Which leg of its path it is on.
};

/// Of one class of tile on one map.
struct Tally {
  std::uint32_t count = 0;
  std::uint32_t gone = 0;
  std::uint64_t digest = 0;  ///< Tells which are gone, whatever the order that they went in.

  std::uint32_t left() const { return count - gone; }
};

/// A timer's counter holds the frames that are left, or one of these.
constexpr std::uint32_t roundNotBegun = 0;
constexpr std::uint32_t timerSpent = none;

/// An object with a `once` rule, and the object or edge that it touched on the last frame.
struct LastingTouch {
  ObjectId self = 0;
  ObjectId other = 0;

  static constexpr ObjectId edge(Side side) { return none - static_cast<ObjectId>(side); }
  bool isAtEdge() const { return other >= edge(Side::right); }
  Side side() const { return static_cast<Side>(none - other); }
  auto operator<=>(const LastingTouch&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// What the last forecast says of one word of movable objects. It holds for those that are still steady.
struct Outlook {
  Bits still = 0;
  Bits inside = 0;  ///< It comes to no edge at which anything would happen to it.
};

/// Where one word of objects can be until the next forecast. Bands go round, so the last is next to the
/// first.
struct Sheet {
  static constexpr std::uint32_t bands = 16;

  Bits filed = 0;  ///< No two of these that are steady can touch.
  std::array<Bits, bands> rows{}, columns{};
};

/// A key that drives an object. An object's holds lie in the order of their presses.
struct Hold {
  std::uint32_t index = 0;       ///< A held command or, of a grip, an action set.
  std::uint32_t keyRule = none;  ///< Of a grip, if that rule has a guard.
  std::uint16_t channels = 0;    ///< Of a grip, as last judged.
  std::uint8_t key = 0;
  bool isGrip = false;
};

MemoryMap mapMemory(const Model& model);

}  // namespace xge
