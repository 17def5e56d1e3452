#include "sim/reader.hpp"

#include <cmath>
#include <limits>

#include "sim/plans.hpp"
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

Senses sensesAside(const WorldView& world) { return {.terms = world.model->plans->termsAtRest.data()}; }

double evaluateAside(const WorldView& world, const Program& program, const Term* terms, Range code) {
  Senses senses = sensesAside(world);
  try {
    return Reader{world, senses, acting(none), &program, terms}.raw(code);
  } catch (const Halt&) {
    return std::numeric_limits<double>::quiet_NaN();
  }
}

}  // namespace xge
