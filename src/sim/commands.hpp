#pragma once

#include <cstdint>

#include "collide/geometry.hpp"
#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

namespace xge {

/// Why a list of commands runs.
struct Cause {
  enum class Kind : std::uint8_t {
    resume,  ///< A key is down already, so only what it holds is started.
    key,
    condition,
    // A change of state that these ask for waits.
    routine,
    edge,
    touch
  };

  Kind kind = Kind::condition;
  std::uint8_t key = noKey;
  bool isGripped = false;        ///< The key holds the action, and so not each of its commands.
  Side side = Side::top;         ///< The edge, or the side of `self` that was touched.
  std::uint32_t keyRule = none;  ///< That the key runs, if it has a guard.
  Actors actors = acting(none);
  const Contact* contact = nullptr;  ///< As `self` sees it.
  Surroundings* surroundings = nullptr;

  ObjectId self() const { return actors[0]; }
  ObjectId other() const { return actors[1]; }
  Cause withIt(ObjectId it) const {
    return {kind, key, isGripped, side, keyRule, actors.withIt(it), contact, surroundings};
  }
  /// For what an object does when this has brought it in or killed it.
  Cause passedTo(ObjectId id) const { return {.kind = kind, .actors = acting(id)}; }
};

void runCommands(Frame& frame, const CommandList& commands, const Cause& cause);
void runCommand(Frame& frame, const Command& command, const Cause& cause);

/// For a list whose work is done, by `work`, in some other way than `runCommands`. `cause` gives its `Cause`.
template <typename MakeCause, typename Work>
[[gnu::always_inline]] inline void runAsList(Frame& frame, std::uint32_t list, MakeCause cause, Work work) {
  frame.listsRun[list] = 1;
  if (frame.witness == nullptr) [[likely]] {
    return work();
  }
  frame.witness->enter(frame, list, cause());
  work();
  frame.witness->leave();
}

/// Which mode or action set a command means for this object, or `none` if it has none of that name.
inline std::uint32_t indexFor(const Model& model, const Command& command, ObjectId id) {
  if (command.lookup == none) return command.index;
  return model.program.lookups[command.lookup].in(model.objects[id].family).index;
}

/// Carries out the change of state that has been waiting.
void changeState(Frame& frame);

}  // namespace xge
