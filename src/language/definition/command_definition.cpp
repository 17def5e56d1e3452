#include <array>
#include <utility>

#include "language/definition/basic_definition.hpp"
#include "language/wording.hpp"

namespace xge::definition {
namespace {

Slot slotAmong(const std::vector<CommandType>& all, Place place, std::string_view meaning) {
  Slot slot{.least = 0, .most = many, .meaning = meaning};
  for (const CommandType& command : all) {
    if ((command.places & place) != 0) slot.choices.push_back({command.type.name, &command.type});
  }
  return slot;
}

std::vector<CommandType> defineCommands() {
  const Basics& basics = definition::basics();
  const Attribute variable{
      "variable",
      true,
      "A global, an object's variable such as `self.score`, or a property such as `other.vx`.",
      {},
      Refers::variable};
  const Attribute state{"state", true, "The state's name.", {}, Refers::state};
  const Attribute whom{
      "object",
      false,
      "An object, group, member or cell; `other`, `it` or a link. By default, the object that runs it.",
      {},
      Refers::object};
  const Attribute direction{"direction", true, "Which way.", {"up", "down", "left", "right"}};
  const Attribute burn{"burn",
                       false,
                       "One of the object's own variables. It loses 1 on each frame of thrust, and at 0 or "
                       "below there is no thrust.",
                       {},
                       Refers::ownVariable};
  const unsigned onObjects = inRule | inAction | inRoutine;
  return {
      {{"inc", optionalValue, "Adds the value, or 1, to a variable.", {variable}}},
      {{"dec",
        optionalValue,
        "Takes the value, or 1, from a variable, which may go below zero.",
        {variable}}},
      {{"set", value, "Gives a variable or a property that value, or a link that object.", {variable}}},
      {{"push", nothing, "Puts a state on top of the stack.", {state}}},
      {{"goto", nothing, "Puts a state in place of the top one.", {state}}},
      {{"pop", nothing, "Goes back to the state underneath. The first state is never popped."}},
      {{"reset",
        nothing,
        "With `object`, puts that object back as it started. Without, in a state's list it starts the whole "
        "game again; in an object's it restores only that object's position and heading.",
        {{"object",
          false,
          "An object, group, member or cell; `self`, `other`, `it` or a link.",
          {},
          Refers::object}}}},
      {{"play", nothing, "Starts a sound.", {{"sound", true, "The sound's name.", {}, Refers::sound}}}},
      {{"with",
        elements,
        "Selects objects that are in play, and then runs its commands for each, with that one as `it`. It "
        "does not nest.",
        {{"object",
          false,
          "Among this object, group, member or cell, or the one that a link holds.",
          {},
          Refers::object},
         {"class", false, "Among this class.", {}, Refers::objectClass},
         {"pick", false, "Which of the matches; all by default.", {"all", "first", "nearest", "random"}}},
        {maybe("when", basics.number, "Only those for which this is true.")}}},
      {{"spawn",
        elements,
        "Brings in a free object of a pool afresh, and runs its commands with that one as `it`. With "
        "none free, nothing runs.",
        {{"object", false, "The pool.", {}, Refers::object},
         {"class", false, "In place of `object`: all the pools of this class.", {}, Refers::objectClass},
         {"pick", false, "Which of the free ones; the first by default.", {"first", "random"}}},
        {maybe("when", basics.number, "Only a free one for which this is true, as `it` and as it was left."),
         maybe("position", basics.partPoint,
               "Of its top left. By default it is centred on the object that runs this, or on a driver's "
               "body; with neither, it is where it starts."),
         maybe("velocity", basics.partPoint, "By default, its starting one.")}}},
      {{"die", nothing, "Takes the object out of play and turns its collisions off.", {whom}}},
      {{"stop",
        nothing,
        "Zeroes the object's velocity and acceleration, and forgets the keys that drive it.",
        {whom}}},
      {{"become",
        optionalValue,
        "Switches the object to a mode, or starts that mode again. In place of `mode`, a value gives the "
        "mode's number, from 1.",
        {{"mode", false, "One of its modes.", {}, Refers::mode}, whom}}},
      {{"attach",
        elements,
        "Holds an object at an offset from this one and sweeps it along, until either dies or it is "
        "detached.",
        {{"object", true, "An object, group, member or cell; `other`, `it` or a link.", {}, Refers::object}},
        {maybe("x", basics.number, "From left side to left side; by default, as it is now."),
         maybe("y", basics.number, "From top to top; likewise.")}},
       onObjects},
      {{"detach",
        nothing,
        "Frees the object from whatever holds it. It keeps the holder's velocity.",
        {whom}}},
      {{"fire",
        nothing,
        "Launches the first match that is out of play or has collisions off: from the top centre at its own "
        "velocity or, if the shooter has a heading, from the nose and along it.",
        {{"object", true, "The projectile, or a group or grid of them.", {}, Refers::object}}},
       onObjects},
      {{"release",
        optionalValue,
        "Brings that many matches (1 by default) into play, centred on this object, at their own velocities.",
        {{"object", true, "The pool to take them from.", {}, Refers::object}}},
       onObjects},
      {{"move",
        value,
        "In an action, sets the velocity on that axis while the key is held. Elsewhere, shifts the object, "
        "and all in lockstep with it, once.",
        {direction}},
       onObjects},
      {{"hop", value, "Jumps that far, once, unless that would leave the world.", {direction}}, onObjects},
      {{"jump", value, "Sets the velocity upwards to that speed, if the object is grounded."}, onObjects},
      {{"bounce", nothing, "Points the velocity away from what was touched, at the same speed."}, inRule},
      {{"deflect", value,
        "A paddle's bounce: at the same speed, straight away from the middle of the other's side, and that "
        "many degrees aslant from its ends."},
       inRule},
      {{"reflect", nothing,
        "Bounces like light off a mirror, by the true normal of a curve, a corner or drawn pixels."},
       inRule},
      {{"reverse", nothing, "Turns the object's velocity round.", {whom}}},
      {{"stick", nothing, "Stops at the screen edge or at the other object's surface, and slides along it."},
       inRule},
      {{"wrap", nothing,
        "For an edge rule: once wholly outside and heading out, comes in at the opposite edge."},
       inRule},
      {{"carry", nothing,
        "For an object rule: adds the other's velocity to its own for the rest of the frame."},
       inRule},
      {{"accelerate", value, "Adds to the velocity on each frame that the key is held.", {direction, burn}},
       inAction},
      {{"turn",
        value,
        "Changes the heading by that many degrees on each frame that the key is held.",
        {{"direction", true, "Right is clockwise.", {"left", "right"}}}},
       inAction},
      {{"thrust",
        value,
        "Adds to the velocity along the heading on each frame that the key is held.",
        {burn}},
       inAction},
      {{"trigger",
        nothing,
        "Runs an object's action. Only an input, or an action, can trigger one that needs a held key.",
        {{"object",
          false,
          "Of several matches, the first; or `other`, `it` or a link. By default, the object that runs it.",
          {},
          Refers::object},
         {"action", true, "One of its actions.", {}, Refers::action}}}},
      {{"hold",
        optionalValue,
        "For a mind: presses an action of its body and keeps it down or, if the value is 0, lets go of it.",
        {{"action", true, "A body that lacks it does nothing.", {}, Refers::action}}},
       inAction | inRoutine},
      {{"seek",
        elements,
        "For a mind: holds the actions that move its body along the shortest way to the nearest match, or to "
        "a point, and lets go of its other moves.",
        {{"object",
          false,
          "An object, group, member or cell; `it` or a link. With no match, the body stops.",
          {},
          Refers::object},
         {"class", false, "In place of `object`: objects or tiles of this class.", {}, Refers::objectClass},
         {"climbs",
          false,
          "Classes of tile that a body under gravity can go up and down in, parted by spaces.",
          {},
          Refers::objectClass},
         {"away", false, "It flees.", {"true", "false", "1", "0"}}},
        {maybe("x", basics.number, "Of the point or, with a match, from that one's centre."),
         maybe("y", basics.number, "Likewise.")}},
       inAction | inRoutine},
      {{"swap",
        nothing,
        "Exchanges the drivers of two bodies, and lets go of the actions that they held.",
        {{"object", true, "One body: a name, `other`, `it` or a link.", {}, Refers::object},
         {"with", false, "The second. By default, the object that runs it.", {}, Refers::object}}}},
  };
}

/// Commands that hold commands point back into the list.
std::vector<CommandType> withBodies(std::vector<CommandType> all) {
  for (CommandType& command : all) {
    if (command.type.name == "with" || command.type.name == "spawn") {
      command.type.slots.push_back(slotAmong(all, inRoutine, "Run in order."));
    }
  }
  return all;
}

}  // namespace

const std::vector<CommandType>& commands() {
  static const std::vector<CommandType> all = withBodies(defineCommands());
  return all;
}

Slot commandSlot(Place place, std::string_view meaning) { return slotAmong(commands(), place, meaning); }

bool isCommandSlot(const Slot& slot) { return slot.choices.front().type == &commands().front().type; }

std::string describePlaces(unsigned places) {
  constexpr auto names = std::to_array<std::pair<Place, std::string_view>>({{inRule, "a <collision>"},
                                                                            {inAction, "an <action>"},
                                                                            {inInput, "an <input>"},
                                                                            {inRoutine, "a <timer>"},
                                                                            {inRoutine, "a <condition>"},
                                                                            {inRoutine, "<arrives>"},
                                                                            {inRoutine, "<dies>"}});
  std::vector<std::string> chosen;
  for (const auto& [place, name] : names) {
    if ((places & place) != 0) chosen.emplace_back(name);
  }
  return listOf(chosen, "or");
}

}  // namespace xge::definition
