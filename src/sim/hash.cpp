#include "sim/gone_tiles.hpp"
#include "sim/hasher.hpp"
#include "sim/world_view.hpp"
#include "xge/world.hpp"

// Play scripts store hashes, so what goes in here is a stored format. Values go in by meaning, never by their
// place in memory, and whatever an object may lack goes in behind a tag, only when it is there.
namespace xge {
namespace {

enum class Tag : std::uint8_t {
  seed = 1,
  halted,
  key,
  acceleration,
  carry,
  hop,
  heading,
  hold,
  tick,
  number,
  home,
  draws,
  pointer,
  counter,
  link,
  mode,
  mirrored,
  arriving,
  tie,
  grip,
  lasting,
  drag,
  wish,
  waypoint,
  maze,
  goneTile,
  courseStart,
  mindKey
};

class WorldHasher {
public:
  explicit WorldHasher(const WorldView& world) : world_(world), model_(*world.model) {}

  std::uint64_t result() {
    if (model_.usesSeed) tagged(Tag::seed).word(world_.opening->seed);
    if (world_.header->halted) tagged(Tag::halted);
    hasher_.word(world_.stack().size());
    for (const std::uint32_t state : world_.stack()) hasher_.word(state);
    for (const std::uint8_t key : world_.keysDown()) tagged(Tag::key).text(nameOf(model_.keys[key]));
    if (world_.header->draws != 0) tagged(Tag::draws).word(world_.header->draws);
    if (model_.usesPointer) tagged(Tag::pointer).vector(world_.header->pointer);
    for (const Vec2 pointer : world_.pointers().first(model_.usesPointer ? model_.seats.size() : 0)) {
      hasher_.vector(pointer);
    }
    addVariables({0, model_.globalCount});
    addLinks({world_.links(), model_.globalLinks.size()});
    addCounters({world_.counters(), model_.stateCounterCount});
    for (const ObjectId id : model_.byRank) addObject(id);
    addLastingTouches();
    addMaps();
    return hasher_.result();
  }

private:
  /// A tag is a NaN, which no value of a world can be.
  Hasher& tagged(Tag tag) {
    hasher_.word(0xFFF8'0000'0000'0000U | static_cast<std::uint64_t>(tag));
    return hasher_;
  }

  void addVariables(Range variables) {
    for (std::uint32_t index = variables.first; index < variables.end; ++index) {
      hasher_.number(world_.variables[index]);
    }
  }

  void addLinks(std::span<const Link> links) {
    for (std::size_t place = 0; place < links.size(); ++place) {
      const ObjectId held = world_.linked(links[place]);
      if (held == none) continue;
      tagged(Tag::link).word(place);
      hasher_.word(model_.objects[held].rank);
    }
  }

  void addCounters(std::span<const std::uint32_t> counters) {
    for (std::size_t place = 0; place < counters.size(); ++place) {
      if (counters[place] != 0) tagged(Tag::counter).word(std::uint64_t{place} << 32U | counters[place]);
    }
  }

  /// A sum, since they are stored in the order of their ids and not in object order.
  void addLastingTouches() {
    std::uint64_t sum = 0;
    for (const LastingTouch touch : world_.lastingTouches()) {
      sum += hashWords(model_.objects[touch.self].rank,
                       touch.isAtEdge() ? touch.other : model_.objects[touch.other].rank, 0);
    }
    if (world_.header->lastingCount != 0) tagged(Tag::lasting).word(sum);
  }

  void addMaps() {
    for (const Map& map : model_.maps) {
      if (map.maze) tagged(Tag::maze).word(world_.mazeWords()[map.maze->firstWord]);
    }
    GoneTiles(world_).forEach([&](std::uint32_t tile) { tagged(Tag::goneTile).word(tile); });
  }

  void addLife(ObjectId id, const Conduct& conduct) {
    const Life& life = *world_.lifeOf(id);
    if (life.mode != 0) tagged(Tag::mode).word(life.mode);
    if (life.mirrored) tagged(Tag::mirrored);
    if (life.arriving) tagged(Tag::arriving);
    addLinks({world_.linksOf(conduct, id), conduct.links.size()});
    addCounters({world_.countersOf(conduct, id), conduct.counterCount});
    if (const Course* course = world_.courseOf(id)) {
      if (!isZero(course->wish)) tagged(Tag::wish).vector(course->wish);
      if (!isZero(course->start)) tagged(Tag::courseStart).vector(course->start);
      if (course->waypoint != 0) tagged(Tag::waypoint).number(course->waypoint);
    }
    const Tie* tie = world_.tieOf(id);
    if (tie == nullptr || world_.linked(tie->holder) == none) return;
    tagged(Tag::tie).word(model_.objects[tie->holder.object].rank);
    hasher_.vector(tie->offset);
  }

  void addObject(ObjectId id) {
    const std::uint64_t flags =
        (world_.inPlay(id) ? 1U : 0U) | (world_.collides(id) ? 2U : 0U) | (world_.grounded(id) ? 4U : 0U) |
        (world_.alive(id) && !world_.inPlay(id) ? 8U : 0U) | (world_.crushed(id) ? 16U : 0U);
    const Body& body = world_.body(id);
    hasher_.words(std::array{flags, Hasher::wordOf(body.position.x), Hasher::wordOf(body.position.y),
                             Hasher::wordOf(body.velocity.x), Hasher::wordOf(body.velocity.y)});
    addVariables(model_.variablesOf(id));
    if (const Motor* motor = world_.motorOf(id)) addMotor(id, *motor);
    const std::uint32_t* tick = world_.tickOf(id);
    if (tick != nullptr && *tick != 0) tagged(Tag::tick).word(*tick);
    if (model_.partOf(id).text != none) {
      for (const double number : world_.numbersOf(id)) tagged(Tag::number).number(number);
    }
    if (const Conduct* conduct = model_.conductOf(id)) addLife(id, *conduct);
    const Vec2* home = world_.homeOf(id);
    if (home != nullptr && *home != world_.body(id).position) tagged(Tag::home).vector(*home);
  }

  void addMotor(ObjectId id, const Motor& motor) {
    if (!isZero(motor.acceleration)) tagged(Tag::acceleration).vector(motor.acceleration);
    const Lift& lift = *world_.liftOf(id);
    if (!isZero(lift.carry)) tagged(Tag::carry).vector(lift.carry);
    if (lift.hopQueued) tagged(Tag::hop).vector(lift.hop);
    if (motor.heading != 0) tagged(Tag::heading).number(motor.heading);
    if (motor.drag != startingMotor(*world_.opening, id).drag) tagged(Tag::drag).number(motor.drag);
    for (const Hold& held : world_.holdsOf(id)) {
      if (isMindKey(held.key)) {
        tagged(Tag::mindKey)
            .word(model_.actionSets[model_.conductOf(id)->firstActionSet + held.key - firstMindKey].nameHash);
      } else {
        tagged(held.isGrip ? Tag::grip : Tag::hold).text(nameOf(model_.keys[held.key]));
      }
      hasher_.word(held.isGrip ? model_.actionSets[held.index].nameHash + held.channels
                               : static_cast<std::uint64_t>(std::countr_zero(held.channels)));
    }
  }

  const WorldView& world_;
  const Model& model_;
  Hasher hasher_;
};

}  // namespace

std::uint64_t World::hash() const {
  const WorldView view = WorldView::reading(*this);
  return WorldHasher(view).result();
}

}  // namespace xge
