#include "language/definition.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "language/sound_definition.hpp"

namespace xge::definition {
namespace {

struct Objects : Sounds {
  Type collision{
      "collision",
      elements,
      "A rule. With `edge` it is about the window's edges; without, about the objects that pass its filters.",
      {{"edge",
        false,
        "`vertical` is top and bottom; `horizontal` is left and right.",
        {"left", "right", "top", "bottom", "vertical", "horizontal", "all"}},
       {"class", false, "Only objects of this class."},
       {"object", false, "Only this object, group, member or cell."},
       {"unless", false, "A class. The rule is skipped while the object overlaps some third object of it."}},
      {maybe("slower", number, "Only while the object's speed is below this."),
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
             "`box` (the default) tests a circle or a bounding box; `pixel` tests what is drawn."),
       atLeast(0, "collision", collision, "Every rule that matches runs, in file order.")}};
  Type action{"action",
              elements,
              "Something that the object can be told to do.",
              {{"name", true, "For `<trigger>`."}},
              {commandSlot(inAction, "Run in order.")}};
  Type actions{
      "actions", elements, "An object's actions.", {}, {atLeast(0, "action", action, "One action.")}};
  std::vector<Attribute> named{
      {"name", true, "Unique among objects, groups and members."},
      {"class", false, "A label for rules and conditions to match. Class `projectile` starts out of play."},
      {"like", false, "Another object or group, to start from."}};
  Type object{"object", elements, "Anything that is drawn, moves or is touched.", named, objectSlots(point)};
  Type member{"member",
              elements,
              "One object of a group. It takes from the group whatever it leaves out.",
              {{"name", false, "`GROUP.NUMBER` by default, from 1."}},
              {atLeast(0, "sprite", sprite, "In place of the group's."),
               maybe("animation", animation, "In place of the group's."),
               maybe("position", partPoint, "In place of the group's."),
               maybe("velocity", partPoint, "In place of the group's.")}};
  Type group{"group", elements, "Several objects that share a description. Its name means all of them.",
             named, groupSlots()};

  std::vector<Slot> objectSlots(const Type& pair) const {
    return {
        inherited(atLeast(1, "sprite", sprite, "Several need names and an animation.")),
        maybe("animation", animation, "When each sprite shows."),
        inherited(one("position", pair, "The top left of the bounding box, in pixels.")),
        maybe("velocity", pair, "Pixels a frame; at rest by default."),
        maybe("acceleration", point, "Added to the velocity on every frame."),
        maybe("heading", number, "Degrees clockwise from up. It turns lines and bitmaps, thrust and shots."),
        maybe("drag", number, "The share of its velocity that it loses on every frame, from 0 to below 1."),
        maybe("hidden", flag, "It starts out of play, until it is fired or released."),
        maybe("collisions", collisions, "Off by default."),
        maybe("actions", actions, "For states to bind keys to."),
        maybe("variables", variables, "Read as `OBJECT.NAME`. Each member and cell has its own.")};
  }
  std::vector<Slot> groupSlots() const {
    std::vector<Slot> slots = objectSlots(partPoint);
    std::ranges::transform(slots, slots.begin(), madeOptional);
    slots.push_back(inherited(atLeast(1, "member", member, "In object order.")));
    return slots;
  }
};

struct Language : Objects {
  Type show{"show",
            nothing,
            "Makes objects part of a state.",
            {{"object", true, "An object, group, member or cell."}}};
  Type shows{"shows",
             elements,
             "All that a state draws and plays.",
             {},
             {atLeast(0, "show", show, "In any order.")}};
  Type input{"input",
             elements,
             "What a key does in this state.",
             {{"button", true, "A key's name, in any letter case."}},
             {commandSlot(inInput, "Run in order when the key goes down.")}};
  Type inputs{"inputs", elements, "A state's keys.", {}, {atLeast(0, "input", input, "One for each key.")}};
  Type condition{
      "condition",
      elements,
      "Commands that run at the end of every frame on which a test holds.",
      {{"class", false, "Look only at objects of this class."},
       {"object", false, "Look only at this object, group, member or cell."},
       {"variable", false, "For `<atleast>` and `<atmost>`: those objects' variable, or a global."}},
      {{{{"atleast", &number}, {"atmost", &number}, {"remaining", &number}},
        1,
        1,
        "Some match's variable is at least or at most this; or no more than this many matches are in play."},
       commandSlot(inCondition, "Run in order.")}};
  Type conditions{"conditions",
                  elements,
                  "A state's conditions.",
                  {},
                  {atLeast(0, "condition", condition, "On each frame only the first that holds runs.")}};
  Type music{
      "music",
      nothing,
      "Loops a sound while the state is on top. It plays on through a change to a state with the same music.",
      {{"sound", true, "The sound's name."}}};
  Type state{
      "state",
      elements,
      "One screen of the game.",
      {{"name", true, "Unique among states."}, {"like", false, "Another state, to start from."}},
      {inherited(one("shows", shows, "Its objects.")), maybe("inputs", inputs, "Its keys."),
       maybe("conditions", conditions, "What it watches for."), maybe("music", music, "Silent by default.")}};
  Type states{"states",
              elements,
              "The game's screens.",
              {},
              {atLeast(1, "state", state, "The game starts in the first.")}};
  Type objects{
      "objects",
      elements,
      "The game's objects.",
      {},
      {{{{"object", &object}, {"group", &group}}, 0, many, "Drawn in this order, later ones on top."}}};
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
  Type game{"game",
            elements,
            "The root of a game file.",
            {},
            {one("window", window, "Its size and pace."), maybe("variables", variables, "The globals."),
             maybe("sounds", sounds, "What it can play."), one("objects", objects, "What is in it."),
             one("states", states, "Its screens.")}};
};

const Language& language() {
  static const Language instance{};
  return instance;
}

void collect(const Type& type, std::vector<const Type*>& types) {
  if (std::ranges::find(types, &type) != types.end()) return;
  types.push_back(&type);
  for (const Slot& slot : type.slots) {
    for (const Child& child : slot.choices) collect(*child.type, types);
  }
}

}  // namespace

const Type& game() { return language().game; }

const Type& random() { return language().random; }

std::vector<const Type*> allTypes() {
  std::vector<const Type*> types;
  collect(game(), types);
  collect(random(), types);
  return types;
}

}  // namespace xge::definition
