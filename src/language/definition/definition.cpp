#include "language/definition/definition.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "language/definition/agent_definition.hpp"
#include "language/definition/driver_definition.hpp"
#include "language/definition/world_definition.hpp"

namespace xge::definition {
namespace {

struct Routines : Worlds {
  Slot guard = maybe("when", number, "Only while this is true.");
  Attribute once{"once",
                 false,
                 "Only when it starts to hold, not while it goes on holding.",
                 {"true", "false", "1", "0"}};
  Type timer{"timer",
             elements,
             "Commands that run when some time has passed. It counts while its owner is active or on top.",
             {},
             {maybe("when", number, "It counts only while this is true."),
              {{{"every", &number}, {"after", &number}},
               1,
               1,
               "Seconds, again and again or just once. Worked out at the start of each round, and rounded to "
               "frames (1 at least)."},
              commandSlot(inRoutine, "Run in order.")}};
  Type timers{"timers",
              elements,
              "The timers of an object, a mode or a state.",
              {},
              {atLeast(0, "timer", timer, "Every one that is due runs.")}};
  Type condition{
      "condition",
      elements,
      "Commands that run at the end of every frame on which a test holds. It needs a `<when>`, a threshold "
      "or both.",
      {{"class", false, "Look only at objects of this class.", {}, Refers::objectClass},
       {"object", false, "Look only at this object, group, member or cell.", {}, Refers::object},
       {"variable",
        false,
        "For `<atleast>` and `<atmost>`: those objects' variable, its owner's, or a global.",
        {},
        Refers::ownVariable},
       once},
      {guard,
       {{{"atleast", &number}, {"atmost", &number}, {"remaining", &number}},
        0,
        1,
        "Some match's variable is at least or at most this; or no more than this many matches are in play."},
       commandSlot(inRoutine, "Run in order.")}};
  Type conditions{"conditions",
                  elements,
                  "The conditions of an object, a mode or a state.",
                  {},
                  {atLeast(0, "condition", condition,
                           "Of an object's, every one that holds runs; of a state's, only the first.")}};
  Type routine{"routine",
               elements,
               "Commands that an object runs by itself.",
               {},
               {commandSlot(inRoutine, "Run in order.")}};
};

struct Objects : Routines {
  std::vector<std::string_view> sides{"left", "right", "top", "bottom", "vertical", "horizontal", "all"};
  Type collision{
      "collision",
      elements,
      "A rule. With `edge` it is about the world's edges; without, about the objects that pass its filters.",
      {{"edge", false, "`vertical` is top and bottom; `horizontal` is left and right.", sides},
       {"class", false, "Only objects of this class.", {}, Refers::objectClass},
       {"object",
        false,
        "Only this object, group, member or cell, or the one that a link holds.",
        {},
        Refers::object},
       {"side", false, "Only when this side of the object itself is touched.", sides},
       once,
       {"unless",
        false,
        "A class. The rule is skipped while the object overlaps some third object of it.",
        {},
        Refers::objectClass}},
      {guard, maybe("slower", number, "Only while the object's speed is below this."),
       maybe("faster", number, "Only while its speed is at least this."),
       commandSlot(inRule, "Run in order.")}};
  Type test{.name = "type", .content = word, .meaning = "How a shape is tested.", .words = {"box", "pixel"}};
  Type collisions{
      "collisions",
      elements,
      "Whether an object can be touched, and what it does then.",
      {},
      {inherited(one("enabled", flag, "Whether collisions start on.")),
       maybe("lockstep", flag, "The cells or members turn and shift as a block, and never touch each other."),
       maybe("type", test,
             "`box` (the default) tests its box, circle, polygon or `<shape>`; `pixel` tests what is drawn."),
       maybe("grip", flag,
             "Under gravity it walks on slopes and does not slide. By default, if an action moves it "
             "sideways."),
       atLeast(0, "collision", collision, "Every rule that matches runs, in file order.")}};
  Type action{
      "action",
      elements,
      "Something that the object can be told to do.",
      {{"name", true, "For `<trigger>`. Of several with one name, the first whose `<when>` holds runs."}},
      {guard, commandSlot(inAction, "Run in order.")}};
  Type actions{
      "actions", elements, "An object's actions.", {}, {atLeast(0, "action", action, "One action.")}};
  Type modeCollisions{"mode-collisions",
                      elements,
                      "What a mode adds to its object's collisions.",
                      {},
                      {maybe("enabled", flag, "Turns collisions on or off for as long as the mode lasts."),
                       atLeast(0, "collision", collision, "Run after the object's own.")}};
  Type mode{
      "mode",
      elements,
      "A way for an object to be, which `<become>` switches to.",
      {{"name", true, "Unique among its object's modes."}},
      {atLeast(0, "sprite", sprite, "In place of the object's. "),
       maybe("animation", animation, "For the mode's sprites or, if it has none, among the object's."),
       maybe("inks", inks, "For its sprites or, if it has none, the object's."),
       maybe("acceleration", point, "In place of the object's; worked out on entering."),
       maybe("drag", number, "Likewise."), maybe("collisions", modeCollisions, "Added to the object's."),
       maybe("actions", actions, "In place of the object's actions of the same names."),
       maybe("timers", timers, "Added to the object's."),
       maybe("conditions", conditions, "Added to the object's."),
       maybe("steering", steering, "In place of the object's.")}};
  Type tether{"tether",
              elements,
              "A line from a point to the object's centre, drawn under it: a trail, a rope or a beam. It "
              "touches nothing.",
              {},
              {one("from", point, "Worked out each time that it is drawn."), tint,
               maybe("thickness", number, "In pixels, rounded; 1 by default.")}};
  Type modes{"modes",
             elements,
             "An object's modes.",
             {{"align",
               false,
               "When `<become>` changes its size, its centre stays where it is, not its top left corner.",
               {"center"}}},
             {atLeast(1, "mode", mode, "It starts in the first.")}};
  std::vector<Attribute> named{
      {"name", true, "Unique among objects, groups and members."},
      {"class",
       false,
       "A label for rules and conditions to match. Class `projectile` starts out of play.",
       {},
       Refers::objectClass},
      {"like", false, "Objects, groups or traits to start from, parted by spaces.", {}, Refers::model}};
  Type object{"object", elements, "Anything that is drawn, moves or is touched.", named, objectSlots(point)};
  Type member{"member",
              elements,
              "One object of a group. It takes from the group whatever it leaves out.",
              {{"name", false, "`GROUP.NUMBER` by default, from 1."}},
              {atLeast(0, "sprite", sprite, "In place of the group's."),
               maybe("animation", animation, "In place of the group's."),
               maybe("inks", inks, "For its sprites or, if it has none, the group's."),
               maybe("position", partPoint, "In place of the group's."),
               maybe("velocity", partPoint, "In place of the group's.")}};
  Type group{"group", elements, "Several objects that share a description. Its name means all of them.",
             named, groupSlots()};

  Type trait{"trait", elements, "A part of a description, for others to be `like`. It is no object itself.",
             named, traitSlots()};

  std::vector<Slot> objectSlots(const Type& pair) const {
    return {
        inherited(atLeast(1, "sprite", sprite, "Several need names and an animation.")),
        maybe("animation", animation, "When each sprite shows."),
        maybe("inks", inks, "For its bitmaps, and those of its members and modes."),
        placed(inherited(
            one("position", pair, "The top left of the bounding box, in pixels. A map can give it."))),
        maybe("velocity", pair, "Pixels a frame; at rest by default."),
        maybe("acceleration", point, "Added to the velocity on every frame."),
        maybe("heading", number, "Degrees clockwise from up. It turns thrust, shots and most sprites."),
        maybe("drag", number, "The share of its velocity that it loses on every frame, from 0 to below 1."),
        maybe("mass", number,
              "From 0. Of two solids, the heavier pushes the lighter; with no mass, it is the heavier."),
        maybe("hidden", flag, "It starts out of play, until it is fired, released or spawned."),
        maybe("while", number, "It is in play only while it is alive and this is true."),
        maybe("collisions", collisions, "Off by default."),
        maybe("actions", actions, "For states to bind keys to."),
        maybe("variables", variables, "Read as `OBJECT.NAME`. Each member and cell has its own."),
        maybe("timers", timers, "Each member and cell counts by itself."),
        maybe("conditions", conditions, "Tested while it is active."),
        maybe("modes", modes, "Ways for it to be."),
        maybe("arrives", routine, "Runs when it comes into play."),
        maybe("dies", routine, "Runs when it has died."),
        maybe("tether", tether, "A line that follows it."),
        scroll,
        maybe("cell", cell, "It moves along the lines of a grid."),
        maybe("steering", steering, "It chases, wanders, follows a path or is attracted."),
        maybe("opacity", number, "From 0 (unseen) to 1, worked out each time that it is drawn.")};
  }
  std::vector<Slot> traitSlots() const {
    std::vector<Slot> slots = objectSlots(partPoint);
    std::ranges::transform(slots, slots.begin(), madeOptional);
    return slots;
  }
  std::vector<Slot> groupSlots() const {
    std::vector<Slot> slots = traitSlots();
    slots.push_back(placed(inherited(
        {{{"member", &member, true}, {"count", &number}},
         1,
         1,
         "Any number of members, in object order; or how many alike, truncated. A map can give members."})));
    return slots;
  }
};

struct Language : Objects {
  Drivers drivers{object.slots, mode.slots, camera};
  Agents agents;
  Type show{"show",
            nothing,
            "Makes objects part of a state. It has one of the three attributes.",
            {{"object",
              false,
              "An object, group, member or cell; or a map, with the objects that it places.",
              {},
              Refers::object},
             {"class", false, "All the objects and groups of this class.", {}, Refers::objectClass},
             {"state",
              false,
              "Another state. Its objects are drawn as they are, and do not play.",
              {},
              Refers::state}}};
  Type shows{"shows",
             elements,
             "All that a state draws and plays.",
             {},
             {atLeast(0, "show", show, "In any order.")}};
  Type input{
      "input",
      elements,
      "What a key does in this state.",
      {{"button", true, "A key's name in any letter case, or several parted by spaces.", {}, Refers::key},
       {"seats",
        false,
        "The seats whose players may use it from afar, parted by spaces, or `all`. By default, the first.",
        {},
        Refers::seat}},
      {guard, commandSlot(inInput, "Run in order when the key goes down.")}};
  Type inputs{"inputs",
              elements,
              "A state's keys.",
              {},
              {atLeast(0, "input", input, "One for each key, and any more that have a `<when>`.")}};
  Type music{
      "music",
      nothing,
      "Loops a sound while the state is on top. It plays on through a change to a state with the same music.",
      {{"sound", true, "The sound's name.", {}, Refers::sound}}};
  Type state{
      "state",
      elements,
      "One screen of the game.",
      {{"name", true, "Unique among states."},
       {"like", false, "Other states to start from, parted by spaces.", {}, Refers::model}},
      {inherited(one("shows", shows, "Its objects.")), maybe("inputs", inputs, "Its keys."),
       maybe("conditions", conditions, "What it watches for."),
       maybe("timers", timers, "What it does in time."), maybe("music", music, "Silent by default."),
       maybe("camera", camera, "By default that of a state which it shows, or else the world's top left.")}};
  Type states{"states",
              elements,
              "The game's screens.",
              {},
              {atLeast(1, "state", state, "The game starts in the first.")}};
  Type objects{"objects",
               elements,
               "The game's objects.",
               {},
               {{{{"object", &object},
                  {"group", &group},
                  {"map", &map},
                  {"trait", &trait},
                  {"seat", &drivers.seat},
                  {"mind", &drivers.mind}},
                 0,
                 many,
                 "Drawn in this order, later ones on top."}}};
  Type side{
      .name = "pixels", .content = whole, .meaning = "A length.", .least = 1, .most = limits::pictureSide};
  Type rate{.name = "framerate", .content = whole, .meaning = "Frames a second.", .least = 0, .most = 255};
  Type window{
      "window",
      elements,
      "The playfield.",
      {{"name", false, "The title."}},
      {one("width", side, "Not an expression."), one("height", side, "Not an expression."),
       one("background", paint, "Behind everything."), one("fullscreen", flag, "Whether it starts so."),
       one("framerate", rate, "0 is uncapped, and a second is then 60 frames.")}};
  Type include{"include",
               nothing,
               "Adds what another file has to this game, after the game's own.",
               {{"file", true, "The path of a `<part>`, from the game's folder."}}};
  Type part{"part",
            elements,
            "The root of a file that a game includes.",
            {},
            {maybe("variables", variables, "More globals."), maybe("sounds", sounds, "More sounds."),
             maybe("objects", objects, "More objects."), maybe("states", states, "More screens.")}};
  Type game{
      "game",
      elements,
      "The root of a game file.",
      {},
      {one("window", window, "Its size and pace."), maybe("world", world, "The window's size by default."),
       atLeast(0, "include", include, "Other files, in order."),
       maybe("variables", variables, "The globals."), maybe("sounds", sounds, "What it can play."),
       one("objects", objects, "What is in it."), one("states", states, "Its screens."),
       atLeast(0, "agent", agents.agent, "For programs that learn to play; one for each seat.")}};
};

const Language& language() {
  static const Language instance{};
  return instance;
}

void collect(const Type& type, std::vector<const Type*>& types) {
  if (std::ranges::find(types, type.name, &Type::name) != types.end()) return;
  types.push_back(&type);
  for (const Slot& slot : type.slots) {
    for (const Child& child : slot.choices) collect(*child.type, types);
  }
}

}  // namespace

const Type& game() { return language().game; }

const Type& part() { return language().part; }

const Basics& basics() {
  static const Basics instance{};
  return instance;
}

const Type& random() { return basics().random; }

std::vector<const Type*> allTypes() {
  std::vector<const Type*> types;
  collect(game(), types);
  collect(part(), types);
  collect(random(), types);
  return types;
}

}  // namespace xge::definition
