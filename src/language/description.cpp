#include "language/description.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/compilers/state_compiler.hpp"
#include "language/looks/wardrobe.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

std::string shown(double number) { return std::string(NumberText(number).view()); }

std::string phrasesOf(const Element& list);

/// An element on one line, such as "inc ball.hits 2" or "x random 1 to 3".
std::string phraseOf(const Element& element) {
  if (element.name == "random") {
    return fmt::format("random {} to {}", attributeOf(element, "min"), attributeOf(element, "max"));
  }
  std::string phrase = element.name;
  for (const Attribute& attribute : element.attributes) {
    phrase += fmt::format(" {}{}", attribute.name == "burn" ? "burning " : "", attribute.value);
  }
  if (!element.text.empty()) phrase += fmt::format(" {}", element.text);
  if (isOneOf(element.name, {"with", "spawn"}) && !element.children.empty()) {
    return fmt::format("{} ({})", phrase, phrasesOf(element));
  }
  for (const Element& child : element.children) phrase += fmt::format(" {}", phraseOf(child));
  return phrase;
}

std::string phrasesOf(const Element& list) {
  std::vector<std::string> phrases;
  for (const Element& child : list.children) phrases.push_back(phraseOf(child));
  return phrases.empty() ? "nothing" : fmt::format("{}", fmt::join(phrases, "; "));
}

/// A tag with its attributes, such as "collision class=wall".
std::string titleOf(const Element& element) {
  std::string title = element.name;
  for (const Attribute& attribute : element.attributes) {
    const bool isName = attribute.name == "name" || attribute.name == "button";
    title += fmt::format(" {}{}", isName ? "" : attribute.name + "=", attribute.value);
  }
  return title;
}

std::string effectOf(const Element& input) {
  constexpr std::string_view trigger = "trigger ";
  std::vector<std::string> phrases;
  for (const Element& command : input.children) {
    phrases.push_back(phraseOf(command).substr(command.name == "trigger" ? trigger.size() : 0));
  }
  return fmt::format("{}", fmt::join(phrases, ", "));
}

bool changesState(const Element& command) {
  return isOneOf(command.name, {"push", "goto", "pop"}) ||
         (command.name == "reset" && command.attribute("object") == nullptr);
}

class Describer {
public:
  explicit Describer(const World& start)
      : start_(start), view_(WorldView::reading(start)), model_(*view_.model), cast_(*model_.cast) {}

  std::string describe() {
    const WindowSettings& window = cast_.window;
    line(0,
         fmt::format("window {}: {} by {}, {}{}", inQuotes(window.title), window.width, window.height,
                     window.framerate == 0 ? "uncapped" : fmt::format("{} frames a second", window.framerate),
                     window.fullscreen ? ", fullscreen" : ""));
    if (const Element* world = cast_.document->root.child("world")) {
      const std::string_view wrap = attributeOf(*world, "wrap");
      line(0, fmt::format("world: {} by {}{}{}", shown(model_.world.x), shown(model_.world.y),
                          wrap.empty() ? "" : ", wraps ", wrap));
    }
    for (const Variable& global : start_.globals()) {
      line(0, fmt::format("global {} = {}", global.name, shown(global.value)));
    }
    describeOwnNames(cast_.document->root.child("variables"), 0);
    for (const Element* sound : cast_.sounds) {
      line(0, fmt::format("sound {}: {}", attributeOf(*sound, "name"), phrasesOf(*sound)));
    }
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      if (cast_.families[family].isMap()) describeMap(family);
      if (!cast_.families[family].isTerrain()) describeFamily(family);
    }
    for (const Element* state : cast_.states) describeState(*state);
    return std::move(text_);
  }

private:
  void line(std::size_t depth, const std::string& words) {
    text_.append(2 * depth, ' ').append(printable(words)) += '\n';
  }

  /// Formulas and links; variables are listed with their values.
  void describeOwnNames(const Element* variables, std::size_t depth) {
    for (const Element& each : childrenOf(variables)) {
      if (each.name != "variable" && !isBuiltIn(each)) line(depth, phraseOf(each));
    }
  }

  void describeRoutines(const Element& owner, std::size_t depth) {
    for (const std::string_view lists :
         {"collisions", "steering", "actions", "inputs", "keys", "timers", "conditions"}) {
      describeLists(owner.child(lists), depth);
    }
    if (const Element* steering = owner.child("steering");
        steering != nullptr && steering->children.empty()) {
      line(depth, "no steering");
    }
    for (const Element& child : owner.children) {
      if (child.name == "camera") {
        line(depth, titleOf(child) + (child.children.empty() ? "" : ": " + phrasesOf(child)));
      }
      if (isOneOf(child.name, {"while", "music", "opacity"})) line(depth, phraseOf(child));
      if (isOneOf(child.name, {"arrives", "dies"})) {
        line(depth, fmt::format("{}: {}", child.name, phrasesOf(child)));
      }
    }
    for (const Element& mode : childrenOf(owner.child("modes"))) {
      line(depth, fmt::format("mode {}{}", attributeOf(mode, "name"),
                              mode.child("sprite") != nullptr ? ", with its own look" : ""));
      describeRoutines(mode, depth + 1);
    }
  }

  void describeLists(const Element* lists, std::size_t depth) {
    for (const Element& list : childrenOf(lists)) {
      if (list.name == "enabled" || list.name == "lockstep" || list.name == "type") continue;
      if (list.name == "key") {
        line(depth, fmt::format("key {}: {}", attributeOf(list, "button"), attributeOf(list, "action")));
        continue;
      }
      line(depth,
           list.name == "grip" ? phraseOf(list) : fmt::format("{}: {}", titleOf(list), phrasesOf(list)));
    }
  }

  void describeMap(std::uint32_t index) {
    const Cast::Family& source = cast_.families[index];
    const Map& map = model_.maps[source.map];
    text_ += '\n';
    line(0, fmt::format("map {}", source.name));
    line(1, fmt::format("{}{} by {} cells of {} by {} at {}", map.maze ? "a maze of " : "", map.columns,
                        map.rows, shown(map.cell.x), shown(map.cell.y), pair(map.origin)));
    if (const Element* file = source.element->child("tiled")) {
      line(1, fmt::format("from {}, with {} layer{}", inQuotes(file->text), map.layers.size(),
                          map.layers.size() == 1 ? "" : "s"));
    }
    std::vector<std::string> counts;
    for (ObjectId id = map.standIns.first; id < map.standIns.end; id += standInsForAClass) {
      counts.push_back(
          fmt::format("{} {}", view_.tallyOf(id).count, cast_.classes[model_.familyOf(id).classId]));
    }
    if (!counts.empty()) line(1, fmt::format("tiles: {}", fmt::join(counts, ", ")));
    for (const auto& [id, position] : map.entrances) {
      line(1, fmt::format("places {} at {}", nameOfObject(model_, id), pair(position)));
    }
    std::map<std::uint32_t, std::uint32_t> members;
    for (const Range run : map.members) {
      for (ObjectId id = run.first; id < run.end; id = model_.partOf(id).objects.end) {
        ++members[model_.objects[id].family];
      }
    }
    for (const auto& [family, count] : members) {
      line(1, fmt::format("places {} of {}", count, cast_.families[family].name));
    }
    describeBearing(model_.families[index]);
    describeRoutines(*source.element, 1);
  }

  /// How it stands to the camera, to solids and to a grid.
  void describeBearing(const Family& family) {
    if (family.scroll != 1) line(1, fmt::format("scroll {}", shown(family.scroll)));
    if (family.mass) line(1, fmt::format("mass {}", shown(*family.mass)));
    const Conduct* conduct = model_.conductOf(family.objects.first);
    if (conduct != nullptr && conduct->cell != 0) {
      line(1, fmt::format("cell {}{}", shown(conduct->cell), conduct->steps ? ", a step at a time" : ""));
    }
  }

  void describeFamily(std::uint32_t index) {
    const Cast::Family& source = cast_.families[index];
    const Family& family = model_.families[index];
    text_ += '\n';
    if (source.isDriver()) {
      line(0, titleOf(*source.element) +
                  (source.isGroup ? fmt::format(", {} of them", family.objects.size()) : "") +
                  (family.startsInPlay ? "" : ", out of play"));
      return describeOwn(index);
    }
    line(0,
         fmt::format("{} {}{}{}, collisions {}{}{}", source.element->name, source.name,
                     family.classId == none ? "" : fmt::format(", class {}", cast_.classes[family.classId]),
                     family.startsInPlay ? "" : ", out of play", family.startsColliding ? "on" : "off",
                     model_.objects[family.objects.first].pixel ? ", by pixel" : "",
                     family.lockstep ? ", in lockstep" : ""));
    const bool isCounted = source.element->child("count") != nullptr;
    for (std::uint32_t part = family.parts.first;
         part < (isCounted ? family.parts.first + 1 : family.parts.end); ++part) {
      describePart(part);
    }
    if (const Motor* motor = view_.motorOf(family.objects.first)) {
      if (!isZero(motor->acceleration)) line(1, fmt::format("acceleration {}", pair(motor->acceleration)));
      if (family.hasHeading) line(1, fmt::format("heading {}", shown(motor->heading)));
      if (motor->drag != 0) line(1, fmt::format("drag {}", shown(motor->drag)));
    }
    describeBearing(family);
    describeOwn(index);
  }

  void describeOwn(std::uint32_t index) {
    const Cast::Family& source = cast_.families[index];
    const Family& family = model_.families[index];
    for (const Variable& variable : start_.object(model_.objects[family.objects.first].rank).variables) {
      line(1, fmt::format("variable {} = {}", variable.name, shown(variable.value)));
    }
    describeOwnNames(source.element->child("variables"), 1);
    describeRoutines(*source.element, 1);
  }

  static std::string pair(Vec2 vector) { return fmt::format("({}, {})", shown(vector.x), shown(vector.y)); }

  void describePart(std::uint32_t index) {
    const Part& part = model_.parts[index];
    const Cast::Wardrobe& wardrobe = cast_.wardrobes[cast_.parts[index].wardrobe];
    const Body& body = view_.body(part.objects.first);
    const GridShape grid = gridOf(part);
    const Element& shape = *shapeOf(*wardrobe.sprites.front());
    std::string words = cast_.parts[index].element->name == "member" ? cast_.nameOfPart(index) + ": " : "";
    if (part.map != none) {
      words = fmt::format("{}, on {}: ", cast_.nameOfPart(index),
                          nameOfObject(model_, model_.maps[part.map].object));
    }
    if (cast_.parts[index].element->name == "count") {
      words = fmt::format("{} members, the first: ", cast_.familyOf(index).parts.size());
    }
    if (grid.cells() > 1) words += fmt::format("{} by {} cells, the first a ", grid.columns, grid.rows);
    words += shape.name == "line" ? "drawing" : shape.name;
    if (shape.name == "text" || shape.name == "image") {
      words += fmt::format(" {}", inQuotes(shape.children.front().text));
    }
    words += fmt::format(" of {} by {} at {}", shown(body.size.x), shown(body.size.y), pair(body.position));
    if (!isZero(body.velocity)) words += fmt::format(", velocity {}", pair(body.velocity));
    if (wardrobe.sprites.size() > 1) {
      words += fmt::format(", {} pictures of {} frames each", wardrobe.sprites.size(),
                           model_.looks[part.look].framesPerPicture);
    }
    line(1, words);
  }

  void describeState(const Element& state) {
    text_ += '\n';
    line(0, fmt::format("state {}", attributeOf(state, "name")));
    std::vector<std::string> names;
    for (const Element& show : childrenOf(state.child("shows"))) {
      names.push_back(show.attribute("object") != nullptr ? *show.attribute("object")
                      : show.attribute("class") != nullptr
                          ? "the class " + *show.attribute("class")
                          : fmt::format("state {} at a standstill", attributeOf(show, "state")));
    }
    line(1, names.empty() ? "shows nothing" : fmt::format("shows {}", fmt::join(names, ", ")));
    describeRoutines(state, 1);
  }

  const World& start_;
  WorldView view_;
  const Model& model_;
  const Cast& cast_;
  std::string text_;
};

}  // namespace

std::vector<SeatInfo> describeSeats(const Model& model) {
  std::vector<SeatInfo> seats;
  for (const Seat& each : model.seats) {
    const Cast::Family& source = model.cast->families[model.objects[each.object].family];
    SeatInfo& seat = seats.emplace_back(SeatInfo{std::string(source.name)});
    for (const Element& key : childrenOf(source.element->child("keys"))) {
      for (const std::string_view name : buttonsOf(key)) {
        seat.keys.push_back({findControl(name).value(), std::string(attributeOf(key, "action"))});
      }
    }
  }
  return seats;
}

std::vector<StateInfo> describeStates(const Model& model) {
  const Cast& cast = *model.cast;
  const std::vector<SeatInfo> seats = describeSeats(model);
  std::vector<StateInfo> states;
  for (const Element* element : cast.states) {
    StateInfo& state = states.emplace_back(StateInfo{std::string(attributeOf(*element, "name"))});
    if (const Element* music = element->child("music")) {
      state.music = cast.findSound(attributeOf(*music, "sound"));
    }
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      if (!model.states[states.size() - 1].shows(model.seats[seat].object)) continue;
      for (const auto& [control, action] : seats[seat].keys) {
        state.keys.push_back({control, fmt::format("{} {}", seats[seat].name, action)});
      }
    }
    for (const Element& input : childrenOf(element->child("inputs"))) {
      for (const std::string_view name : buttonsOf(input)) {
        const Control control = findControl(name).value();
        auto key = std::ranges::find(state.keys, control, &KeyInfo::control);
        if (key == state.keys.end()) key = state.keys.insert(key, {control});
        key->effect += (key->effect.empty() ? "" : "; ") + effectOf(input);
        key->changesState |= std::ranges::any_of(input.children, changesState);
      }
    }
  }
  return states;
}

std::string describeGame(const World& start) { return Describer(start).describe(); }

}  // namespace xge
