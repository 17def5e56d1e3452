#include "sim/actions.hpp"

#include <algorithm>

#include "sim/keys.hpp"

namespace xge {
namespace {

bool keyStillActs(const Reader& reader, const Hold& grip) {
  return grip.keyRule == none ||
         Reader{reader.world, reader.senses}.passes(reader.world.model->keyRules[grip.keyRule].guard);
}

}  // namespace

std::uint32_t chooseAction(const Reader& reader, std::uint32_t set) {
  const Model& model = *reader.world.model;
  const Range actions = model.actionSets[set].actions;
  const Life* const life = reader.world.lifeOf(reader.self());
  const std::uint32_t mode = life == nullptr ? none : life->mode;
  bool modeHasOne = false;
  for (std::uint32_t index = actions.first; index < actions.end; ++index) {
    const Guard& guard = model.actions[index].guard;
    if (guard.mode == none && modeHasOne) break;
    if (guard.mode != none && guard.mode != mode) continue;
    modeHasOne = guard.mode != none;
    if (reader.holds(guard.when)) return index;
  }
  return none;
}

std::uint32_t actionOfGrip(const Reader& reader, const Hold& grip) {
  return keyStillActs(reader, grip) ? chooseAction(reader, grip.index) : none;
}

bool isHeld(const Reader& reader, std::uint32_t set, std::uint32_t site) {
  const Nesting nesting(reader.senses.depth, site);
  return std::ranges::any_of(reader.world.holdsOf(reader.self()), [&](const Hold& held) {
    return held.isGrip && held.index == set && keyStillActs(reader, held);
  });
}

void trigger(Frame& frame, const Command& command, const Cause& cause) {
  const Range objects = frame.reader(cause.actors).objectsOf(command.target);
  const std::uint32_t set = objects.empty() ? none : indexFor(frame.model, command, objects.first);
  if (set == none) return;
  Cause inner = cause;
  // A mind's key is let go on its own body only, and that may have happened already.
  if (isMindKey(cause.key) &&
      (objects.first != cause.self() || !isHeldBy(frame.world, cause.self(), cause.key))) {
    inner.key = noKey;
  }
  runAction(frame, command, objects.first, set, chooseAction(frame.reader(objects.first), set), inner);
}

void runAction(Frame& frame, const Command& command, ObjectId id, std::uint32_t index, std::uint32_t action,
               const Cause& cause) {
  const Model& model = frame.model;
  const ActionSet& set = model.actionSets[index];
  const bool grips = cause.key != noKey && (set.isGripped || (set.channels != 0 && cause.keyRule != none));
  if (grips) {
    Hold grip{.index = index, .keyRule = cause.keyRule, .key = cause.key, .isGrip = true};
    const std::uint32_t driving =
        cause.kind == Cause::Kind::resume ? actionOfGrip(frame.reader(id), grip) : action;
    grip.channels = static_cast<std::uint16_t>(driving == none ? 0 : model.actions[driving].channels);
    hold(frame, id, grip);
  }
  if (action == none) return;
  const Nesting nesting(frame.depth, command.site);
  runCommands(frame, model.actions[action].commands,
              {.kind = cause.kind,
               .key = cause.key,
               .isGripped = grips,
               .actors = acting(id),
               .keyRule = cause.keyRule});
}

}  // namespace xge
