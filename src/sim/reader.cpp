#include "sim/reader.hpp"

#include <cmath>
#include <limits>

#include "sim/camera.hpp"
#include "sim/interpreter.hpp"
#include "sim/questions.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

double formulaOf(const Reader& reader, std::uint32_t index, ObjectId owner) {
  const Formula& formula = reader.world.model->formulas[index];
  const Nesting nesting(reader.senses.depth, formula.site);
  reader.senses.spend(1 + formula.code.size() / 4, formula.site);
  return Reader{reader.world, reader.senses, acting(owner)}(formula);
}

[[gnu::noinline]] double readWorld(const Reader& reader, const Instruction& instruction, double first,
                                   double second) {
  const WorldView& world = reader.world;
  const auto drawn = [&](std::uint32_t member, std::uint32_t cell) {
    return world.opening->draws[instruction.index].at(world.opening->seed, member, cell);
  };
  const ObjectId self = reader.self();
  switch (instruction.source) {
    case Source::globalLink: return valueOfObject(world.linked(world.links()[instruction.index]));
    case Source::globalFormula: return formulaOf(reader, instruction.index, none);
    case Source::pointer: return world.header->pointer[static_cast<Axis>(instruction.axis)];
    case Source::camera: return viewCorner(reader)[static_cast<Axis>(instruction.axis)];
    case Source::question:
      return answer(reader, reader.program->questions[instruction.index], {first, second});
    case Source::freshDraw: return between(smaller(first, second), larger(first, second), reader.draw());
    case Source::drawnMember: return drawn(self == none ? 0 : world.model->partOf(self).member, 0);
    case Source::drawnCell: return drawn(world.model->partOf(self).member, world.model->cellOf(self));
    case Source::cell: return world.model->cellOf(self);
    default: return drawn(instruction.member, instruction.cell);
  }
}

std::uint32_t cellOfTile(const WorldView& world, ObjectId standIn) {
  const Map& map = world.model->mapOfStandIn(standIn);
  return (world.tileOf(standIn).number - map.tiles().first) % map.cellCount();
}

std::uint32_t gridPlaceOfTile(const WorldView& world, ObjectId standIn, Axis axis) {
  const std::uint32_t columns = world.model->mapOfStandIn(standIn).columns;
  return axis == xAxis ? cellOfTile(world, standIn) % columns : cellOfTile(world, standIn) / columns;
}

[[gnu::noinline]] double readSeldom(const Reader& reader, const Instruction& instruction, ObjectId id) {
  const WorldView& world = reader.world;
  const Model& model = *world.model;
  const auto axis = static_cast<Axis>(instruction.axis);
  switch (instruction.source) {
    case Source::formula: return formulaOf(reader, instruction.index, id);
    case Source::index:
      if (model.isStandIn(id)) return 1 + cellOfTile(world, id);
      return 1 + (model.familyOf(id).isGroup ? model.partOf(id).member : model.cellOf(id));
    case Source::gridPlace:
      return 1 + (model.isStandIn(id) ? gridPlaceOfTile(world, id, axis)
                                      : model.partOf(id).gridPlace(model.cellOf(id), axis));
    case Source::alive:
      return truth(model.isStandIn(id) ? !isGone(world, id, world.tileOf(id).number) : world.inPlay(id));
    case Source::mirrored: return truth(world.mirrored(id));
    case Source::position: return reader.position(id)[axis];
    case Source::acceleration:
      return world.motorOf(id) == nullptr ? 0 : world.motorOf(id)->acceleration[axis];
    case Source::speed: return lengthOf(world.body(id).velocity);
    case Source::course: return headingOf(world.body(id).velocity);
    case Source::heading: return world.heading(id);
    case Source::grounded: return truth(world.grounded(id));
    case Source::crushed: return truth(world.crushed(id));
    case Source::seatPointer: return world.seatOf(id) == none ? 0 : world.pointers()[world.seatOf(id)][axis];
    case Source::seatCamera: return world.seatOf(id) == none ? 0 : viewCorner(reader, world.seatOf(id))[axis];
    case Source::home: return (*world.homeOf(id))[axis];
    default: return 0;
  }
}

[[gnu::always_inline]] inline double readObject(const Reader& reader, const Instruction& asked, ObjectId id) {
  const WorldView& world = reader.world;
  const Instruction& instruction =
      asked.source == Source::lookup
          ? reader.program->lookups[asked.index].in(world.model->objects[id].family)
          : asked;
  const auto axis = static_cast<Axis>(instruction.axis);
  if (instruction.source == Source::ownVariable) {
    return world.variables[instruction.index + id * instruction.stride];
  }
  if (instruction.source == Source::link) {
    return valueOfObject(world.linked(world.links()[instruction.index + id * instruction.stride]));
  }
  if (instruction.source == Source::object) return valueOfObject(id);
  if (instruction.source == Source::position && !reader.isInMidMove()) return world.body(id).position[axis];
  if (instruction.source == Source::velocity) return world.body(id).velocity[axis];
  if (instruction.source == Source::size) return world.body(id).size[axis];
  return readSeldom(reader, instruction, id);
}

}  // namespace

double Reader::readOf(const Instruction& instruction, ObjectId id) const {
  return readObject(*this, instruction, id);
}

double Reader::raw(std::span<const Instruction> code) const {
  return run(code, [this](const Instruction& instruction, double first, double second) {
    if (instruction.source == Source::variable) return world.variables[instruction.index];
    if (instruction.source < Source::object) return readWorld(*this, instruction, first, second);
    const ObjectId id = objectOf(instruction, first);
    return id == none ? 0 : readObject(*this, instruction, id);
  });
}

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
