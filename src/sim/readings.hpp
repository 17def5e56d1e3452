#pragma once

#include "sim/camera.hpp"
#include "sim/interpreter.hpp"
#include "sim/questions.hpp"
#include "sim/reader.hpp"
#include "sim/tiles.hpp"

/// What each source of an expression gives. The source is passed apart from its instruction, so that a caller
/// who knows it is left with just that case.
namespace xge {

inline double formulaOf(const Reader& reader, std::uint32_t index, ObjectId owner) {
  const Formula& formula = reader.world.model->formulas[index];
  const Nesting nesting(reader.senses.depth, formula.site);
  reader.senses.spend(1 + formula.code.size() / 4, formula.site);
  return Reader{reader.world, reader.senses, acting(owner)}(formula);
}

[[gnu::always_inline]] inline double readWorld(Source source, const Reader& reader,
                                               const Instruction& instruction, double first, double second) {
  const WorldView& world = reader.world;
  const auto drawn = [&](std::uint32_t member, std::uint32_t cell) {
    return world.opening->draws[instruction.index].at(world.opening->seed, member, cell);
  };
  const ObjectId self = reader.self();
  switch (source) {
    case Source::variable: return world.variables[instruction.index];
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

inline std::uint32_t cellOfTile(const WorldView& world, ObjectId standIn) {
  const Map& map = world.model->mapOfStandIn(standIn);
  return (world.tileOf(standIn).number - map.tiles().first) % map.cellCount();
}

inline std::uint32_t gridPlaceOfTile(const WorldView& world, ObjectId standIn, Axis axis) {
  const std::uint32_t columns = world.model->mapOfStandIn(standIn).columns;
  return axis == xAxis ? cellOfTile(world, standIn) % columns : cellOfTile(world, standIn) / columns;
}

inline double variableOf(const WorldView& world, const Instruction& instruction, ObjectId id) {
  return world.variables[instruction.index + id * instruction.stride];
}

inline double linkedBy(const WorldView& world, const Instruction& instruction, ObjectId id) {
  return valueOfObject(world.linked(world.links()[instruction.index + id * instruction.stride]));
}

[[gnu::always_inline]] inline double readObject(Source source, const Reader& reader,
                                                const Instruction& instruction, ObjectId id) {
  const WorldView& world = reader.world;
  const Model& model = *world.model;
  const auto axis = static_cast<Axis>(instruction.axis);
  switch (source) {
    case Source::object: return valueOfObject(id);
    case Source::ownVariable: return variableOf(world, instruction, id);
    case Source::link: return linkedBy(world, instruction, id);
    case Source::formula: return formulaOf(reader, instruction.index, id);
    case Source::lookup: {
      const Instruction& meaning = reader.program->lookups[instruction.index].in(model.objects[id].family);
      if (meaning.source == Source::ownVariable) return variableOf(world, meaning, id);
      return meaning.source == Source::link ? linkedBy(world, meaning, id) : reader.readOf(meaning, id);
    }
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
    case Source::velocity: return world.body(id).velocity[axis];
    case Source::size: return world.body(id).size[axis];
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

/// `first` and `second` are the instruction's operands.
[[gnu::always_inline]] inline double readFrom(Source source, const Reader& reader,
                                              const Instruction& instruction, double first, double second) {
  if (source < Source::object) return readWorld(source, reader, instruction, first, second);
  const ObjectId id = reader.objectOf(instruction, first);
  return id == none ? 0 : readObject(source, reader, instruction, id);
}

}  // namespace xge
