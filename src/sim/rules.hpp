#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "collide/geometry.hpp"
#include "sim/bytecode.hpp"
#include "sim/id_set.hpp"

namespace xge {

// clang-format off
enum class Verb : std::uint8_t {
  inc, dec, play, push, pop, resetGame, resetObjects, resetPlace,
  die, stop, fire, release, shift, hop, hold,
  bounce, stick, wrap, carry, trigger,
};
// clang-format on

/// What a held key drives. An object obeys the latest press on each. Thrusters burn in this order.
// clang-format off
enum class Channel : std::uint8_t {
  moveUp, moveDown, moveLeft, moveRight,
  accelerateUp, accelerateDown, accelerateLeft, accelerateRight,
  turnLeft, turnRight, thrust,
};
// clang-format on
constexpr std::size_t channelCount = 11;

constexpr unsigned maskOf(Channel channel) { return 1U << static_cast<unsigned>(channel); }

/// The commands of a rule, an action, an input or a condition.
struct CommandList : Range {
  std::uint32_t number = 0;  ///< Its place in `Model::listOffsets`.
};

struct Command {
  Verb verb = Verb::pop;
  Side direction = Side::top;
  Channel channel = Channel::moveUp;
  /// The variable of an inc or dec, the state of a push, or which of its own variables a thruster burns.
  std::uint32_t index = none;
  Range objects;
  CommandList action;  ///< The commands that a trigger runs.
  Formula amount;
  std::uint32_t site = 0;
};

/// Which objects a rule answers to: those in a range, of one class or of any.
struct Filter {
  Range objects{0, none};
  std::uint32_t classId = none;

  bool matches(ObjectId id, std::uint32_t itsClass) const {
    return objects.contains(id) && (classId == none || classId == itsClass);
  }
};

struct EdgeRule {
  unsigned edges = 0;
  CommandList commands;
  bool sticks = false;
};

struct ObjectRule {
  Filter filter;
  std::uint32_t unless = none;  ///< A class.
  std::optional<Formula> slower;
  std::optional<Formula> faster;
  CommandList commands;
  bool sticks = false;
  std::uint32_t site = 0;
};

struct Condition {
  enum class Test : std::uint8_t { atLeast, atMost, remaining };

  Test test = Test::remaining;
  /// An index into `Model::counted` or `Model::watched`.
  std::uint32_t subjects = 0;
  Formula threshold;
  CommandList commands;
};

struct Binding {
  CommandList commands;
  Range holders;  ///< In `Model::holders`: the objects that the key drives while it is down.
};

struct State {
  std::vector<Range> shown;
  std::vector<Binding> bindings;  ///< One for each of `Model::keys`.
  std::vector<Condition> conditions;
  bool watchesMotion = false;  ///< A threshold reads something that changes without a command.
};

}  // namespace xge
