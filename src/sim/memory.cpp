#include "sim/memory.hpp"

#include <cstddef>
#include <limits>

#include "base/limits.hpp"

namespace xge {

MemoryMap mapMemory(const Model& model) {
  constexpr std::size_t alignment = 16;
  std::size_t next = 0;
  const auto take = [&next](std::size_t count, std::size_t each) {
    const std::size_t start = next;
    next += (count * each + alignment - 1) / alignment * alignment;
    return start;
  };
  MemoryMap map;
  take(1, sizeof(Header));
  map.keys = take(model.keys.size(), sizeof(std::uint8_t));
  map.pointers = take(model.seats.size(), sizeof(Vec2));
  map.flags = take(wordsFor(static_cast<std::uint32_t>(model.objects.size())), sizeof(Flags));
  map.bodies = take(model.movableCount, sizeof(Body));
  map.motors = take(model.holdsOfMotor.size(), sizeof(Motor));
  map.variables = take(model.variableCount, sizeof(double));
  map.numbers = take(model.textNumbers.size(), sizeof(double));
  map.homes = take(model.homeCount, sizeof(Vec2));
  map.ticks = take(model.tickCount, sizeof(std::uint32_t));
  map.links = take(model.linkCount, sizeof(Link));
  map.lives = take(model.lifeCount, sizeof(Life));
  map.counters = take(model.counterCount, sizeof(std::uint32_t));
  map.ties = take(model.tieCount, sizeof(Tie));
  map.courses = take(model.courseCount, sizeof(Course));
  map.tallies = take(model.tileClasses.size(), sizeof(Tally));
  map.mazes = take(model.mazeWordCount, sizeof(Bits));
  map.extents = take(model.blocks.size(), sizeof(Extent));
  map.holds = take(model.holdsOfMotor.empty() ? 0 : model.holdsOfMotor.back().end, sizeof(Hold));
  // Last, since a copy takes only what is used of these.
  map.stack = take(limits::stateStack, sizeof(std::uint32_t));
  map.lasting = take(model.lastingRoom, sizeof(LastingTouch));
  map.goneList = take(model.goneListRoom, sizeof(std::uint32_t));
  map.goneBits = take(model.tilesCanGo ? wordsFor(model.tileCount) : 0, sizeof(Bits));
  map.size = next;
  return map;
}

namespace {

Address addressOf(const Model& model, const Instruction& read) {
  const auto made = [&](std::size_t offset, std::uint32_t stride, ObjectId limit) -> Address {
    const auto actor = static_cast<std::uint8_t>(read.who);
    if (read.who != Who::fixed) return {static_cast<std::uint32_t>(offset), stride, limit, actor};
    return {static_cast<std::uint32_t>(offset) + read.object * stride, 0, read.object < limit ? 1U : 0U, actor};
  };
  const auto ofBody = [&](std::size_t member) {
    return made(model.memory.bodies + member + read.axis * sizeof(double), sizeof(Body), model.movableCount);
  };
  // An own variable's index may have wrapped round, as its offset then does.
  const std::size_t variable = model.memory.variables + std::size_t{read.index} * sizeof(double);
  switch (read.source) {
    case Source::variable: return {static_cast<std::uint32_t>(variable), 0, 1, static_cast<std::uint8_t>(Who::fixed)};
    case Source::ownVariable: return made(variable, read.stride * std::uint32_t{sizeof(double)}, none);
    case Source::position: return ofBody(offsetof(Body, position));
    case Source::velocity: return ofBody(offsetof(Body, velocity));
    case Source::size: return ofBody(offsetof(Body, size));
    default: return {};
  }
}

}  // namespace

void addressReads(Model& model) {
  if (model.memory.size > std::numeric_limits<std::uint32_t>::max()) return;
  for (Instruction& each : model.program.code) {
    if (each.op == Op::read && each.who != Who::computed) each.address = addressOf(model, each);
  }
}

}  // namespace xge
