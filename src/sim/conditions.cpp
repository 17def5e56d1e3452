#include "sim/conditions.hpp"

#include <algorithm>
#include <limits>

#include "sim/commands.hpp"
#include "sim/keys.hpp"
#include "sim/rolls.hpp"
#include "sim/sieve.hpp"

namespace xge {
namespace {

[[gnu::noinline]] int tilesInPlay(const WorldView& world, IdSet::Word word) {
  const Model& model = *world.model;
  std::uint32_t count = 0;
  if ((word.index + 1) * 64 <= model.firstStandIn) return 0;
  forEachBit(word.index, word.bits, [&](ObjectId id) {
    const bool isFirstOfClass = model.isStandIn(id) && (id - model.firstStandIn) % standInsForAClass == 0;
    if (isFirstOfClass && world.inPlay(model.mapOfStandIn(id).object)) count += world.tallyOf(id).left();
  });
  return static_cast<int>(count);
}

/// Many conditions may look at one large group, with no command between them.
template <typename WorkOut>
[[gnu::always_inline]] inline double recalled(Recall* recall, std::vector<Recall::Answer> Recall::*answers,
                                              const Condition& condition, std::size_t size, WorkOut workOut) {
  constexpr std::size_t few = 256;
  Recall::Answer* known = size > few && recall != nullptr ? &(recall->*answers)[condition.subjects] : nullptr;
  if (known != nullptr && known->epoch == recall->conditionsEpoch) return known->value;
  const double value = workOut();
  if (known != nullptr) *known = {recall->conditionsEpoch, value};
  return value;
}

[[gnu::noinline]] double shortfall(const Reader& reader, const Condition& condition, Recall* recall) {
  const WorldView& world = reader.world;
  if (condition.test == Condition::Test::guardAlone) return 0;
  const double threshold = reader(condition.threshold);
  if (condition.test == Condition::Test::remaining) {
    const IdSet& counted = world.model->counted[condition.subjects];
    const auto count = [&] {
      int remaining = 0;
      for (const auto& word : occupied(world, counted)) {
        remaining += static_cast<int>(countOf(word.bits & world.flags[word.index].inPlay));
        if (!world.model->maps.empty()) remaining += tilesInPlay(world, word);
      }
      return remaining;
    };
    return recalled(recall, &Recall::counts, condition, counted.size(), count) - threshold;
  }
  const bool isAtLeast = condition.test == Condition::Test::atLeast;
  const auto shortOf = [&](double value) { return isAtLeast ? threshold - value : value - threshold; };
  if (condition.subjects == none) return shortOf(reader(condition.own));
  const std::vector<std::uint32_t>& watched = world.model->watched[condition.subjects];
  const auto closest = [&] {
    const double sign = isAtLeast ? -1 : 1;
    double least = std::numeric_limits<double>::infinity();
    for (const std::uint32_t variable : watched) least = std::min(least, sign * world.variables[variable]);
    return sign * least;
  };
  return shortOf(
      recalled(recall, isAtLeast ? &Recall::highest : &Recall::lowest, condition, watched.size(), closest));
}

/// A `once` condition that does not hold is armed again. Its latch counts from `firstCounter`.
[[gnu::always_inline]] inline bool isDue(const Reader& reader, const Condition& condition,
                                         const std::uint32_t& firstCounter) {
  const bool holds =
      reader.holds(condition.guard.when) && (condition.test == Condition::Test::guardAlone ||
                                             shortfall(reader, condition, reader.senses.recall) <= 0);
  if (condition.latch == none) return holds;
  std::uint32_t& latch = reader.world.counters()[firstCounter + condition.latch];
  if (!holds) latch = 0;
  return holds && latch == 0;
}

[[gnu::noinline]] void runDue(Frame& frame, ObjectId id) {
  const Conduct& conduct = frame.plans.routines.conductOf(id);
  for (std::size_t due = 0, count = frame.notes.size(); due < count; ++due) {
    runCommands(frame, conduct.conditions[frame.notes[due]].commands,
                {.kind = Cause::Kind::routine, .actors = acting(id)});
  }
  frame.notes.clear();
  ++frame.recall.conditionsEpoch;
  frame.world.header->conditionsStale = true;
}

[[gnu::noinline]] void noteDue(Frame& frame, const Condition& condition, ObjectId id) {
  const Conduct& conduct = frame.plans.routines.conductOf(id);
  if (condition.latch != none) frame.world.countersOf(conduct, id)[condition.latch] = 1;
  frame.notes.push_back(static_cast<std::uint32_t>(&condition - conduct.conditions.data()));
}

/// Gives whether any ran.
[[gnu::always_inline]] inline bool runConditionsOf(Frame& frame, const Reader& reader,
                                                   const Routines::Station& station, const Life* lives) {
  const Routines::Routine& routine = frame.plans.routines.routineAt(station, lives);
  bool anyAreDue = false;
  const auto judge = [&](std::span<const Condition> conditions) {
    for (const Condition& condition : conditions) {
      if (!isDue(reader, condition, station.firstCounter)) continue;
      noteDue(frame, condition, reader.self());
      anyAreDue = true;
    }
  };
  judge(routine.conditions);
  judge(routine.moreConditions);
  if (anyAreDue) runDue(frame, reader.self());
  return anyAreDue;
}

/// Of some objects of one family, those for which one of these conditions may be due, or have to be armed.
Bits concernedBy(std::span<const Condition> conditions, const Reader& reader, std::uint32_t word, Bits bits) {
  const Routines& routines = reader.world.model->plans->routines;
  const std::uint32_t* const counters = reader.world.counters();
  Bits concerned = 0;
  for (const Condition& condition : conditions) {
    const auto [passing, allPass] = sift(condition.guard.when, reader, Who::self, word, bits & ~concerned);
    const Bits latched = thoseThat(condition.latch == none ? 0 : bits & ~concerned, [&](ObjectId place) {
      return counters[routines.stationOf(word * 64 + place).firstCounter + condition.latch] != 0;
    });
    concerned |=
        allPass && condition.test == Condition::Test::guardAlone ? passing ^ latched : passing | latched;
  }
  return concerned;
}

/// The same for all the conditions that they have in their modes.
[[gnu::noinline]] Bits concernedAmong(const Reader& reader, std::uint32_t word, Bits bits) {
  const Routines& routines = reader.world.model->plans->routines;
  const ObjectId first = firstIn(word, bits);
  const Conduct& conduct = routines.conductOf(first);
  const Life* const lives = reader.world.lives() + routines.stationOf(first).life;
  Bits concerned =
      concernedBy(std::span(conduct.conditions).first(conduct.ownConditions), reader, word, bits);
  if (conduct.conditions.size() == conduct.ownConditions) return concerned;
  for (bits &= ~concerned; bits != 0;) {
    const std::uint16_t mode = lives[firstIn(word, bits) - first].mode;
    const Bits alike =
        thoseThat(bits, [&](ObjectId place) { return lives[word * 64 + place - first].mode == mode; });
    concerned |= concernedBy(conduct.modes[mode].conditions.of(conduct.conditions), reader, word, alike);
    bits &= ~alike;
  }
  return concerned;
}

void runStateConditions(Frame& frame) {
  const Reader reader = frame.reader(none);
  std::uint32_t* const counters = frame.world.counters();
  const Condition* first = nullptr;
  ++frame.recall.conditionsEpoch;
  for (const Condition& condition : frame.world.state().conditions) {
    // Those that wait are looked at only to arm them again.
    if (first != nullptr && (condition.latch == none || counters[condition.latch] == 0)) continue;
    if (isDue(reader, condition, 0) && first == nullptr) first = &condition;
  }
  if (first == nullptr) return;
  if (first->latch != none) counters[first->latch] = 1;
  runCommands(frame, first->commands, {.kind = Cause::Kind::condition});
  rebindKeys(frame);
  frame.world.header->conditionsStale = true;
}

}  // namespace

double shortfallOf(const Reader& reader, const Condition& condition) {
  return shortfall(reader, condition, nullptr);
}

void runConditions(Frame& frame) {
  const WorldView& world = frame.world;
  bool& isStale = world.header->conditionsStale;
  const bool wasStale = isStale;
  isStale = false;
  ++frame.recall.conditionsEpoch;
  Reader reader = frame.reader(none);
  const Life* const lives = world.lives();
  const auto among = [&](const RollEntry& entry, const Flags& flags) {
    return busyAmong(entry, flags) & (wasStale || isStale ? entry.bits : entry.watchMotion);
  };
  // As `callRoll`, but those of one family are sifted before any is called.
  for (const RollEntry& entry : occupied(world, frame.model.conditioned)) {
    const Flags& flags = world.flags[entry.word];
    Bits unsifted = ~Bits{0};
    Bits worthSiftingAgain = 0;
    for (Bits left = entry.bits & among(entry, flags); left != 0;) {
      const ObjectId id = firstIn(entry.word, left);
      const Routines::Station& station = frame.plans.routines.stationOf(id);
      if (const Bits kin = station.siftedKin & left & unsifted;
          kin != 0 && areMoreThan<fewestSifted - 1>(kin)) {
        const Bits concerned = concernedAmong(reader, entry.word, kin);
        left ^= kin ^ concerned;
        unsifted &= ~station.siftedKin;
        worthSiftingAgain = areMoreThan<2>(concerned) ? 0 : station.siftedKin;
        continue;
      }
      reader.actors = acting(id);
      if (runConditionsOf(frame, reader, station, lives)) {
        // Its commands may have changed all that was known of the rest.
        left = entry.bits & afterFirstOf(left) & among(entry, flags);
        unsifted |= worthSiftingAgain;
      } else {
        left &= left - 1;
      }
    }
  }
  if (frame.stateChange != nullptr) changeState(frame);
  if (wasStale || isStale || world.state().watchesMotion) runStateConditions(frame);
}

}  // namespace xge
