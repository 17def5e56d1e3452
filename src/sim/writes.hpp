#pragma once

#include <utility>

#include "sim/frame.hpp"
#include "sim/readings.hpp"

/// Changing variables, links and properties.
namespace xge {

/// All but variables, positions and velocities.
void writeSeldom(Frame& frame, const Instruction& place, ObjectId id, double value, unsigned watchers);

inline void writeVariable(const WorldView& world, std::uint32_t index, double value, unsigned watchers) {
  if (std::exchange(world.variables[index], value) != value && watchers != 0) world.noteChange(watchers);
}

/// Writes a finite value where the instruction would read it of that object. The source is passed apart, so
/// that a caller who knows it is left with just that case.
[[gnu::always_inline]] inline void write(Source source, Frame& frame, const Instruction& place, ObjectId id,
                                         double value, unsigned watchers = byAll) {
  const auto axis = static_cast<Axis>(place.axis);
  if (source == Source::ownVariable || source == Source::variable) {
    writeVariable(frame.world, place.index + id * place.stride, value, watchers);
  } else if (source == Source::position) {
    if (frame.world.movable(id)) frame.paths.place(id, axis, frame.limited(value, id));
  } else if (source != Source::velocity) {
    writeSeldom(frame, place, id, value, watchers);
  } else if (frame.world.movable(id)) {
    frame.paths.setVelocity(id, axis, frame.limited(value, id));
  }
}

inline void write(Frame& frame, const Instruction& place, ObjectId id, double value,
                  unsigned watchers = byAll) {
  write(place.source, frame, place, id, value, watchers);
}

/// A `<set>`, `<inc>` or `<dec>`.
[[gnu::always_inline]] inline void runWrite(Frame& frame, const Command& command, const Reader& reader) {
  const auto changed = [&](double old, double amount) {
    return reader.finite(command.verb == Verb::inc ? old + amount : old - amount, command.site);
  };
  if (command.place.empty()) {
    const double amount = reader(command.amount);
    const double value =
        command.verb == Verb::set ? amount : changed(frame.world.variables[command.index], amount);
    return writeVariable(frame.world, command.index, value, command.watchers);
  }
  const Instruction& place = frame.model.program.code[command.place.end - 1];
  const double holder =
      place.who == Who::computed ? reader.raw({command.place.first, command.place.end - 1}) : 0;
  const ObjectId id = reader.objectOf(place, holder);
  if (id == none) return;
  const double amount = reader(command.amount);
  const auto writeAs = [&](auto source) __attribute__((always_inline)) {
    write(source, frame, place, id,
          command.verb == Verb::set ? amount : changed(readObject(source, reader, place, id), amount),
          command.watchers);
  };
  switch (place.source) {
    case Source::ownVariable: return writeAs(Source::ownVariable);
    case Source::position: return writeAs(Source::position);
    case Source::velocity: return writeAs(Source::velocity);
    default:
      write(frame, place, id, command.verb == Verb::set ? amount : changed(reader.readOf(place, id), amount),
            command.watchers);
  }
}

}  // namespace xge
