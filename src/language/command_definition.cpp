#include <array>
#include <utility>

#include "language/definition.hpp"
#include "language/wording.hpp"

namespace xge::definition {
namespace {

std::vector<CommandType> defineCommands() {
  using enum Content;
  const Attribute variable{"variable", true, "A global, or an object's variable such as `paddle.score`."};
  const Attribute direction{"direction", true, "Which way.", {"up", "down", "left", "right"}};
  const Attribute burn{"burn", false,
                       "One of the object's own variables. It loses 1 on each frame of thrust, and at 0 or "
                       "below there is no thrust."};
  const unsigned onObjects = inRule | inAction;
  return {
      {{"inc", optionalValue, "Adds the value, or 1, to a variable.", {variable}}},
      {{"dec",
        optionalValue,
        "Takes the value, or 1, from a variable, which may go below zero.",
        {variable}}},
      {{"push", nothing, "Puts a state on top of the stack.", {{"state", true, "The state's name."}}}},
      {{"pop", nothing, "Goes back to the state underneath. The first state is never popped."}},
      {{"reset",
        nothing,
        "With `object`, puts that object back as it started. Without, in an input or a condition, it starts "
        "the "
        "whole game again; in a rule or an action it restores only its own object's position and heading.",
        {{"object", false, "An object, group, member or cell."}}}},
      {{"play", nothing, "Starts a sound.", {{"sound", true, "The sound's name."}}}},
      {{"die", nothing, "Takes the object out of play and turns its collisions off."}, onObjects},
      {{"stop", nothing,
        "Zeroes the object's velocity and acceleration, and forgets the keys that drive it."},
       onObjects},
      {{"fire",
        nothing,
        "Launches the first match that is out of play or has collisions off: from the top centre at its own "
        "velocity or, if the shooter has a heading, from the nose and along it.",
        {{"object", true, "The projectile, or a group or grid of them."}}},
       onObjects},
      {{"release",
        optionalValue,
        "Brings that many matches (1 by default) into play, centred on this object, at their own velocities.",
        {{"object", true, "The pool to take them from."}}},
       onObjects},
      {{"move",
        value,
        "In an action, sets the velocity on that axis while the key is held. In a rule, shifts the object, "
        "and "
        "all in lockstep with it, once.",
        {direction}},
       onObjects},
      {{"hop", value, "Jumps that far, once, unless that would leave the window.", {direction}}, onObjects},
      {{"bounce", nothing, "Points the velocity away from what was touched, at the same speed."}, inRule},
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
        "Runs an object's action. A condition can trigger only an action that needs no held key.",
        {{"object", true, "Of several matches, the first."}, {"action", true, "One of its actions."}}},
       inInput | inCondition},
  };
}

}  // namespace

const std::vector<CommandType>& commands() {
  static const std::vector<CommandType> all = defineCommands();
  return all;
}

Slot commandSlot(Place place, std::string_view meaning) {
  Slot slot{.least = 0, .most = many, .meaning = meaning};
  for (const CommandType& command : commands()) {
    if ((command.places & place) != 0) slot.choices.push_back({command.type.name, &command.type});
  }
  return slot;
}

bool isCommandSlot(const Slot& slot) { return slot.choices.front().type == &commands().front().type; }

std::string describePlaces(unsigned places) {
  constexpr std::array<std::pair<Place, std::string_view>, 4> names{{{inRule, "a <collision>"},
                                                                     {inAction, "an <action>"},
                                                                     {inInput, "an <input>"},
                                                                     {inCondition, "a <condition>"}}};
  std::vector<std::string> chosen;
  for (const auto& [place, name] : names) {
    if ((places & place) != 0) chosen.emplace_back(name);
  }
  return listOf(chosen, "or");
}

}  // namespace xge::definition
