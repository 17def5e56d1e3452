#include "language/definition.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace xge::definition {
namespace {

using enum Content;

Slot one(std::string_view tag, const Type& type, std::string_view meaning) {
  return {{{tag, &type}}, 1, 1, meaning};
}
Slot maybe(std::string_view tag, const Type& type, std::string_view meaning) {
  return {{{tag, &type}}, 0, 1, meaning};
}
Slot atLeast(int least, std::string_view tag, const Type& type, std::string_view meaning) {
  return {{{tag, &type}}, least, many, meaning};
}
Slot madeOptional(Slot slot) {
  slot.least = 0;
  return slot;
}

struct Basics {
  Type random{
      "random",
      nothing,
      "A real number drawn evenly from `min` up to, but not including, `max`, once, when the game starts.",
      {{"min", true, "An expression."}, {"max", true, "An expression."}}};
  Type number{"value", value, "An expression, or one `<random>`."};
  Type label{"string", text, "Any text; white space at either end is dropped."};
  Type flag{"boolean", boolean, "`true`, `false`, `1` or `0`."};
  Type paint{"color", color, "A colour's name, `#rrggbb` or `#rrggbbaa`."};
  Type point{"point",
             elements,
             "Both coordinates.",
             {},
             {one("x", number, "Rightwards."), one("y", number, "Downwards.")}};
  Type partPoint{"coordinates",
                 elements,
                 "Either coordinate, or both.",
                 {},
                 {maybe("x", number, "Rightwards."), maybe("y", number, "Downwards.")}};
  Type variable{
      "variable", value, "A named number, and its starting value.", {{"name", true, "It may hold dots."}}};
  Type variables{
      "variables", elements, "Named numbers.", {}, {atLeast(0, "variable", variable, "One number.")}};
};

struct Sprites : Basics {
  Slot tint = maybe("color", paint, "White by default.");
  Type circle{"circle",
              elements,
              "A filled circle, which collides as one.",
              {},
              {one("radius", number, "In pixels."), tint}};
  Type rectangle{"rectangle",
                 elements,
                 "A filled rectangle.",
                 {},
                 {one("width", number, "In pixels."), one("height", number, "In pixels."), tint}};
  Type words{"text",
             elements,
             "Words or a number. Its box is the tight box of the ink.",
             {},
             {{{{"content", &label}, {"number", &number}},
               1,
               1,
               "Fixed words, or a number that is kept up to date."},
              one("size", number, "The em size in pixels, truncated."),
              tint}};
  Type flip{.name = "flip", .content = word, .meaning = "A mirroring.", .words = {"horizontal", "vertical"}};
  Type image{"image",
             elements,
             "A PNG or JPEG file, at its own size.",
             {},
             {one("path", label, "From the game's folder; `assets/...` may also lie beside that folder."),
              maybe("flip", flip, "Mirrors it.")}};
  Type line{
      "line",
      elements,
      "One straight line of a drawing. Later lines cover earlier ones.",
      {},
      {one("from", point, "From the sprite's top left; rounded, and never negative."),
       one("to", point, "Likewise."), tint, maybe("thickness", number, "In pixels, rounded; 1 by default.")}};
  Type bitmap{"bitmap",
              elements,
              "A picture of one colour, written as text.",
              {},
              {atLeast(1, "row", label, "`*` is solid and `.` is clear. All rows have one length."),
               maybe("scale", number, "The side of each character in pixels, rounded; 1 by default."), tint}};
  std::vector<Child> shapes{{"circle", &circle},
                            {"rectangle", &rectangle},
                            {"text", &words},
                            {"image", &image},
                            {"bitmap", &bitmap}};
  Type grid{"grid",
            elements,
            "Repeats a shape as separate objects, named `NAME.COLUMN.ROW` from 1.",
            {},
            {one("columns", number, "Truncated."),
             one("rows", number, "Truncated."),
             maybe("padding", partPoint, "The gap between cells, truncated; 0 by default."),
             {shapes, 1, 1, "Each cell's shape."}}};
  Type sprite{"sprite",
              elements,
              "What an object looks like.",
              {{"name", false, "For an animation to pick it by."}},
              {{withLinesAndGrid(), 1, 1, "One shape, any number of lines, or a grid."}}};
  Type frame{
      "frame", nothing, "One picture of an animation.", {{"sprite", true, "One of the object's sprites."}}};
  Type animation{
      "animation",
      elements,
      "Shows bitmaps or line drawings of one size in turn, round and round, while the object is active.",
      {},
      {one("interval", number, "Seconds for each picture, rounded to frames."),
       atLeast(2, "frame", frame, "In order. Every sprite must come up.")}};

  std::vector<Child> withLinesAndGrid() const {
    std::vector<Child> all = shapes;
    all.insert(all.end(), {{"line", &line, true}, {"grid", &grid}});
    return all;
  }
};

struct Objects : Sprites {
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
      {one("enabled", flag, "Whether collisions start on."),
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
      {"class", false, "A label for rules and conditions to match. Class `projectile` starts out of play."}};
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
        atLeast(1, "sprite", sprite, "Several need names and an animation."),
        maybe("animation", animation, "When each sprite shows."),
        one("position", pair, "The top left of the bounding box, in pixels."),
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
    slots.push_back(atLeast(1, "member", member, "In object order."));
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
  Type state{"state",
             elements,
             "One screen of the game.",
             {{"name", true, "Unique among states."}},
             {one("shows", shows, "Its objects."), maybe("inputs", inputs, "Its keys."),
              maybe("conditions", conditions, "What it watches for.")}};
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
             one("objects", objects, "What is in it."), one("states", states, "Its screens.")}};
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
