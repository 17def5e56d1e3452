#include "sim/pools.hpp"

#include <algorithm>
#include <cmath>

#include "base/portable_math.hpp"
#include "sim/drivers.hpp"
#include "sim/lifecycle.hpp"
#include "sim/maps.hpp"

namespace xge {
namespace {

// Passing over a word of flags costs far less than testing a pair.
constexpr std::uint32_t wordsForATest = 16;

constexpr auto isAlive = [](const Flags& flags) { return flags.alive(); };

/// The first object of the range whose bit in `busy(flags)` is clear, other than `except`; or `none`. `full`
/// is what is known of its family for this meaning of busy.
template <typename Busy>
ObjectId firstFree(Frame& frame, Range pool, Busy busy, ObjectId except, ObjectId Frame::Fullness::*full) {
  if (pool.empty() || !frame.world.movable(pool.first)) return none;
  const Range family = frame.model.familyOf(pool.first).objects;
  ObjectId& fullUpTo = frame.fullnessOf(pool.first).*full;
  for (ObjectId from = std::max(pool.first, fullUpTo); from < pool.end; from = (wordOf(from) + 1) * 64) {
    const std::uint32_t word = wordOf(from);
    const Bits free = ~busy(frame.world.flags[word]);
    const Bits passedOver = frame.dying.word(word) | (word == wordOf(except) ? bitOf(except) : 0);
    for (Bits found = bitsFrom(from, pool.end) & free & ~passedOver; found != 0; found &= found - 1) {
      if (!isAway(frame.world, firstIn(word, found))) return firstIn(word, found);
      frame.countTests(1, {from, from});
    }
    if (from == std::max(family.first, fullUpTo) && (bitsFrom(from, family.end) & free) == 0) {
      fullUpTo = (word + 1) * 64;
    }
    frame.countTests(word % wordsForATest == 0 ? 1 : 0, {from, from});
  }
  return none;
}

/// Whether being alive is all that can keep one of the pools' objects from being chosen.
bool areAllAlike(const Frame& frame, const Selector& selector, std::span<const Range> pools, ObjectId self) {
  const auto isPlain = [&](Range pool) {
    if (pool.contains(self) && !frame.world.alive(self)) return false;
    for (ObjectId id = pool.first; id < pool.end; id = frame.model.familyOf(id).objects.end) {
      const Object& last = frame.model.objects[frame.model.familyOf(id).objects.end - 1];
      if (last.isTerrain || last.isPlaced || frame.model.objects[id].isPlaced) return false;
    }
    return true;
  };
  return selector.when.isConstant() && selector.when.constant != 0 && frame.dying.empty() &&
         std::ranges::all_of(pools, isPlain);
}

/// Draws one of those that are not alive, by counting the few that are.
ObjectId drawFree(const Reader& reader, std::span<const Range> pools, std::uint32_t site) {
  const WorldView& world = reader.world;
  const auto forEachAlive = [&](Range pool, auto visit) {
    forEachOccupiedWord(world, pool, [&](std::uint32_t word, Bits bits) {
      reader.senses.spend(1, site);
      visit(word, bits & world.flags[word].alive());
    });
  };
  const auto freeIn = [&](Range pool) {
    std::uint32_t free = pool.size();
    forEachAlive(pool, [&](std::uint32_t, Bits bits) { free -= countOf(bits); });
    return free;
  };
  std::uint32_t count = 0;
  for (const Range pool : pools) count += freeIn(pool);
  if (count == 0) return none;
  auto skipped = static_cast<std::uint32_t>(reader.draw() * count);
  for (; pools.size() > 1 && skipped >= freeIn(pools.front()); pools = pools.subspan(1)) {
    skipped -= freeIn(pools.front());
  }
  ObjectId chosen = pools.front().first + skipped;
  forEachAlive(pools.front(), [&](std::uint32_t word, Bits bits) {
    if (word < wordOf(chosen)) {
      chosen += countOf(bits);
    } else if (word == wordOf(chosen)) {
      forEachBit(word, bits, [&](ObjectId id) { chosen += id <= chosen ? 1 : 0; });
    }
  });
  return chosen;
}

/// The same as `firstFree`, among those that pass a test, of any number of pools.
ObjectId chooseFree(Frame& frame, const Command& command, const Selector& selector, const Reader& reader) {
  const Range own = command.target.runs.empty() ? reader.objectsOf(command.target) : Range{};
  const std::span<const Range> pools = frame.model.program.runsOf(command.target, own);
  const bool isRandom = selector.pick == Selector::Pick::random;
  if (isRandom && areAllAlike(frame, selector, pools, reader.self())) {
    return drawFree(reader, pools, command.site);
  }
  std::vector<ObjectId>& free = frame.notes;
  const std::size_t bottom = free.size();
  const auto wantsMore = [&] { return isRandom || free.size() == bottom; };
  // `Reader::forEach` would pass over vacant words, which is where the free ones are.
  for (const Range pool : pools) {
    for (ObjectId next = pool.first; next < pool.end && wantsMore(); next = (wordOf(next) + 1) * 64) {
      const std::uint32_t word = wordOf(next);
      reader.senses.spend(1, command.site);
      Bits left = bitsFrom(next, pool.end) & ~frame.world.flags[word].alive() & ~frame.dying.word(word);
      for (; left != 0 && wantsMore(); left &= left - 1) {
        const ObjectId id = firstIn(word, left);
        reader.senses.spend(1, command.site);
        if (id != reader.self() && !frame.model.objects[id].isTerrain && !isAway(frame.world, id) &&
            reader.withIt(id).holds(selector.when)) {
          free.push_back(id);
        }
      }
    }
  }
  const std::size_t count = free.size() - bottom;
  if (count == 0) return none;
  const double share = isRandom ? reader.draw() : 0;
  const ObjectId chosen = free[bottom + static_cast<std::size_t>(share * static_cast<double>(count))];
  free.resize(bottom);
  return chosen;
}

/// From now on it is a new object to whatever held a link to it.
void beginLife(Frame& frame, ObjectId id, ObjectId owner) {
  Life* life = frame.world.lifeOf(id);
  if (life == nullptr) return;
  const Conduct& conduct = *frame.model.conductOf(id);
  // It leaves while the links to it still hold, and then joins as a newcomer.
  if (conduct.bodyLink != none) leaveBody(frame, id);
  ++life->generation;
  if (!frame.model.drivers.empty()) restartDriving(frame, conduct, id);
  life->arriving = false;
  if (owner != none && conduct.ownerLink != none) {
    frame.world.linksOf(conduct, id)[conduct.ownerLink] = frame.world.linkTo(owner);
  }
}

/// Puts a shot or a fragment in play at its starting velocity, with its variables as they were.
void launch(Frame& frame, ObjectId id, ObjectId owner) {
  setPresence(frame, id, true, true);
  frame.paths.setVelocity(id, frame.world.start().bodies[id].velocity);
  if (frame.world.header->carriesOrHops()) frame.paths.setCarry(id, {});
  restart(frame, id);
  beginLife(frame, id, owner);
}

/// The last step of bringing an object in.
void runArrives(Frame& frame, ObjectId id, const Command& command, const Cause& cause) {
  const Conduct* conduct = frame.model.conductOf(id);
  if (conduct == nullptr) return;
  if (!conduct->arrives.empty() && frame.world.alive(id)) {
    const Nesting nesting(frame.depth, command.site);
    runCommands(frame, conduct->arrives, cause.passedTo(id));
  }
  if (conduct->firstCourse != none) startCourseHere(frame, id);
}

using Given = std::array<std::optional<double>, 2>;

Given workOut(const Reader& reader, const Coordinates& coordinates) {
  Given given;
  for (const Axis axis : {xAxis, yAxis}) {
    if (const auto& coordinate = coordinates[axis]) given[axis] = reader(*coordinate);
  }
  return given;
}

Vec2 filled(const Given& given, Vec2 otherwise) {
  return {given[xAxis].value_or(otherwise.x), given[yAxis].value_or(otherwise.y)};
}

}  // namespace

void fire(Frame& frame, const Command& command, const Cause& cause) {
  const WorldView& world = frame.world;
  const ObjectId shooter = cause.self();
  const Reader reader = frame.reader(cause.actors);
  const auto isFlying = [](const Flags& flags) { return flags.barred | (flags.inPlay & flags.collides); };
  const ObjectId shot =
      firstFree(frame, reader.objectsOf(command.target), isFlying, none, &Frame::Fullness::flyingUpTo);
  if (shot == none) return;
  const Vec2 top{reader.centre(shooter).x, reader.position(shooter).y};
  const Vec2 centre = reader.centre(shooter);
  launch(frame, shot, shooter);
  const Body& body = world.bodies[shot];
  if (frame.model.familyOf(shooter).hasHeading) {
    const Vec2 ahead = portable::headingVector(world.heading(shooter));
    const Vec2 size = world.body(shooter).size;
    placeAt(frame, shot, centre + ahead * (std::max(size.x, size.y) * 0.5) - body.size * 0.5);
    frame.paths.setVelocity(shot, frame.limited(ahead * lengthOf(body.velocity), shot));
  } else {
    placeAt(frame, shot, {top.x - body.size.x * 0.5, top.y});
  }
  runArrives(frame, shot, command, cause);
}

void releaseFrom(Frame& frame, const Command& command, const Cause& cause) {
  const Reader reader = frame.reader(cause.actors);
  Range pool = reader.objectsOf(command.target);
  auto left =
      static_cast<std::uint32_t>(std::clamp<double>(std::round(reader(command.amount)), 0, pool.size()));
  if (left == 0) return;
  const Vec2 centre = reader.centre(cause.self());
  for (; left > 0; --left) {
    const ObjectId id = firstFree(frame, pool, isAlive, cause.self(), &Frame::Fullness::aliveUpTo);
    if (id == none) return;
    pool.first = id + 1;
    launch(frame, id, none);
    placeAt(frame, id, centre - frame.world.bodies[id].size * 0.5);
    runArrives(frame, id, command, cause);
  }
}

void spawn(Frame& frame, const Command& command, const Cause& cause) {
  const WorldView& world = frame.world;
  const ObjectId caller = cause.self();
  const Reader reader = frame.reader(cause.actors);
  const Placing& placing = frame.model.placings[command.index];
  const ObjectId id =
      placing.selector != none
          ? chooseFree(frame, command, frame.model.selectors[placing.selector], reader)
          : firstFree(frame, reader.objectsOf(command.target), isAlive, caller, &Frame::Fullness::aliveUpTo);
  if (id == none) return;
  const Given position = workOut(reader, placing.position);
  const Given velocity = workOut(reader, placing.velocity);

  resetObject(frame, id);
  const Conduct& conduct = *frame.model.conductOf(id);
  const bool byDefault = frame.model.familyOf(id).startsColliding;
  setPresence(frame, id, true,
              conduct.modes.empty() ? byDefault : conduct.modes[0].collides.value_or(byDefault));
  beginLife(frame, id, caller);
  const Body& body = world.bodies[id];
  const ObjectId near = frame.model.drivers.empty() ? caller : embodied(world, caller);
  placeAt(frame, id,
          filled(position, near == none ? reader.position(id) : reader.centre(near) - body.size * 0.5));
  frame.paths.setVelocity(id, frame.limited(filled(velocity, body.velocity), id));
  runCommands(frame, command.body, cause.withIt(id));
  runArrives(frame, id, command, cause);
}

}  // namespace xge
