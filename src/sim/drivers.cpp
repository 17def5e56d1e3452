#include "sim/drivers.hpp"

#include "sim/actions.hpp"
#include "sim/keys.hpp"
#include "sim/seeking.hpp"

namespace xge {
namespace {

/// Null if the object is nobody, or lacks that link.
Link* linkOf(const WorldView& world, ObjectId id, std::uint32_t Conduct::*which) {
  const Conduct* conduct = id == none ? nullptr : world.model->conductOf(id);
  return conduct == nullptr || conduct->*which == none ? nullptr
                                                       : world.linksOf(*conduct, id) + conduct->*which;
}

void setDriver(const WorldView& world, ObjectId body, ObjectId driver) {
  Link* const links = linkOf(world, body, &Conduct::driverLink);
  links[0] = world.linkTo(driver);
  links[1] = driver != none && world.model->conductOf(driver)->seat != none ? links[0] : Link{};
  world.noteChange();
}

/// The body that obeys it now.
ObjectId drivenBy(const WorldView& world, ObjectId driver) {
  const ObjectId body = bodyOf(world, driver);
  return body != none && driverOf(world, body) == driver ? body : none;
}

/// Its body goes on without the actions that it held.
void letGoOfBody(const WorldView& world, ObjectId driver) {
  const Model& model = *world.model;
  const ObjectId body = drivenBy(world, driver);
  if (body == none || world.motorOf(body) == nullptr) return;
  const std::uint32_t seat = world.seatOf(driver);
  letGo(world, body, dropHolds(world, body, [&](const Hold& held) {
          return isMindKey(held.key) || (seat != none && isKeyOfSeat(model, held.key, seat));
        }));
}

void resumeKeys(Frame& frame, ObjectId driver) {
  if (drivenBy(frame.world, driver) == none || frame.world.seatOf(driver) == none) return;
  resumeKeysOf(frame, frame.world.seatOf(driver));
}

void pair(Frame& frame, ObjectId driver, ObjectId body) {
  const WorldView& world = frame.world;
  if (linkOf(world, body, &Conduct::driverLink) == nullptr) body = none;
  Link* const own = linkOf(world, driver, &Conduct::bodyLink);
  if (own != nullptr) leaveBody(frame, driver);
  const bool drives = own == nullptr || world.alive(driver);
  if (const ObjectId ousted = drives ? driverOf(world, body) : none; ousted != none) {
    leaveBody(frame, ousted);
    *linkOf(world, ousted, &Conduct::bodyLink) = {};
  }
  if (own == nullptr) return;
  *own = world.linkTo(body);
  world.noteChange();
  if (drives && body != none) setDriver(world, body, driver);
}

void swap(Frame& frame, const Command& command, const Cause& cause) {
  const Reader reader = frame.reader(cause.actors);
  const auto bodyIn = [&](const Whom& target) {
    const Range objects = reader.objectsOf(target);
    return objects.empty() || linkOf(frame.world, objects.first, &Conduct::driverLink) == nullptr
               ? none
               : objects.first;
  };
  const ObjectId first = bodyIn(command.target);
  const ObjectId second = bodyIn(frame.model.swapPartners[command.index]);
  if (first == none || second == none || first == second) return;
  const ObjectId ofFirst = driverOf(frame.world, first);
  pair(frame, driverOf(frame.world, second), first);
  pair(frame, ofFirst, second);
}

/// A key that goes down while the body is away holds its moves for when it is back, and does no more.
void press(Frame& frame, const Command& command, const Cause& cause) {
  const ObjectId seat = command.index;
  const ObjectId body = frame.world.inPlay(seat) ? drivenBy(frame.world, seat) : none;
  const std::uint32_t set = body == none ? none : indexFor(frame.model, command, body);
  if (set == none) return;
  runAction(frame, command, body, set, chooseAction(frame.reader(body), set),
            {.kind = frame.world.active(body) ? cause.kind : Cause::Kind::resume,
             .key = cause.key,
             .keyRule = cause.keyRule});
}

}  // namespace

ObjectId bodyOf(const WorldView& world, ObjectId driver) {
  const Link* link = linkOf(world, driver, &Conduct::bodyLink);
  return link == nullptr ? none : world.linked(*link);
}

ObjectId driverOf(const WorldView& world, ObjectId body) {
  const Link* link = linkOf(world, body, &Conduct::driverLink);
  return link == nullptr ? none : world.linked(*link);
}

ObjectId embodied(const WorldView& world, ObjectId id) {
  const Link* link = linkOf(world, id, &Conduct::bodyLink);
  return link == nullptr ? id : world.linked(*link);
}

void join(Frame& frame, ObjectId driver, ObjectId body) {
  if (body != none && driver != none && drivenBy(frame.world, driver) == body) return;
  pair(frame, driver, body);
  resumeKeys(frame, driver);
}

void leaveBody(Frame& frame, ObjectId driver) {
  const ObjectId body = drivenBy(frame.world, driver);
  if (body == none) return;
  // This may come in mid-move, which must learn of the stop.
  if (frame.world.movable(body)) frame.paths.interrupt(body);
  letGoOfBody(frame.world, driver);
  setDriver(frame.world, body, none);
}

void followGates(Frame& frame) {
  // By number, since what a key resumes may use the notes too.
  for (std::size_t each = 0, count = frame.notes.size(); each < count; ++each) {
    const ObjectId id = frame.notes[each];
    if (frame.world.inPlay(id)) {
      resumeKeys(frame, id);
    } else {
      letGoOfBody(frame.world, id);
    }
  }
}

void restartDriving(Frame& frame, const Conduct& conduct, ObjectId id) {
  if (conduct.bodyLink != none) return pair(frame, id, conduct.links[conduct.bodyLink]);
  const ObjectId driver = driverOf(frame.world, id);
  if (driver == none) return;
  // The body's new life has cut this link, and the two can part only while it holds.
  *linkOf(frame.world, driver, &Conduct::bodyLink) = frame.world.linkTo(id);
  const Conduct& ofDriver = *frame.model.conductOf(driver);
  if (ofDriver.links[ofDriver.bodyLink] != id) pair(frame, none, id);
}

void linkBodiesToDrivers(const WorldView& world) {
  const Model& model = *world.model;
  for (const Conduct& conduct : model.conducts) {
    if (conduct.driverLink == none) continue;
    for (ObjectId id = conduct.objects.first; id < conduct.objects.end; ++id) setDriver(world, id, none);
  }
  for (const std::uint32_t index : model.drivers) {
    const Range drivers = model.conducts[index].objects;
    for (ObjectId id = drivers.first; id < drivers.end; ++id) {
      const ObjectId body = bodyOf(world, id);
      if (!world.alive(id) || body == none) continue;
      if (linkOf(world, body, &Conduct::driverLink) != nullptr && driverOf(world, body) == none) {
        setDriver(world, body, id);
      } else {
        *linkOf(world, id, &Conduct::bodyLink) = {};
      }
    }
  }
}

bool writeDrivingLink(Frame& frame, ObjectId id, const Link* link, ObjectId held) {
  const Link* const toDriver = linkOf(frame.world, id, &Conduct::driverLink);
  if (link == linkOf(frame.world, id, &Conduct::bodyLink)) {
    join(frame, id, held);
  } else if (toDriver != nullptr && (link == toDriver || link == toDriver + 1)) {
    join(frame, held, id);
  } else {
    return false;
  }
  return true;
}

void holdAction(Frame& frame, ObjectId body, std::uint32_t set, bool isHeld, const Command& command) {
  const WorldView& world = frame.world;
  const std::uint8_t key = frame.model.mindKeyOf(body, set);
  if (isHeldBy(world, body, key) == isHeld) return;
  if (isHeld) {
    // In one `<seek>`, an earlier action may have given the body away.
    if (driverOf(world, body) == none) return;
    return runAction(frame, command, body, set, chooseAction(frame.reader(body), set),
                     {.kind = Cause::Kind::routine, .key = key});
  }
  frame.paths.interrupt(body);
  letGo(world, body, dropHolds(world, body, [key](const Hold& held) { return held.key == key; }));
}

void runDriving(Frame& frame, const Command& command, const Cause& cause) {
  if (command.verb == Verb::swap) return swap(frame, command, cause);
  if (command.verb == Verb::press) return press(frame, command, cause);
  const ObjectId body = drivenBy(frame.world, cause.self());
  if (body == none || !frame.world.inPlay(cause.self())) return;
  if (command.verb == Verb::seek) {
    if (frame.world.active(body)) seek(frame, body, command, cause);
    return;
  }
  const std::uint32_t set = indexFor(frame.model, command, body);
  if (set == none) return;
  const bool isHeld = frame.valueOf(command.amount, cause.actors) != 0;
  if (!isHeld || frame.world.active(body)) holdAction(frame, body, set, isHeld, command);
}

}  // namespace xge
