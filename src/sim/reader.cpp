#include "sim/reader.hpp"

#include <cmath>
#include <limits>

#include "sim/readings.hpp"

namespace xge {

double Reader::readOf(const Instruction& instruction, ObjectId id) const {
  return readObject(instruction.source, *this, instruction, id);
}

double Reader::raw(std::span<const Instruction> code) const {
  return run(code, [this](const Instruction& instruction, double first, double second) {
    return readFrom(instruction.source, *this, instruction, first, second);
  });
}

Vec2 Reader::positionInMove(ObjectId id) const { return senses.paths->position(id); }

double Reader::draw() const {
  const std::uint64_t number =
      senses.paths == nullptr ? world.header->draws + senses.drawsAside++ : world.header->draws++;
  return shareInPlay(world.opening->seed, number);
}

double evaluateAside(const WorldView& world, const Program& program, std::span<const Instruction> code) {
  Senses senses;
  try {
    return Reader{world, senses, acting(none), &program}.raw(code);
  } catch (const Halt&) {
    return std::numeric_limits<double>::quiet_NaN();
  }
}

}  // namespace xge
