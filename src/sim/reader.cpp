#include "sim/reader.hpp"

#include <cmath>

#include "sim/interpreter.hpp"

namespace xge {
namespace {

double read(const Reader& reader, const Instruction& instruction) {
  const WorldView& world = reader.world;
  const std::uint32_t index = instruction.index;
  const auto axis = static_cast<Axis>(instruction.axis);
  const auto drawn = [&](std::uint32_t member, std::uint32_t cell) {
    return world.opening->draws[index].at(world.opening->seed, member, cell);
  };
  switch (instruction.source) {
    case Source::position:
      return (reader.paths == nullptr ? world.body(index).position : reader.paths->position(index))[axis];
    case Source::velocity: return world.body(index).velocity[axis];
    case Source::acceleration:
      return world.motorOf(index) == nullptr ? 0 : world.motorOf(index)->acceleration[axis];
    case Source::size: return world.body(index).size[axis];
    case Source::heading: return world.heading(index);
    case Source::alive: return world.inPlay(index) ? 1 : 0;
    case Source::grounded: return world.grounded(index) ? 1 : 0;
    case Source::pointer: return world.header->pointer[axis];
    case Source::home: return (*world.homeOf(index))[axis];
    case Source::drawnMember:
      return drawn(reader.self == none ? 0 : world.model->partOf(reader.self).member, 0);
    case Source::drawnCell:
      return drawn(world.model->partOf(reader.self).member, world.model->cellOf(reader.self));
    default: return drawn(instruction.member, instruction.cell);
  }
}

}  // namespace

double Reader::raw(std::span<const Instruction> code) const {
  return run(code, [this](const Instruction& instruction) {
    return instruction.source == Source::variable ? world.variables[instruction.index]
                                                  : read(*this, instruction);
  });
}

double Reader::finite(double value, std::uint32_t site) const {
  if (std::isfinite(value)) return value;
  if (faults != nullptr) faults->note(Fault::notFinite, site);
  return 0;
}

}  // namespace xge
