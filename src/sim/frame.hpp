#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/limits.hpp"
#include "sim/chains.hpp"
#include "sim/clearings.hpp"
#include "sim/dying.hpp"
#include "sim/faults.hpp"
#include "sim/footing.hpp"
#include "sim/footpaths.hpp"
#include "sim/helm.hpp"
#include "sim/lasting_touches.hpp"
#include "sim/mask_cache.hpp"
#include "sim/maze.hpp"
#include "sim/paths.hpp"
#include "sim/plans.hpp"
#include "sim/reader.hpp"
#include "sim/routes.hpp"
#include "sim/rule_index.hpp"
#include "sim/witness.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// What the steps of a frame work on. Nothing that outlasts the frame has any effect on the next.
class Frame {
public:
  Frame(const Model& itsModel, Faults& itsFaults)
      : model(itsModel),
        plans(*itsModel.plans),
        faults(itsFaults),
        paths(world, itsModel),
        masks(itsModel),
        recall(itsModel),
        charts(itsModel),
        lineups(itsModel),
        chains(itsModel),
        ruleIndex(itsModel),
        senses{&paths, &itsFaults, &masks, &recall, &charts, &lineups, plans.termsAtRest.data()},
        lasting(itsModel),
        dying(itsModel),
        listsRun(itsModel.listOffsets.size()),
        stamps(itsModel.lifeCount),
        keptValues(itsModel.kept.size()),
        fullness(itsModel.families.size()),
        routes(itsModel),
        footpaths(itsModel),
        clearings(itsModel),
        mazeRoom(roomForMazes(itsModel)),
        footings_(itsModel.stickers.empty() && itsModel.onCells.empty() ? 0 : itsModel.holdsOfMotor.size()) {
    near.reserve(itsModel.stickers.empty() ? 0 : 4 * itsModel.objects.size());
    walls.reserve(itsModel.tileClasses.size());
    walkers.reserve(itsModel.walkers.size());
    mapsToReset.reserve(itsModel.maps.size());
    sounds.reserve(itsModel.soundCount);
    notes.reserve(itsModel.noteRoom);
  }
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() = default;

  const Model& model;
  const Plans& plans;
  Faults& faults;
  WorldView world;
  Paths paths;
  MaskCache masks;
  Recall recall;
  Charts charts;
  Lineups lineups;
  Chains chains;
  RuleIndex ruleIndex;
  Senses senses;
  LastingTouches lasting;
  Dying dying;
  std::vector<std::uint8_t> listsRun;
  Witness* witness = nullptr;
  std::vector<std::uint32_t> sounds;
  /// A stack of what was judged or selected before some commands began to run.
  std::vector<std::uint32_t> notes;

  /// In which round of timers an object last started afresh, and last entered a mode.
  struct Stamp {
    std::uint64_t restarted = 0;
    std::uint64_t entered = 0;
  };
  std::vector<Stamp> stamps;  ///< By life.
  std::uint64_t timerRound = 0;
  std::uint64_t lastStamped = 0;  ///< The round in which any object was.
  std::vector<double> keptValues;

  /// How far a family is known to have no free object, so that filling a pool does not search it over and
  /// over.
  struct Fullness {
    std::uint64_t epoch = 0;
    ObjectId aliveUpTo = 0;
    ObjectId flyingUpTo = 0;
  };
  std::vector<Fullness> fullness;   ///< By family.
  std::uint64_t fullnessEpoch = 0;  ///< What was known in an earlier one no longer holds.

  void stamp(ObjectId id, std::uint64_t Stamp::*when) {
    stamps[model.objects[id].life].*when = lastStamped = timerRound;
  }

  Fullness& fullnessOf(ObjectId id) {
    Fullness& known = fullness[model.objects[id].family];
    if (known.epoch != fullnessEpoch) known = {fullnessEpoch};
    return known;
  }
  /// Call when any objects may have come into play or left it unnoticed.
  void forgetPresence() {
    ++fullnessEpoch;
    recall.forget();
  }
  void noteFreed(ObjectId id) {
    Fullness& known = fullness[model.objects[id].family];
    if (known.epoch != fullnessEpoch) return;
    known.aliveUpTo = std::min(known.aliveUpTo, id);
    known.flyingUpTo = std::min(known.flyingUpTo, id);
  }

  Routes routes;
  Footpaths footpaths;
  Clearings clearings;
  std::vector<std::uint8_t> mazeRoom;
  std::vector<ObjectId> near;     ///< A stack of what searches for solids have found.
  std::vector<ObjectId> walls;    ///< The stand-ins that a way is being found round.
  std::vector<ObjectId> walkers;  ///< Those that ended the last frame on the ground.
  std::vector<std::uint32_t> mapsToReset;
  std::uint64_t move = 0;  ///< Goes up on every frame.

  /// Of an object that sticks, has a mass or has a cell.
  Footing& footingOf(ObjectId id) {
    Footing& footing = footings_[model.objects[id].motor];
    if (footing.move == move) return footing;
    const bool stands = footing.stoodIn == move;
    footing = {move, footing.stoodIn, footing.stoodOn};
    if (stands) {
      footing.backing[static_cast<std::size_t>(Side::bottom)].weight = unstoppable;
      footing.floor = outward(Side::top);
    }
    return footing;
  }
  /// The same without the cost of starting one, for any object. It may lack what `noteStanding` gives.
  const Footing& footingSoFar(ObjectId id) const {
    static constexpr Footing untouched;
    const std::uint32_t motor = model.objects[id].motor;
    return motor != none && footings_[motor].move == move ? footings_[motor] : untouched;
  }
  /// Says, before the object has a footing in this frame, that it is on flat ground which stands still.
  void noteStanding(ObjectId id, Vec2 stretch) {
    Footing& footing = footings_[model.objects[id].motor];
    footing.stoodIn = move;
    footing.stoodOn = stretch;
  }
  /// Whether it is sure to be on that ground still, having met nothing else.
  bool isStillStanding(ObjectId id) const {
    const Footing& footing = footings_[model.objects[id].motor];
    const double x = world.bodies[id].position.x;
    return footing.stoodIn == move && footing.move != move && x > footing.stoodOn.x && x < footing.stoodOn.y;
  }
  bool isStanding(ObjectId id) const { return footings_[model.objects[id].motor].stoodIn == move; }

  const Command* stateChange = nullptr;  ///< The last change of state that has to wait.
  bool keysAreStale = false;             ///< The state has changed since the keys were bound.
  bool holderDied = false;               ///< And what it held has not yet been let go.
  std::size_t commandsRun = 0;
  int depth = 0;  ///< Of commands that run others.
  Helm helm{*this};

  Reader reader(const Actors& actors) { return {world, senses, actors}; }
  Reader reader(ObjectId self) { return reader(acting(self)); }

  /// The same as asking a reader, but it makes one only for code.
  double valueOf(const Formula& formula, const Actors& actors) {
    return formula.code.empty() ? plainValueOf(world, formula) : reader(actors)(formula);
  }

  void countCommands(std::size_t count, const Command& command) {
    commandsRun += count;
    if (commandsRun > limits::commandsPerFrame) throw Halt{Fault::tooManyCommands, command.site};
  }

  void countTests(std::size_t count, Pair pair) {
    senses.tests += count;
    if (senses.tests > limits::testsPerFrame) throw Halt{Fault::tooManyTests, siteOf(pair)};
  }
  /// The rule to blame for a pair's touches or, failing that, its first object.
  std::uint32_t siteOf(Pair pair) const {
    if (pair.first == pair.second || pair.second >= model.objectCount()) {
      return model.familyOf(pair.first).site;
    }
    const ObjectRule* rule = model.ruleFor(pair.first, pair.second);
    if (rule == nullptr) rule = model.ruleFor(pair.second, pair.first);
    return rule != nullptr ? rule->site : model.familyOf(pair.first).site;
  }

  template <typename Value>
  Value limited(Value value, ObjectId id) {
    if (isWithinLimits(value)) [[likely]] {
      return value;
    }
    faults.note(Fault::clamped, model.familyOf(id).site);
    return withinLimits(value);
  }

private:
  std::vector<Footing> footings_;  ///< By motor.
};

}  // namespace xge
