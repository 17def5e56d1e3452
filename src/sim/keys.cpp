#include "sim/keys.hpp"

#include <algorithm>

#include "sim/commands.hpp"

namespace xge {
namespace {

constexpr std::uint8_t noKey = 255;

unsigned channelsOf(std::span<const Hold> holds) {
  unsigned channels = 0;
  for (const Hold& held : holds) channels |= maskOf(held.channel);
  return channels;
}

/// Drops the holds that `leaves` picks, and gives the channels that they were on.
template <typename Leaves>
unsigned dropHolds(const WorldView& world, ObjectId id, Leaves leaves) {
  const std::span<Hold> holds = world.holdsOf(id);
  unsigned dropped = 0;
  std::uint32_t kept = 0;
  for (const Hold held : holds) {
    if (leaves(held)) {
      dropped |= maskOf(held.channel);
    } else {
      holds[kept++] = held;
    }
  }
  world.motorOf(id)->holdCount = kept;
  return dropped;
}

/// Zeroes each axis that has just lost its last move.
void letGo(const WorldView& world, ObjectId id, unsigned dropped) {
  constexpr unsigned across = maskOf(Channel::moveLeft) | maskOf(Channel::moveRight);
  constexpr unsigned upDown = maskOf(Channel::moveUp) | maskOf(Channel::moveDown);
  const unsigned held = channelsOf(world.holdsOf(id));
  world.noteStirring(id);
  if ((dropped & across) != 0 && (held & across) == 0) world.bodies[id].velocity.x = 0;
  if ((dropped & upDown) != 0 && (held & upDown) == 0) world.bodies[id].velocity.y = 0;
}

void pressKey(Frame& frame, std::uint8_t key) {
  const WorldView& world = frame.world;
  ++world.header->keysDown;
  world.keysDown().back() = key;
  runCommands(frame, world.state().bindings[key].commands, {.kind = Cause::Kind::key, .key = key});
  rebindKeys(frame);
}

void releaseKey(const WorldView& world, std::uint8_t key) {
  for (const ObjectId id : world.state().bindings[key].holders.of(world.model->holders)) {
    letGo(world, id, dropHolds(world, id, [key](const Hold& held) { return held.key == key; }));
  }
}

/// Runs only the held commands of the actions that a key triggers.
void resumeKey(Frame& frame, std::uint8_t key) {
  for (const Command& trigger : frame.world.state().bindings[key].commands.of(frame.model.commands)) {
    if (trigger.verb != Verb::trigger) continue;
    frame.countCommands(trigger.action.size(), trigger);
    for (const Command& command : trigger.action.of(frame.model.commands)) {
      if (command.verb == Verb::hold) hold(frame, trigger.objects.first, key, command);
    }
  }
}

}  // namespace

void applyInputs(Frame& frame, std::span<const Input> inputs) {
  for (const Input& input : inputs) {
    if (isPointer(input.control)) frame.world.header->pointer[static_cast<Axis>(input.control)] = input.value;
    const std::uint8_t key = frame.model.keyOf[static_cast<std::size_t>(input.control)];
    if (key >= frame.model.keys.size()) continue;
    const auto down = frame.world.keysDown();
    const auto found = std::ranges::find(down, key);
    if (found == down.end()) {
      if (input.value != 0) pressKey(frame, key);
    } else if (input.value == 0) {
      for (auto later = found + 1; later != down.end(); ++later) later[-1] = *later;
      --frame.world.header->keysDown;
      releaseKey(frame.world, key);
    }
  }
}

void hold(Frame& frame, ObjectId id, std::uint8_t key, const Command& command) {
  const WorldView& world = frame.world;
  dropHolds(world, id, [&](const Hold& held) { return held.key == key && held.channel == command.channel; });
  ++world.motorOf(id)->holdCount;
  world.holdsOf(id).back() = {static_cast<std::uint32_t>(&command - frame.model.commands.data()), key,
                              command.channel};
}

void rebindKeys(Frame& frame) {
  if (!frame.keysAreStale) return;
  frame.keysAreStale = false;
  const WorldView& world = frame.world;
  // The old holds stay until the new ones are in, so that an axis which keeps a key is not let go.
  frame.model.piloted.forEach([&](ObjectId id) {
    for (Hold& held : world.holdsOf(id)) held.key = noKey;
  });
  for (const std::uint8_t key : world.keysDown()) resumeKey(frame, key);
  frame.model.piloted.forEach([&](ObjectId id) {
    letGo(world, id, dropHolds(world, id, [](const Hold& held) { return held.key == noKey; }));
  });
}

}  // namespace xge
