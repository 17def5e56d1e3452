#pragma once

#include "sim/commands.hpp"

/// Seats and minds, and the bodies that they drive. A driver's link `body` and that body's links `driver` and
/// `seat` change only together, here.
namespace xge {

/// Both take any object, and give `none` for nobody.
ObjectId bodyOf(const WorldView& world, ObjectId driver);
ObjectId driverOf(const WorldView& world, ObjectId body);
/// What stands for an object where a place is needed: itself or, if it is a driver, its body or `none`.
ObjectId embodied(const WorldView& world, ObjectId id);

/// Each leaves whoever it had. Either may be `none`, and what is no driver or no body counts as that.
void join(Frame& frame, ObjectId driver, ObjectId body);
/// For a driver that has died: its body is free, though its own link stays for its `<dies>` to read.
void leaveBody(Frame& frame, ObjectId driver);
/// For the objects in `Frame::notes`, which a `<while>` has just let in or put out.
void followGates(Frame& frame);
/// A driver goes back to the body that it starts with. A body that is brought in afresh loses its driver,
/// unless that one starts with it.
void restartDriving(Frame& frame, const Conduct& conduct, ObjectId id);
/// Makes every body's links follow from the drivers' own.
void linkBodiesToDrivers(const WorldView& world);

/// A write to a link. False if it is not one of those three.
bool writeDrivingLink(Frame& frame, ObjectId id, const Link* link, ObjectId held);

/// Presses or lets go of one of a body's action sets, for its mind. To hold what is held does nothing.
void holdAction(Frame& frame, ObjectId body, std::uint32_t set, bool isHeld, const Command& command);

/// A `<hold>`, a `<seek>`, a `<swap>` or a seat's key.
void runDriving(Frame& frame, const Command& command, const Cause& cause);

}  // namespace xge
