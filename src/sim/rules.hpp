#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "collide/geometry.hpp"
#include "sim/bytecode.hpp"
#include "sim/id_set.hpp"
#include "xge/draw.hpp"

namespace xge {

// clang-format off
enum class Verb : std::uint8_t {
  inc, dec, set, play, push, goTo, pop, resetGame, resetObjects, resetPlace, with,
  die, stop, become, attach, detach, fire, release, spawn, shift, hop, jump, reverse, hold,
  bounce, deflect, reflect, stick, wrap, carry, trigger, press, holdAction, seek, swap,
};
// clang-format on

/// What a held key drives. An object obeys the latest press on each. Thrusters burn in this order.
// clang-format off
enum class Channel : std::uint8_t {
  moveUp, moveDown, moveLeft, moveRight,
  accelerateUp, accelerateDown, accelerateLeft, accelerateRight,
  turnLeft, turnRight, thrust,
};
// clang-format on
constexpr std::size_t channelCount = 11;

constexpr unsigned maskOf(Channel channel) { return 1U << static_cast<unsigned>(channel); }

/// The commands of a rule, an action, an input, a timer or a condition.
struct CommandList : Range {
  std::uint32_t number = 0;  ///< Its place in `Model::listOffsets`.
};

/// Either coordinate of a point may be left out.
using Coordinates = std::array<std::optional<Formula>, 2>;

/// Where a `<spawn>` or an `<attach>` puts its object.
struct Placing {
  Coordinates position;
  Coordinates velocity;
  std::uint32_t selector = none;  ///< Of a spawn that does not just take the first free object of a pool.
};

/// Which of its matches a `<with>` takes.
struct Selector {
  enum class Pick : std::uint8_t { all, first, nearest, random };

  Pick pick = Pick::all;
  std::uint32_t classId = none;
  Formula when{1};
};

/// What is read again only after something has changed, as bits.
enum Watcher : std::uint8_t { byConditions = 1, byTexts = 2, byGates = 4, byAll = 7 };

struct Command {
  Verb verb = Verb::pop;
  Side direction = Side::top;
  Channel channel = Channel::moveUp;
  std::uint8_t watchers = byAll;  ///< Of what it writes.
  /// A variable, sound, state, mode, action set, placing, selector, seat, seeking or partner in a swap; or
  /// which of its own variables a thruster burns.
  std::uint32_t index = none;
  /// Gives `index` for a mode or an action, where the object's family is not known beforehand.
  std::uint32_t lookup = none;
  std::uint32_t site = 0;
  Formula amount;
  Whom target;
  Range place;       ///< Code that reads what is written, unless that is the variable `index`.
  CommandList body;  ///< Of a `<with>` or a `<spawn>`.
};

/// What must be so for a list of commands to run.
struct Guard {
  Formula when{1};
  std::uint32_t mode = none;

  bool isOpen() const { return mode == none && when.isConstant() && when.constant != 0; }
};

/// Which objects a rule answers to: those in a range, of one class or of any.
struct Filter {
  Range objects{0, none};
  std::uint32_t classId = none;

  bool matches(ObjectId id, std::uint32_t itsClass) const {
    return objects.contains(id) && (classId == none || classId == itsClass);
  }
};

struct Rule {
  unsigned sides = allSides;  ///< Of the world or, against objects, of its own.
  CommandList commands;
  Guard guard;
  bool sticks = false;
  bool once = false;
};

using EdgeRule = Rule;

struct ObjectRule : Rule {
  Filter filter;
  Range partner;                ///< Code for the one object that it answers to, if a link names that.
  std::uint32_t unless = none;  ///< A class.
  std::optional<Formula> slower;
  std::optional<Formula> faster;
  std::uint32_t site = 0;
};

struct Action {
  Guard guard;
  CommandList commands;
  unsigned channels = 0;          ///< That its held commands drive.
  std::uint32_t soleHold = none;  ///< Its held command, if it has just one.
};

/// The actions that one family has under one name.
struct ActionSet {
  Range actions;              ///< Those of modes come first.
  std::uint32_t sole = none;  ///< Its first action, if that is always the one.
  unsigned channels = 0;
  /// A key keeps hold of the set itself, and which action drives the object is judged on every frame.
  bool isGripped = false;
  bool isHeldByMinds = false;
  std::uint64_t nameHash = 0;
};

struct Timer {
  Guard guard;
  Formula seconds;
  CommandList commands;
  std::uint32_t counter = 0;  ///< Among its owner's.
  std::uint32_t frames = 0;   ///< Of each round, if `seconds` is a constant.
  bool hasWhen = false;
  bool repeats = false;
};

struct Condition {
  enum class Test : std::uint8_t { guardAlone, atLeast, atMost, remaining };

  Test test = Test::guardAlone;
  /// An index into `Model::counted` or `Model::watched`; with `none`, it looks at `own`.
  std::uint32_t subjects = none;
  Formula own;
  Formula threshold;
  Guard guard;
  CommandList commands;
  std::uint32_t latch = none;  ///< With `once`, the counter among its owner's that says it has fired.
};

struct KeyRule {
  Guard guard;
  CommandList commands;
};

/// A bit for each seat, from the first.
using SeatMask = std::uint32_t;
constexpr SeatMask allSeats = ~SeatMask{0};

struct Binding {
  Range rules;             ///< In `Model::keyRules`.
  Range holders;           ///< In `Model::holders`: the objects that the key may drive while it is down.
  bool hasGuards = false;  ///< On its rules, or on the actions that they trigger.
  SeatMask seats = 0;      ///< That may press it.
};

struct Camera {
  std::optional<Whom> follows;
  std::array<Formula, 2> shift;
  bool keepsToMaps = false;
  std::uint32_t site = 0;
};

struct Seat {
  ObjectId object = 0;
  std::uint32_t camera = none;
};

struct State {
  std::vector<Range> shown;
  std::vector<std::uint32_t> stills;  ///< The states whose objects it draws but does not play.
  std::vector<Binding> bindings;      ///< One for each of `Model::keys`.
  std::vector<Condition> conditions;
  std::vector<Timer> timers;
  std::vector<std::uint32_t> maps;  ///< That it shows, at a standstill too. In order.
  std::uint32_t camera = none;
  std::vector<std::uint32_t> viewers;  ///< The seats with a camera that it shows, at a standstill too.
  bool watchesMotion = false;          ///< A condition reads something that changes without a command.

  bool shows(ObjectId id) const {
    const auto run = std::ranges::upper_bound(shown, id, {}, &Range::end);
    return run != shown.end() && run->contains(id);
  }
};

struct Steer {
  enum class Kind : std::uint8_t { chase, wander, follow, attract };
  enum class End : std::uint8_t { loop, back, stop };

  Kind kind = Kind::chase;
  End end = End::loop;
  bool isRelative = false;
  Formula when{1};
  Formula speed;  ///< Or the strength of an attraction.
  std::optional<Formula> turn;
  std::optional<Whom> target;
  std::vector<Coordinates> points;  ///< A chase has one.
  std::uint32_t site = 0;
};

struct Seeking {
  Steer goal;
  std::vector<std::uint32_t> climbs;  ///< Classes of tile.
  bool flees = false;
};

/// What a mode replaces while an object is in it.
struct Mode {
  std::uint32_t look = none;
  Coordinates acceleration;
  std::optional<Formula> drag;
  std::optional<bool> collides;
  std::optional<Range> steering;
  Range timers;  ///< Among its conduct's.
  Range conditions;
};

/// A starting value that is worked out again whenever its owner starts afresh.
struct Redraw {
  Instruction place;
  Formula value;
};

/// A line that is drawn from a point to an object's centre.
struct Tether {
  std::array<Formula, 2> from;
  Color color;
  int thickness = 1;
};

/// What a family does of its own accord, and remembers beyond its bodies and variables.
struct Conduct {
  std::uint32_t family = 0;
  Range objects;
  std::vector<Mode> modes;
  std::vector<Timer> timers;          ///< The object's own, then each mode's.
  std::vector<Condition> conditions;  ///< Likewise.
  std::uint32_t ownTimers = 0, ownConditions = 0;
  Formula gate{1};  ///< Its `<while>`.
  std::optional<Tether> tether;
  std::optional<Formula> opacity;
  Range steering;  ///< In `Model::steers`.
  double cell = 0;
  CommandList arrives;
  CommandList dies;
  std::vector<ObjectId> links;      ///< Whom each holds at the start.
  std::uint32_t ownerLink = none;   ///< Among those.
  std::uint32_t bodyLink = none;    ///< Of a seat or a mind.
  std::uint32_t driverLink = none;  ///< Of what they can drive. Its link `seat` is the next.
  std::uint32_t seat = none;        ///< That it is.
  std::uint32_t firstActionSet = 0;
  std::array<std::uint32_t, 4> movers{none, none, none,
                                      none};  ///< By side: the action set that `<seek>` holds.
  std::uint32_t counterCount = 0;
  // Of its first object; the others' follow.
  std::uint32_t firstLife = 0, firstLink = 0, firstCounter = 0, firstCourse = none;
  bool steps = false;              ///< It stops at each cell.
  bool collidesByDefault = false;  ///< In the modes that do not say.
  bool staysCentred = false;       ///< When a change of mode changes its size.
  bool watchesMotion = false;      ///< One of its conditions does.

  bool steers() const {
    return !steering.empty() ||
           std::ranges::any_of(modes, [](const Mode& mode) { return mode.steering.has_value(); });
  }
};

}  // namespace xge
