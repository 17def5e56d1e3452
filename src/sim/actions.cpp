#include "sim/actions.hpp"

#include <algorithm>

#include "sim/keys.hpp"

namespace xge {
namespace {

bool passesKeyRule(const Reader& reader, const Hold& grip) {
  return Reader{reader.world, reader.senses}.passes(reader.world.model->keyRules[grip.keyRule].guard);
}

/// A key's guard may itself ask what is held.
[[gnu::noinline]] bool isHeldPastGuards(const Reader& reader, std::span<const Hold> holds, std::uint32_t set,
                                        std::uint32_t site) {
  const Nesting nesting(reader.senses.depth, site);
  return std::ranges::any_of(holds, [&](const Hold& held) {
    return held.isGrip && held.index == set && (held.keyRule == none || passesKeyRule(reader, held));
  });
}

}  // namespace

std::uint32_t chooseAmong(const Reader& reader, Range actions) {
  const Model& model = *reader.world.model;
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
  return grip.keyRule == none || passesKeyRule(reader, grip) ? chooseAction(reader, grip.index) : none;
}

bool isHeld(const Reader& reader, std::uint32_t set, std::uint32_t site) {
  const std::span<const Hold> holds = reader.world.holdsOf(reader.self());
  for (const Hold& held : holds) {
    if (held.index == set && held.isGrip) {
      return held.keyRule == none || isHeldPastGuards(reader, holds, set, site);
    }
  }
  return false;
}

void trigger(Frame& frame, const Command& command, const Cause& cause) {
  const Range objects = frame.reader(cause.actors).objectsOf(command.target);
  const std::uint32_t set = objects.empty() ? none : indexFor(frame.model, command, objects.first);
  if (set == none) return;
  // A mind's key is let go on its own body only, and that may have happened already.
  const bool isLetGo = isMindKey(cause.key) &&
                       (objects.first != cause.self() || !isHeldBy(frame.world, cause.self(), cause.key));
  runAction(frame, command, objects.first, set, chooseAction(frame.reader(objects.first), set),
            {.kind = cause.kind, .key = isLetGo ? noKey : cause.key, .keyRule = cause.keyRule});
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
               .keyRule = cause.keyRule,
               .actors = acting(id)});
}

}  // namespace xge
