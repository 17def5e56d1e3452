#include "sim/memory.hpp"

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
  map.outlooks = take(wordsFor(model.movableCount), sizeof(Outlook));
  const std::uint32_t words = wordsFor(model.objectCount());
  map.vacancies = take(words < fewestInLine ? 0 : wordsFor(words), sizeof(Bits));
  map.sheets = take(model.banded.wordCount(), sizeof(Sheet));
  map.holds = take(model.holdsOfMotor.empty() ? 0 : model.holdsOfMotor.back().end, sizeof(Hold));
  // Last, since a copy takes only what is used of these.
  map.lifts = take(model.holdsOfMotor.size(), sizeof(Lift));
  map.stack = take(limits::stateStack, sizeof(std::uint32_t));
  map.lasting = take(model.lastingRoom, sizeof(LastingTouch));
  map.goneList = take(model.goneListRoom, sizeof(std::uint32_t));
  map.goneBits = take(model.tilesCanGo ? wordsFor(model.tileCount) : 0, sizeof(Bits));
  map.size = next;
  return map;
}

}  // namespace xge
