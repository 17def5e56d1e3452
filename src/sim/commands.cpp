#include "sim/commands.hpp"

#include <algorithm>

#include "sim/actions.hpp"
#include "sim/drivers.hpp"
#include "sim/keys.hpp"
#include "sim/lifecycle.hpp"
#include "sim/maps.hpp"
#include "sim/modes.hpp"
#include "sim/motion.hpp"
#include "sim/pools.hpp"
#include "sim/selection.hpp"
#include "sim/ties.hpp"
#include "sim/timers.hpp"
#include "sim/writes.hpp"

namespace xge {
namespace {

// Of work that a command does on the whole world, as much as testing a pair.
constexpr std::size_t bytesResetForATest = 128;
constexpr std::size_t objectsShownForATest = 256;

[[gnu::noinline]] void applyStateChange(Frame& frame, const Command& command) {
  const WorldView& world = frame.world;
  frame.senses.spend(frame.model.objects.size() / objectsShownForATest + frame.model.maps.size(),
                     command.site);
  if (command.verb == Verb::pop) {
    if (!world.popState()) return;
  } else {
    world.enterState(command.index, command.verb == Verb::goTo);
    rewindAfters(world.state().timers, world.counters(), none);
  }
  frame.keysAreStale = true;
  frame.recall.forget();
  if (!frame.model.maps.empty()) judgeMaps(frame);
}

[[gnu::noinline]] void play(Frame& frame, std::uint32_t sound) {
  if (std::ranges::find(frame.sounds, sound) == frame.sounds.end()) frame.sounds.push_back(sound);
}

/// The commands that act on each object of their target.
[[gnu::noinline]] void runOnEach(Frame& frame, const Command& command, const Cause& cause) {
  const Range objects = frame.reader(cause.actors).objectsOf(command.target);
  if (objects.empty()) return;
  if (frame.model.objects[objects.first].isTerrain) return runOnTerrain(frame, command, objects.first);
  frame.countCommands(objects.size() - 1, command);
  for (ObjectId id = objects.first; id < objects.end; ++id) {
    if (command.verb != Verb::resetObjects && isAway(frame.world, id) && objects.size() > 1) continue;
    switch (command.verb) {
      case Verb::resetObjects: resetObject(frame, id); break;
      case Verb::die: die(frame, id); break;
      case Verb::stop: stop(frame, id); break;
      case Verb::reverse: reverse(frame, id); break;
      case Verb::become: become(frame, id, command, cause.actors); break;
      case Verb::attach: attach(frame, id, command, cause); break;
      default: detach(frame, id);
    }
  }
  if (!frame.dying.empty()) runDeaths(frame, cause);
}

/// All but writes.
[[gnu::noinline]] void dispatch(Frame& frame, const Command& command, const Cause& cause) {
  switch (command.verb) {
    case Verb::play: return play(frame, command.index);
    case Verb::push:
    case Verb::goTo:
    case Verb::pop:
      if (cause.kind < Cause::Kind::routine) return applyStateChange(frame, command);
      frame.stateChange = &command;
      return;
    case Verb::resetGame:
      frame.senses.spend(frame.model.memory.stack / bytesResetForATest + frame.model.lifeCount, command.site);
      return resetGame(frame);
    case Verb::resetObjects:
    case Verb::die:
    case Verb::stop:
    case Verb::reverse:
    case Verb::become:
    case Verb::attach:
    case Verb::detach: return runOnEach(frame, command, cause);
    case Verb::with: return runWith(frame, command, cause);
    case Verb::fire: return fire(frame, command, cause);
    case Verb::release: return releaseFrom(frame, command, cause);
    case Verb::spawn: return spawn(frame, command, cause);
    case Verb::trigger: return trigger(frame, command, cause);
    case Verb::press:
    case Verb::holdAction:
    case Verb::seek:
    case Verb::swap: return runDriving(frame, command, cause);
    default:
      if (frame.world.movable(cause.self())) runMotion(frame, command, cause);
  }
}

[[gnu::noinline]] void runEach(Frame& frame, std::span<const Command> commands, const Cause& cause) {
  const Reader reader = frame.reader(cause.actors);
  for (const Command& command : commands) {
    frame.countCommands(1, command);
    command.verb <= Verb::set ? runWrite(frame, command, reader) : dispatch(frame, command, cause);
  }
}

[[gnu::noinline]] void resume(Frame& frame, std::span<const Command> commands, const Cause& cause) {
  for (const Command& command : commands) {
    const bool mayHold = command.verb == Verb::hold || command.verb == Verb::trigger ||
                         command.verb == Verb::with || command.verb == Verb::press;
    if (mayHold) runCommand(frame, command, cause);
  }
}

[[gnu::noinline]] void runBeforeWitness(Frame& frame, const CommandList& commands, const Cause& cause) {
  frame.witness->enter(frame, commands.number, cause);
  for (const Command& command : commands.of(frame.model.commands)) runCommand(frame, command, cause);
  frame.witness->leave();
}

}  // namespace

void runCommand(Frame& frame, const Command& command, const Cause& cause) {
  if (frame.witness == nullptr || cause.kind == Cause::Kind::resume) {
    return runEach(frame, {&command, 1}, cause);
  }
  frame.witness->beforeCommand(frame, command, cause);
  runEach(frame, {&command, 1}, cause);
  frame.witness->afterCommand(frame);
}

void runCommands(Frame& frame, const CommandList& commands, const Cause& cause) {
  if (cause.kind == Cause::Kind::resume) [[unlikely]] {
    return resume(frame, commands.of(frame.model.commands), cause);
  }
  frame.listsRun[commands.number] = 1;
  if (frame.witness != nullptr) [[unlikely]] {
    return runBeforeWitness(frame, commands, cause);
  }
  runEach(frame, commands.of(frame.model.commands), cause);
}

void changeState(Frame& frame) {
  if (frame.stateChange != nullptr) applyStateChange(frame, *frame.stateChange);
  frame.stateChange = nullptr;
  rebindKeys(frame);
}

}  // namespace xge
