#include "sim/writes.hpp"

#include "sim/drivers.hpp"

namespace xge {
namespace {

void writeLink(Frame& frame, const Instruction& place, ObjectId id, double value, unsigned watchers) {
  const WorldView& world = frame.world;
  const ObjectId held = objectOfValue(value);
  Link& link = world.links()[place.index + id * place.stride];
  if (!frame.model.drivers.empty() && place.source == Source::link &&
      writeDrivingLink(frame, id, &link, held)) {
    return;
  }
  link = world.linkTo(held != none && frame.model.objects[held].isTerrain ? none : held);
  world.noteChange(watchers);
}

}  // namespace

void writeSeldom(Frame& frame, const Instruction& place, ObjectId id, double value, unsigned watchers) {
  const WorldView& world = frame.world;
  const auto axis = static_cast<Axis>(place.axis);
  if (place.source == Source::globalLink || place.source == Source::link) {
    return writeLink(frame, place, id, value, watchers);
  }
  if (place.source == Source::lookup) {
    return write(frame, frame.model.program.lookups[place.index].in(frame.model.objects[id].family), id,
                 value, watchers);
  }
  if (frame.model.objects[id].isTerrain) return;
  switch (place.source) {
    case Source::speed: {
      const Vec2 velocity = world.bodies[id].velocity;
      const double speed = lengthOf(velocity);
      const Vec2 direction = speed == 0 ? portable::headingVector(world.heading(id))
                                        : Vec2{velocity.x / speed, velocity.y / speed};
      return frame.paths.setVelocity(id, frame.limited(direction * value, id));
    }
    case Source::course:
      return frame.paths.setVelocity(
          id, frame.limited(portable::headingVector(value) * lengthOf(world.bodies[id].velocity), id));
    case Source::acceleration:
      world.motorOf(id)->acceleration[axis] = frame.limited(value, id);
      return world.rouse(id);
    case Source::drag: world.motorOf(id)->drag = withinDrag(value); return world.rouse(id);
    case Source::heading:
      if (!frame.model.familyOf(id).hasHeading) return;
      frame.paths.reshape(id);
      world.motorOf(id)->heading = normalHeading(value);
      return;
    case Source::mirrored:
      if (world.mirrored(id) == (value != 0)) return;
      if (frame.model.objects[id].pixel || frame.model.objects[id].hasHull) frame.paths.reshape(id);
      world.lifeOf(id)->mirrored = value != 0;
      return world.noteChange();
    default: return;
  }
}

}  // namespace xge
