#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/limits.hpp"
#include "base/vec2.hpp"
#include "collide/wrap.hpp"
#include "sim/bytecode.hpp"
#include "sim/id_set.hpp"
#include "sim/look.hpp"
#include "sim/rules.hpp"
#include "sim/terrain.hpp"
#include "xge/diagnostic.hpp"
#include "xge/draw.hpp"
#include "xge/input.hpp"

namespace xge {

class Cast;
struct Plans;

constexpr std::uint8_t noKey = 255;
constexpr std::uint8_t firstMindKey = noKey - limits::bodyActions;
constexpr bool isMindKey(std::uint8_t key) { return key >= firstMindKey && key != noKey; }

/// A starting value: a constant, or one of the draws.
struct Initial {
  double constant = 0;
  std::uint32_t draw = none;
  bool isKept = false;  ///< No reset restores it.
};

/// An `<object>` or a `<group>`: what all its members and cells share.
struct Family {
  Range objects;
  Range parts;
  std::uint32_t classId = none;
  Range edgeRules;
  Range objectRules;
  Range variables;                  ///< In `Model::initials`.
  std::uint32_t firstVariable = 0;  ///< Of its first object; the others' follow.
  std::uint32_t conduct = none;
  bool isGroup = false;
  bool startsInPlay = true;
  bool startsColliding = false;
  bool mayCollide = false;
  bool lockstep = false;
  bool hasHeading = false;
  bool isPulled = false;  ///< It may have an acceleration or a drag.
  bool sleeps = false;    ///< It starts at rest, and only a command can stir it.
  bool isGated = false;
  bool sticksToObjects = false;  ///< And not only to tiles.
  std::uint8_t stuckEdges = 0;
  std::uint8_t wrappingEdges = 0;  ///< Those at which all that it does is `<wrap />`.
  /// Who must look again when one of its objects comes or goes, and when one enters a mode.
  std::uint8_t presenceWatchers = byAll, modeWatchers = byAll;
  std::uint32_t site = 0;
  std::uint32_t firstTileManner = none;
  std::optional<double> mass;
  double scroll = 1;
};

/// An `<object>` or a `<member>`: one object, or a grid of them made column by column.
struct Part {
  Range objects;
  std::uint32_t member = 0;  ///< From 0 within its family.
  std::uint32_t rows = 1;
  Vec2 padding;
  std::uint32_t look = 0;
  std::uint32_t firstInitial = 0;  ///< Of its variables; its family's, unless they differ by member.
  std::uint32_t text = none;
  std::uint32_t firstTick = none;
  std::uint32_t firstHome = none;
  std::uint32_t map = none;  ///< That it is, or that has placed it as a member.
  std::array<Initial, 2> position, velocity, acceleration;
  Initial heading, drag;
  Range redraws;

  /// A cell's column or row, from 0.
  std::uint32_t gridPlace(std::uint32_t cell, Axis axis) const {
    return axis == xAxis ? cell / rows : cell % rows;
  }

  /// How far along an axis a cell of this size lies from the first.
  double cellOffset(std::uint32_t cell, Axis axis, Vec2 size) const {
    return gridPlace(cell, axis) * (size[axis] + padding[axis]);
  }
};

/// What the loops of a frame need to know about each object.
struct Object {
  std::uint32_t family = 0;
  std::uint32_t part = 0;
  std::uint32_t rank = 0;  ///< Its place in object order.
  std::uint32_t motor = none;
  std::uint32_t crowd = none;
  std::uint32_t life = none;
  std::uint8_t edges = 0;  ///< Those that it has rules for.

  bool round : 1 = false;
  bool pixel : 1 = false;
  bool lockstep : 1 = false;
  bool sticks : 1 = false;     ///< To some other object.
  bool hasGuards : 1 = false;  ///< On its rules.
  bool asksSpeed : 1 = false;  ///< A rule of its has a `<slower>` or a `<faster>`.
  bool changesLook : 1 = false;
  bool tied : 1 = false;     ///< It may be attached to another.
  bool holds : 1 = false;    ///< Others may be attached to it.
  bool hasHull : 1 = false;  ///< In any of its looks.
  bool isPlain : 1 = false;  ///< Always a box or a circle, in a world that does not wrap.
  bool grips : 1 = false;
  bool onCells : 1 = false;
  bool touchesTiles : 1 = false;  ///< It has a rule for some.
  bool isPlaced : 1 = false;      ///< A member that a map has made.
  bool isTerrain : 1 = false;     ///< A map or a stand-in.
};

/// Animated objects whose counters lie side by side and go round together.
struct Reel {
  Range objects;
  std::uint32_t firstTick = 0;
  std::uint32_t period = 0;
};

struct LiveText {
  std::uint32_t part = 0;
  Range numbers;  ///< In `Model::textNumbers`, and in a world's.
};

/// One coordinate of a part that is placed by the size of a live text.
struct Placement {
  std::uint32_t part = 0;
  Axis axis = xAxis;
  Formula place;
};

/// Objects that the broad phase need not tell apart.
struct Crowd {
  IdSet members;
  /// Filed once, where its members start. A sleeper is in a fixed crowd as well as in one that moves.
  bool fixed = false;
  bool isBanded = false;
  std::vector<std::uint32_t> partners;  ///< The crowds that it may touch, perhaps itself.
};

/// The objects of some conducts, a word of flags at a time and in file order, so that those which are not
/// active cost nothing.
struct RollEntry {
  std::uint32_t word = 0;
  std::uint32_t inLine = 0;  ///< See `noteLines`.
  Bits bits = 0;
  Bits skippedIfIdle = 0;
  Bits watchMotion = 0;
};
using Roll = std::vector<RollEntry>;

/// Two crowds that may touch, the smaller first.
struct Join {
  std::uint32_t first = 0;
  std::uint32_t second = 0;
};

/// Two objects, `first` the earlier in object order.
struct Pair {
  ObjectId first = 0;
  ObjectId second = 0;
};

/// With where the flags of each are.
struct LonePair {
  Pair pair;
  std::uint32_t firstWord = 0, secondWord = 0;
  Bits firstBit = 0, secondBit = 0;
};

/// Where each array lies in a world's memory, in bytes. A full reset restores all from `flags` to `stack`.
struct MemoryMap {
  std::size_t keys = 0, pointers = 0, flags = 0, bodies = 0, motors = 0, variables = 0, numbers = 0,
              homes = 0, ticks = 0, links = 0, lives = 0, counters = 0, ties = 0, courses = 0, tallies = 0,
              mazes = 0, outlooks = 0, vacancies = 0, sheets = 0, holds = 0, lifts = 0, stack = 0,
              lasting = 0, goneList = 0, goneBits = 0, size = 0;
};

/// All of a game that a frame reads and nothing changes. Every name in it has become an index.
struct Model {
  Vec2 window;
  Vec2 world;
  Wrap wrap;
  Color background;
  double framesPerSecond = 60;
  bool usesSeed = false;
  bool usesPointer = false;

  std::vector<Family> families;  ///< In file order.
  std::vector<Part> parts;       ///< In file order.
  std::vector<Object> objects;
  std::vector<ObjectId> byRank;  ///< All but the stand-ins, which have the last ids.
  ObjectId firstStandIn = 0;
  std::vector<Look> looks;
  std::vector<Initial> initials;  ///< The globals, then each family's variables.
  std::uint32_t globalCount = 0;
  std::uint32_t variableCount = 0;
  std::uint32_t movableCount = 0;
  std::uint32_t tickCount = 0;
  std::uint32_t homeCount = 0;
  std::uint32_t lifeCount = 0;
  std::uint32_t linkCount = 0;
  std::uint32_t counterCount = 0;  ///< The states' counters come first.
  std::uint32_t stateCounterCount = 0;
  std::uint32_t tieCount = 0;
  std::uint32_t courseCount = 0;
  std::uint32_t soundCount = 0;
  std::uint32_t lastingRoom = 0;
  std::size_t noteRoom = 0;
  std::vector<ObjectId> globalLinks;  ///< Whom each holds at the start.
  std::vector<std::uint32_t> kept;    ///< Variables.
  std::vector<Redraw> redraws;
  Range globalRedraws;
  std::vector<Range> holdsOfMotor;  ///< Each motor's room in a world's holds.

  Program program;
  std::vector<Formula> formulas;
  std::vector<Command> commands;
  std::vector<Placing> placings;
  std::vector<Selector> selectors;
  std::vector<Action> actions;
  std::vector<ActionSet> actionSets;
  std::vector<KeyRule> keyRules;
  std::vector<EdgeRule> edgeRules;
  std::vector<ObjectRule> objectRules;
  std::vector<State> states;
  std::vector<Control> keys;              ///< Those that any state binds.
  std::array<std::uint8_t, 256> keyOf{};  ///< By control: its place in `keys`, or past their end.
  std::vector<Seat> seats;
  std::array<std::uint8_t, 256> seatOfControl{};  ///< From 1; 0 if no seat has it.
  std::vector<std::uint32_t> drivers;             ///< The conducts of seats and minds.
  std::vector<Seeking> seekings;
  std::vector<Whom> swapPartners;
  std::vector<ObjectId> holders;
  std::vector<IdSet> counted;
  std::vector<std::vector<std::uint32_t>> watched;  ///< Lists of variables.

  std::vector<Conduct> conducts;  ///< In file order.
  Roll timed, conditioned, gated;
  IdSet tied;
  std::vector<std::uint32_t> tieOfMovable;
  std::vector<std::uint32_t> arriving;  ///< The conducts that have an `<arrives>`.
  bool gatesWatchMotion = false;        ///< Those of any object or map.
  bool mapsWatchMotion = false;
  bool conditionsWatchMotion = false;  ///< Those of any object or state.
  Whom solids;                         ///< What any `<stick />` answers to.

  std::vector<Map> maps;
  std::vector<TileClass> tileClasses;
  std::vector<TileManner> tileManners;
  std::uint32_t tileCount = 0;
  std::uint32_t mazeWordCount = 0;
  bool tilesCanGo = false;
  std::uint32_t goneListRoom = 0;
  std::vector<Camera> cameras;
  std::vector<Steer> steers;
  bool findsRoutes = false;
  bool solidsMove = false;
  bool travelsInRuns = false;  ///< Many that lie side by side are likely to be active.
  bool hasWorldRules = false;  ///< Any of the sets below, or a map.
  IdSet steered;               ///< Freely; those on cells steer as they turn.
  IdSet onCells, tileTouchers, wrapped;
  IdSet standers;       ///< Boxes that may fall, and have a floor rule.
  IdSet walkers;        ///< Those that grip, if there are slopes.
  IdSet bracedAtEdges;  ///< Those with a mass that stick at an edge.

  IdSet travellers;  ///< Those that can ever have a velocity.
  IdSet motored, driven, piloted, stickers;
  std::vector<IdSet::Word> edged, stuckAtEdges;
  std::vector<Reel> reels;
  IdSet animatedApart;  ///< Those whose animation changes with their mode, or plays once.
  std::vector<LiveText> texts;
  std::vector<Formula> textNumbers;
  std::vector<Placement> placements;  ///< Each after those that it reads.
  bool textsWatchMotion = false;

  std::vector<Crowd> crowds;
  IdSet banded;  ///< The members of the crowds that are. None are in a game with very many that can move.
  std::vector<Join> joins;
  std::vector<LonePair> lonePairs;                        ///< In place of the joins of the smallest crowds.
  std::vector<std::vector<std::uint32_t>> crowdsOfClass;  ///< Filled for the classes that an `unless` names.

  MemoryMap memory;
  std::shared_ptr<const Plans> plans;

  std::vector<std::uint32_t> siteOffsets;     ///< Where in the file each thing that can fault stands.
  std::vector<std::uint32_t> listOffsets{0};  ///< And each list of commands; the first stands for no list.
  std::function<Diagnostic(Severity, std::uint32_t offset, std::string message)> diagnose;
  std::shared_ptr<const Cast> cast;  ///< The names, which a frame never reads.

  Pair pairOf(ObjectId a, ObjectId b) const {
    return objects[a].rank < objects[b].rank ? Pair{a, b} : Pair{b, a};
  }
  const Family& familyOf(ObjectId id) const { return families[objects[id].family]; }
  const Part& partOf(ObjectId id) const { return parts[objects[id].part]; }
  const Conduct* conductOf(ObjectId id) const {
    return objects[id].life == none ? nullptr : &conducts[familyOf(id).conduct];
  }
  /// A mind holds each of a body's action sets by a key of its own, past the real ones.
  std::uint8_t mindKeyOf(ObjectId body, std::uint32_t set) const {
    return static_cast<std::uint8_t>(firstMindKey + set - conductOf(body)->firstActionSet);
  }
  ObjectId objectCount() const { return static_cast<ObjectId>(objects.size()); }
  std::uint32_t cellOf(ObjectId id) const { return id - partOf(id).objects.first; }
  std::span<const ObjectRule> rulesOf(ObjectId id) const { return familyOf(id).objectRules.of(objectRules); }
  /// The first of `self`'s rules that answers to `other`, or null.
  const ObjectRule* ruleFor(ObjectId self, ObjectId other) const {
    const std::uint32_t otherClass = familyOf(other).classId;
    for (const ObjectRule& rule : rulesOf(self)) {
      if (rule.filter.matches(other, otherClass)) return &rule;
    }
    return nullptr;
  }
  /// At which of its sides `self` has a `<stick />` for `other`, whatever the guards.
  unsigned sidesStuckTo(ObjectId self, ObjectId other) const {
    if (!objects[self].sticks) return 0;
    const std::uint32_t otherClass = familyOf(other).classId;
    unsigned sides = 0;
    for (const ObjectRule& rule : rulesOf(self)) {
      sides |= rule.sticks && rule.filter.matches(other, otherClass) ? rule.sides : 0;
    }
    return sides;
  }
  bool isPixelPair(ObjectId a, ObjectId b) const { return objects[a].pixel || objects[b].pixel; }
  bool areInLockstep(ObjectId a, ObjectId b) const {
    return objects[a].lockstep && objects[a].family == objects[b].family;
  }

  bool isStandIn(ObjectId id) const { return id >= firstStandIn && id < objects.size(); }
  std::uint32_t classOfStandIn(ObjectId id) const { return (id - firstStandIn) / standInsForAClass; }
  const Map& mapOfStandIn(ObjectId id) const { return maps[tileClasses[classOfStandIn(id)].map]; }
  /// Of an object that touches tiles.
  TileManners mannersOf(ObjectId id) const {
    return {&tileManners[familyOf(id).firstTileManner], firstStandIn};
  }
  /// Where a list holds objects and tiles, tiles come after all ids and ranks.
  ObjectId idOfTile(std::uint32_t tile) const { return objectCount() + tile; }
  std::uint32_t tileOfId(ObjectId id) const { return id - objectCount(); }

  Range variablesOf(ObjectId id) const {
    const Family& family = familyOf(id);
    const std::uint32_t first = family.firstVariable + (id - family.objects.first) * family.variables.size();
    return {first, first + family.variables.size()};
  }
};

}  // namespace xge
