#include "sim/keys.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/actions.hpp"
#include "sim/commands.hpp"
#include "sim/drivers.hpp"

namespace xge {
namespace {

Cause causeOf(const Model& model, Cause::Kind kind, std::uint8_t key, std::uint32_t rule) {
  return {.kind = kind, .key = key, .keyRule = model.keyRules[rule].guard.isOpen() ? none : rule};
}

bool triggersByName(const Command& command) {
  return command.verb == Verb::trigger && command.target.who == Who::fixed;
}

/// The guards of a key's rules, and of the actions that they name, are all judged before any command runs.
void pressWithGuards(Frame& frame, std::uint8_t key, Range rules) {
  const Model& model = frame.model;
  for (const KeyRule& rule : rules.of(model.keyRules)) {
    frame.notes.push_back(frame.reader(none).passes(rule.guard) ? 1 : 0);
    if (frame.notes.back() == 0) continue;
    for (const Command& command : rule.commands.of(model.commands)) {
      if (!triggersByName(command)) continue;
      frame.notes.push_back(chooseAction(frame.reader(command.target.objects.first), command.index));
    }
  }
  std::size_t next = 0;
  for (std::uint32_t rule = rules.first; rule < rules.end; ++rule) {
    const CommandList& commands = model.keyRules[rule].commands;
    if (frame.notes[next++] == 0) {
      // What it would hold starts as soon as its guard lets it.
      runCommands(frame, commands, causeOf(model, Cause::Kind::resume, key, rule));
      continue;
    }
    const Cause cause = causeOf(model, Cause::Kind::key, key, rule);
    const auto runEach = [&] {
      for (const Command& command : commands.of(model.commands)) {
        if (triggersByName(command)) {
          runAction(frame, command, command.target.objects.first, command.index, frame.notes[next++], cause);
        } else {
          runCommand(frame, command, cause);
        }
      }
    };
    runAsList(
        frame, commands.number, [&] { return cause; }, runEach);
  }
  frame.notes.clear();
}

void pressKey(Frame& frame, std::uint8_t key) {
  const WorldView& world = frame.world;
  ++world.header->keysDown;
  world.keysDown().back() = key;
  const Binding& binding = world.state().bindings[key];
  if (binding.hasGuards) {
    pressWithGuards(frame, key, binding.rules);
  } else if (!binding.rules.empty()) {
    runCommands(frame, frame.model.keyRules[binding.rules.first].commands,
                {.kind = Cause::Kind::key, .key = key});
  }
  rebindKeys(frame);
}

void releaseKey(const WorldView& world, std::uint8_t key) {
  for (const ObjectId id : world.state().bindings[key].holders.of(world.model->holders)) {
    if (world.motors[world.model->objects[id].motor].holdCount == 0) continue;
    letGo(world, id, dropHolds(world, id, [key](const Hold& held) { return held.key == key; }));
  }
}

void resumeKey(Frame& frame, std::uint8_t key) {
  const Binding& binding = frame.world.state().bindings[key];
  if (binding.holders.empty()) return;
  for (std::uint32_t rule = binding.rules.first; rule < binding.rules.end; ++rule) {
    runCommands(frame, frame.model.keyRules[rule].commands,
                causeOf(frame.model, Cause::Kind::resume, key, rule));
  }
}

void movePointer(const WorldView& world, const Input& input) {
  if (std::isnan(input.value)) return;
  const Axis axis = input.control == pointerX ? xAxis : yAxis;
  const double place = std::clamp(input.value, 0.0, world.model->window[axis]);
  if (input.seat <= 1) world.header->pointer[axis] = place;
  for (std::size_t seat = 0; seat < world.pointers().size(); ++seat) {
    if (input.seat == 0 || input.seat == seat + 1) world.pointers()[seat][axis] = place;
  }
  world.noteChange();
}

void setKey(Frame& frame, std::uint8_t key, bool isDown) {
  const auto down = frame.world.keysDown();
  const auto found = std::ranges::find(down, key);
  if (found == down.end()) {
    if (isDown) pressKey(frame, key);
  } else if (!isDown) {
    for (auto later = found + 1; later != down.end(); ++later) later[-1] = *later;
    --frame.world.header->keysDown;
    releaseKey(frame.world, key);
  }
}

/// A seat works its own keys, and those of the state that it is allowed. It may let go of any that it could
/// have pressed in another state.
[[gnu::noinline]] void setKeyFromSeat(Frame& frame, const Input& input, std::uint8_t key) {
  const Model& model = frame.model;
  const State& now = frame.world.state();
  const bool isDown = input.value != 0;
  if (input.seat > std::max<std::size_t>(model.seats.size(), 1)) return;
  const auto allows = [&](const State& state) {
    return (state.bindings[key].seats >> (input.seat - 1U) & 1U) != 0;
  };
  const std::uint8_t owner = model.seatOfControl[static_cast<std::size_t>(input.control)];
  if (owner != 0 && owner != input.seat) {
    // It can only tap another's key, as one that stayed down would go on to drive the other's body.
    if (!isDown || !allows(now) || now.shows(model.seats[owner - 1].object) ||
        std::ranges::count(frame.world.keysDown(), key) != 0) {
      return;
    }
    setKey(frame, key, true);
    return setKey(frame, key, false);
  }
  const bool isForLater = !isDown || (input.seat == 1 && now.bindings[key].rules.empty());
  if (owner != 0 || allows(now) || (isForLater && std::ranges::any_of(model.states, allows))) {
    setKey(frame, key, isDown);
  }
}

}  // namespace

void applyInputs(Frame& frame, std::span<const Input> inputs) {
  for (const Input& input : inputs) {
    if (isPointer(input.control)) movePointer(frame.world, input);
    const std::uint8_t key = frame.model.keyOf[static_cast<std::size_t>(input.control)];
    if (key >= frame.model.keys.size()) continue;
    if (input.seat == 0) {
      setKey(frame, key, input.value != 0);
    } else {
      setKeyFromSeat(frame, input, key);
    }
  }
}

void hold(Frame& frame, ObjectId id, const Hold& fresh) {
  const WorldView& world = frame.world;
  dropHolds(world, id, [&](const Hold& held) {
    return held.key == fresh.key && held.isGrip == fresh.isGrip &&
           (held.isGrip ? held.index == fresh.index && held.keyRule == fresh.keyRule
                        : held.channels == fresh.channels);
  });
  world.rouse(id);
  ++world.motorOf(id)->holdCount;
  world.holdsOf(id).back() = fresh;
}

void letGo(const WorldView& world, ObjectId id, unsigned dropped) {
  constexpr unsigned across = maskOf(Channel::moveLeft) | maskOf(Channel::moveRight);
  constexpr unsigned upDown = maskOf(Channel::moveUp) | maskOf(Channel::moveDown);
  if (world.model->objects[id].onCells) return;
  unsigned held = 0;
  for (const Hold& each : world.holdsOf(id)) held |= each.channels;
  const auto stop = [&](unsigned channels, double& speed) {
    if ((dropped & channels) != 0 && (held & channels) == 0 && std::exchange(speed, 0) != 0) {
      world.noteStirring(id);
    }
  };
  stop(across, world.bodies[id].velocity.x);
  stop(upDown, world.bodies[id].velocity.y);
}

bool isHeldBy(const WorldView& world, ObjectId id, std::uint8_t key) {
  return std::ranges::count(world.holdsOf(id), key, &Hold::key) != 0;
}

bool isKeyOfSeat(const Model& model, std::uint8_t key, std::uint32_t seat) {
  return model.seatOfControl[static_cast<std::size_t>(model.keys[key])] == seat + 1;
}

void resumeKeysOf(Frame& frame, std::uint32_t seat) {
  // All keys are about to be resumed, and there is no room to do it twice.
  if (frame.keysAreStale) return;
  for (const std::uint8_t key : frame.world.keysDown()) {
    if (isKeyOfSeat(frame.model, key, seat)) resumeKey(frame, key);
  }
}

void rebindKeys(Frame& frame) {
  if (!frame.keysAreStale) return;
  frame.keysAreStale = false;
  const WorldView& world = frame.world;
  // The old holds stay until the new ones are in, so that an axis which keeps a key is not let go.
  frame.model.piloted.forEach([&](ObjectId id) {
    for (Hold& held : world.holdsOf(id)) {
      // A mind holds on through a pause, but not in a state that plays its body without it.
      const ObjectId mind = isMindKey(held.key) ? driverOf(world, id) : none;
      if (mind == none || (world.active(id) && !world.active(mind))) held.key = noKey;
    }
  });
  for (const std::uint8_t key : world.keysDown()) resumeKey(frame, key);
  frame.model.piloted.forEach([&](ObjectId id) {
    letGo(world, id, dropHolds(world, id, [](const Hold& held) { return held.key == noKey; }));
  });
}

}  // namespace xge
