#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/duo.hpp"
#include "base/headings.hpp"
#include "base/limits.hpp"
#include "base/portable_math.hpp"
#include "sim/memory.hpp"
#include "sim/model.hpp"
#include "sim/opening.hpp"
#include "xge/world.hpp"

namespace xge {

constexpr double withinLimits(double value) {
  return std::clamp(value, -limits::coordinate, limits::coordinate);
}
constexpr Vec2 withinLimits(Vec2 value) { return {withinLimits(value.x), withinLimits(value.y)}; }

inline bool isWithinLimits(double value) { return std::abs(value) <= limits::coordinate; }
inline bool isWithinLimits(Vec2 value) { return isWithinLimits(value.x) && isWithinLimits(value.y); }

/// Neither number is NaN.
inline bool isWithinLimits(Duo value) { return !onEitherAxis(absOf(value) > limits::coordinate); }

/// A drag stays below 1.
constexpr double withinDrag(double value) { return std::clamp(value, 0.0, 1 - 0x1p-53); }

inline bool isPast(Side edge, const Body& body, Vec2 world) {
  const Axis axis = axisOf(edge);
  return signOf(edge) < 0 ? body.position[axis] < 0 : body.position[axis] > world[axis] - body.size[axis];
}

inline bool isPastAnEdge(const Body& body, Vec2 world) {
  return body.position.x < 0 || body.position.y < 0 || world.x - body.size.x < body.position.x ||
         world.y - body.size.y < body.position.y;
}

inline double nearestPixel(double place) { return std::floor(place + 0.5); }

/// One tile that has a class.
struct Tile {
  Body body;
  std::uint32_t number = 0;
  std::uint32_t look = 0;
  ObjectId standIn = none;  ///< The first of its class's.
};

/// A world's memory as typed arrays. Like a span, a constant view still lets its world be changed.
class WorldView {
public:
  WorldView() = default;
  WorldView(const Opening& itsOpening, std::byte* itsMemory)
      : opening(&itsOpening),
        model(itsOpening.model.get()),
        memory(itsMemory),
        header(at<Header>(0)),
        flags(at<Flags>(model->memory.flags)),
        bodies(at<Body>(model->memory.bodies)),
        motors(at<Motor>(model->memory.motors)),
        variables(at<double>(model->memory.variables)),
        outlooks(at<Outlook>(model->memory.outlooks)),
        scenery_(itsOpening.scenery->bodies.data()),
        movableCount_(model->movableCount) {}
  explicit WorldView(World& world) : WorldView(*world.opening_, world.memory_.data()) {}

  /// Whether a view made of that world now would be the same as this one.
  bool isOf(const World& world) const {
    const Opening* its = world.opening_.get();
    return memory == world.memory_.data() && opening == its && model == its->model.get() &&
           scenery_ == its->scenery->bodies.data();
  }

  /// Asks for the first bytes of a world's memory, and its opening, ahead of their use. Unless it is inlined,
  /// g++ finds that it has no effect and drops the call.
  [[gnu::always_inline]] static void prefetch(const World& world, std::size_t bytes) {
    constexpr std::size_t line = 64;
    __builtin_prefetch(&world.opening_->model);
    __builtin_prefetch(&world.opening_->scenery);
#pragma GCC unroll 8
    for (std::size_t offset = 0; offset < bytes; offset += line) {
      __builtin_prefetch(world.memory_.data() + offset);
    }
  }

  /// For callers that only read.
  static WorldView reading(const World& world) { return reading(*world.opening_, world.memory_); }
  /// The world as it started.
  WorldView start() const { return reading(*opening, opening->memory); }

  const Opening* opening = nullptr;
  const Model* model = nullptr;
  std::byte* memory = nullptr;
  Header* header = nullptr;
  Flags* flags = nullptr;
  Body* bodies = nullptr;
  Motor* motors = nullptr;
  double* variables = nullptr;
  Outlook* outlooks = nullptr;
  /// What the stand-ins stand for just now. It is the view's own, and leaves no trace in the world.
  mutable std::array<Tile, standInsForAClass> tilesInView;

  /// Places in `Model::keys`, in the order of their presses.
  std::span<std::uint8_t> keysDown() const {
    return {at<std::uint8_t>(model->memory.keys), header->keysDown};
  }
  std::span<Vec2> pointers() const { return {at<Vec2>(model->memory.pointers), model->seats.size()}; }
  std::span<std::uint32_t> stack() const { return {at<std::uint32_t>(model->memory.stack), header->depth}; }
  /// What each live text shows.
  double* numbers() const { return at<double>(model->memory.numbers); }
  std::uint32_t* ticks() const { return at<std::uint32_t>(model->memory.ticks); }
  /// All of it, for those who have worked out where a number lies.
  const double* slots() const { return at<double>(0); }
  /// One for each word of `Model::banded`.
  Sheet* sheets() const { return at<Sheet>(model->memory.sheets); }
  /// A bit for each word of flags that is known to have nothing alive. Clearing one changes no result.
  Bits* vacancies() const { return at<Bits>(model->memory.vacancies); }
  bool marksVacancies() const { return movableCount_ >= fewestInLine * 64; }
  Link* links() const { return at<Link>(model->memory.links); }
  Life* lives() const { return at<Life>(model->memory.lives); }
  std::uint32_t* counters() const { return at<std::uint32_t>(model->memory.counters); }
  /// In order.
  std::span<LastingTouch> lastingTouches() const {
    return {at<LastingTouch>(model->memory.lasting), header->lastingCount};
  }
  Bits* mazeWords() const { return at<Bits>(model->memory.mazes); }
  std::uint32_t* goneList() const { return at<std::uint32_t>(model->memory.goneList); }
  Bits* goneBits() const { return at<Bits>(model->memory.goneBits); }
  Tally& tallyOf(ObjectId standIn) const {
    return at<Tally>(model->memory.tallies)[model->classOfStandIn(standIn)];
  }
  const Tile& tileOf(ObjectId standIn) const {
    return tilesInView[(standIn - model->firstStandIn) % standInsForAClass];
  }
  const State& state() const { return model->states[header->state]; }

  bool movable(ObjectId id) const { return id < movableCount_; }
  bool inPlay(ObjectId id) const { return (flags[wordOf(id)].inPlay & bitOf(id)) != 0; }
  bool alive(ObjectId id) const { return (flags[wordOf(id)].alive() & bitOf(id)) != 0; }
  bool collides(ObjectId id) const { return (flags[wordOf(id)].collides & bitOf(id)) != 0; }
  bool grounded(ObjectId id) const { return (flags[wordOf(id)].grounded & bitOf(id)) != 0; }
  bool crushed(ObjectId id) const { return (flags[wordOf(id)].crushed & bitOf(id)) != 0; }
  bool active(ObjectId id) const { return (flags[wordOf(id)].active() & bitOf(id)) != 0; }
  /// Active, with collisions on.
  bool tangible(ObjectId id) const { return (flags[wordOf(id)].tangible() & bitOf(id)) != 0; }
  bool stirring(ObjectId id) const { return (flags[wordOf(id)].stirring() & bitOf(id)) != 0; }

  const Body& body(ObjectId id) const {
    if (movable(id)) return bodies[id];
    return id < model->firstStandIn ? scenery_[id - movableCount_] : tileOf(id).body;
  }
  /// The same, for one that is no stand-in.
  const Body& placedBody(ObjectId id) const {
    return movable(id) ? bodies[id] : scenery_[id - movableCount_];
  }
  Motor* motorOf(ObjectId id) const {
    const std::uint32_t motor = model->objects[id].motor;
    return motor == none ? nullptr : motors + motor;
  }
  Lift* liftOf(ObjectId id) const {
    const std::uint32_t motor = model->objects[id].motor;
    return motor == none ? nullptr : at<Lift>(model->memory.lifts) + motor;
  }
  /// Of an object that has a motor.
  std::span<Hold> holdsOf(ObjectId id) const {
    const std::uint32_t motor = model->objects[id].motor;
    return {at<Hold>(model->memory.holds) + model->holdsOfMotor[motor].first, motors[motor].holdCount};
  }
  /// Null unless a text's size, or a map, places the object.
  Vec2* homeOf(ObjectId id) const {
    const std::uint32_t first = model->partOf(id).firstHome;
    return first == none ? nullptr : at<Vec2>(model->memory.homes) + first + model->cellOf(id);
  }
  /// Where a movable object starts.
  Vec2 originOf(ObjectId id) const {
    const Vec2* home = homeOf(id);
    return home != nullptr ? *home : start().bodies[id].position;
  }
  /// Null unless the object is animated.
  std::uint32_t* tickOf(ObjectId id) const {
    const std::uint32_t first = model->partOf(id).firstTick;
    return first == none ? nullptr : ticks() + first + model->cellOf(id);
  }

  /// Null unless the object's family has a conduct.
  Life* lifeOf(ObjectId id) const {
    const std::uint32_t life = model->objects[id].life;
    return life == none ? nullptr : lives() + life;
  }
  /// `none` unless the object is a seat.
  std::uint32_t seatOf(ObjectId id) const {
    return lifeOf(id) == nullptr ? none : model->conductOf(id)->seat;
  }
  Tie* ties() const { return at<Tie>(model->memory.ties); }
  /// Null unless something may attach the object.
  Tie* tieOf(ObjectId id) const {
    if (!model->objects[id].tied) return nullptr;
    return ties() + model->tieOfMovable[id];
  }
  Course* courses() const { return at<Course>(model->memory.courses); }
  /// Null unless the object steers or has a cell.
  Course* courseOf(ObjectId id) const {
    const Conduct* conduct = model->conductOf(id);
    if (conduct == nullptr || conduct->firstCourse == none) return nullptr;
    return courses() + conduct->firstCourse + (id - conduct->objects.first);
  }
  Vec2 courseStartOf(ObjectId id) const { return originOf(id) + courseOf(id)->start; }
  std::uint32_t* countersOf(const Conduct& conduct, ObjectId id) const {
    return counters() + conduct.firstCounter + std::size_t{id - conduct.objects.first} * conduct.counterCount;
  }
  Link* linksOf(const Conduct& conduct, ObjectId id) const {
    return links() + conduct.firstLink + (id - conduct.objects.first) * conduct.links.size();
  }
  std::span<double> numbersOf(ObjectId id) const {
    const Range range = model->texts[model->partOf(id).text].numbers;
    return {numbers() + range.first, range.size()};
  }

  /// Both take `none`.
  Link linkTo(ObjectId id) const {
    return {id, id == none || lifeOf(id) == nullptr ? 0 : lifeOf(id)->generation};
  }
  ObjectId linked(Link link) const {
    return linkTo(link.object).generation == link.generation ? link.object : none;
  }

  /// Calls `visit(id)` for each of the objects that is active when its turn comes.
  template <typename Visit>
  void forEachActive(Range objects, Visit&& visit) const {
    forEachWord(objects, [&](std::uint32_t word, Bits bits) {
      for (Bits left = 0; (left = bits & flags[word].active()) != 0;) {
        bits &= ~(left ^ (left - 1));
        visit(firstIn(word, left));
      }
    });
  }

  /// Velocity plus carry.
  Vec2 pace(ObjectId id) const {
    if (!movable(id)) return {};
    const Lift* lift = header->carriesOrHops() ? liftOf(id) : nullptr;
    return lift == nullptr ? bodies[id].velocity : bodies[id].velocity + lift->carry;
  }
  double heading(ObjectId id) const { return motorOf(id) == nullptr ? 0 : motorOf(id)->heading; }
  int wholeDegrees(ObjectId id) const { return static_cast<int>(portable::round(heading(id))) % 360; }
  bool mirrored(ObjectId id) const { return lifeOf(id) != nullptr && lifeOf(id)->mirrored; }
  const Look& lookOf(ObjectId id) const {
    if (!model->objects[id].changesLook) return model->looks[model->partOf(id).look];
    return model->looks[id < model->firstStandIn ? lifeOf(id)->look : tileOf(id).look];
  }
  bool isRound(ObjectId id) const {
    return model->objects[id].changesLook ? lookOf(id).round : model->objects[id].round;
  }
  /// The picture that is showing, of an object that is neither a rectangle nor a live text.
  const Art& artOf(ObjectId id) const { return artOf(id, lookOf(id)); }
  const Art& artOf(ObjectId id, const Look& look) const {
    const auto& arts = !look.mirroredArts.empty() && mirrored(id) ? look.mirroredArts : look.arts;
    return *arts[look.framesPerPicture == 0 ? 0 : *tickOf(id) / look.framesPerPicture];
  }

  /// Says that something which a condition, a text or a `<while>` may read has changed.
  void noteChange() const { header->conditionsStale = header->textsStale = header->gatesStale = true; }

  void noteChange(unsigned watchers) const {
    header->conditionsStale |= (watchers & byConditions) != 0;
    header->textsStale |= (watchers & byTexts) != 0;
    header->gatesStale |= (watchers & byGates) != 0;
  }

  void rouse(ObjectId id) const { flags[wordOf(id)].idle &= ~bitOf(id); }
  void wake(ObjectId id) const { flags[wordOf(id)].awake |= bitOf(id); }
  /// Says that the object has moved, or changed its pace or size, in a way that the forecast, or a tie, has
  /// not followed.
  void noteStirring(ObjectId id) const {
    flags[wordOf(id)].steady &= ~bitOf(id);
    const Object& object = model->objects[id];
    if (object.tied || object.holds) header->tiesStale = true;
  }

  /// For after bodies have been changed wholesale.
  void dropForecast() const {
    for (Flags& word : std::span(flags, wordsFor(model->objectCount()))) word.steady = 0;
  }

  /// Call when an object may have come alive.
  void occupy(ObjectId id) const {
    if (marksVacancies()) vacancies()[wordOf(wordOf(id))] &= ~bitOf(wordOf(id));
  }

  void setPresence(ObjectId id, bool isInPlay, bool isColliding) const {
    occupy(id);
    Flags& word = flags[wordOf(id)];
    word.inPlay = (word.inPlay & ~bitOf(id)) | (isInPlay ? bitOf(id) : 0);
    word.collides = (word.collides & ~bitOf(id)) | (isColliding ? bitOf(id) : 0);
    word.grounded &= ~bitOf(id);
    word.crushed &= ~bitOf(id);
    word.barred &= ~bitOf(id);
    noteChange(model->familyOf(id).presenceWatchers);
  }

  /// Brings a living object that was barred into play, or the other way round.
  void toggleBarred(ObjectId id) const;

  /// Call when an object that has modes has been given another.
  void judgeIdle(ObjectId id) const;

  /// Pushes a state, or puts it in place of the top one.
  void enterState(std::uint32_t index, bool replaces = false) const;
  /// False if only the first state is left.
  bool popState() const;
  /// Works out again which objects are shown, as is needed when a map has come into play or left it.
  void showTopState() const;

private:
  static WorldView reading(const Opening& opening, const std::vector<std::byte>& bytes) {
    return {opening, const_cast<std::byte*>(bytes.data())};  // NOLINT(*-const-cast)
  }
  template <typename Value>
  Value* at(std::size_t offset) const {
    return reinterpret_cast<Value*>(memory + offset);  // NOLINT(*-reinterpret-cast)
  }

  const Body* scenery_ = nullptr;
  ObjectId movableCount_ = 0;
};

}  // namespace xge
