#include "language/description.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/wardrobe.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

std::string shown(double number) { return std::string(NumberText(number).view()); }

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
  for (const Element& child : element.children) phrase += fmt::format(" {}", phraseOf(child));
  return phrase;
}

std::string phrasesOf(const Element& list) {
  std::vector<std::string> phrases;
  for (const Element& child : list.children) phrases.push_back(phraseOf(child));
  return phrases.empty() ? "nothing" : fmt::format("{}", fmt::join(phrases, "; "));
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
  return command.name == "push" || command.name == "pop" ||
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
    for (const Variable& global : start_.globals()) {
      line(0, fmt::format("global {} = {}", global.name, shown(global.value)));
    }
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) describeFamily(family);
    for (const Element* state : cast_.states) describeState(*state);
    return std::move(text_);
  }

private:
  void line(std::size_t depth, const std::string& words) {
    text_.append(2 * depth, ' ').append(printable(words)) += '\n';
  }

  void describeLists(const Element* lists) {
    for (const Element& list : childrenOf(lists)) {
      if (list.name == "enabled" || list.name == "lockstep" || list.name == "type") continue;
      std::string heading = list.name;
      for (const Attribute& attribute : list.attributes) {
        const bool isTitle = attribute.name == "name" || attribute.name == "button";
        heading += fmt::format(" {}{}", isTitle ? "" : attribute.name + "=", attribute.value);
      }
      line(1, fmt::format("{}: {}", heading, phrasesOf(list)));
    }
  }

  void describeFamily(std::uint32_t index) {
    const Cast::Family& source = cast_.families[index];
    const Family& family = model_.families[index];
    text_ += '\n';
    line(0,
         fmt::format("{} {}{}{}, collisions {}{}{}", source.element->name, source.name,
                     family.classId == none ? "" : fmt::format(", class {}", cast_.classes[family.classId]),
                     family.startsInPlay ? "" : ", out of play", family.startsColliding ? "on" : "off",
                     model_.objects[family.objects.first].pixel ? ", by pixel" : "",
                     family.lockstep ? ", in lockstep" : ""));
    for (std::uint32_t part = family.parts.first; part < family.parts.end; ++part) describePart(part);
    if (const Motor* motor = view_.motorOf(family.objects.first)) {
      if (!isZero(motor->acceleration)) line(1, fmt::format("acceleration {}", pair(motor->acceleration)));
      if (family.hasHeading) line(1, fmt::format("heading {}", shown(motor->heading)));
      if (motor->drag != 0) line(1, fmt::format("drag {}", shown(motor->drag)));
    }
    for (const Variable& variable : start_.object(model_.objects[family.objects.first].rank).variables) {
      line(1, fmt::format("variable {} = {}", variable.name, shown(variable.value)));
    }
    describeLists(source.collisions);
    describeLists(source.actions);
  }

  static std::string pair(Vec2 vector) { return fmt::format("({}, {})", shown(vector.x), shown(vector.y)); }

  void describePart(std::uint32_t index) {
    const Part& part = model_.parts[index];
    const Cast::Wardrobe& wardrobe = cast_.wardrobes[cast_.parts[index].wardrobe];
    const Body& body = view_.body(part.objects.first);
    const GridShape grid = gridOf(part);
    const Element& shape = *shapeOf(*wardrobe.sprites.front());
    std::string words = cast_.parts[index].element->name == "member" ? cast_.nameOfPart(index) + ": " : "";
    if (grid.cells() > 1) words += fmt::format("{} by {} cells, the first a ", grid.columns, grid.rows);
    words += shape.name == "line" ? "drawing" : shape.name;
    if (shape.name == "text" || shape.name == "image") {
      words += fmt::format(" {}", inQuotes(shape.children.front().text));
    }
    words += fmt::format(" of {} by {} at {}", shown(body.size.x), shown(body.size.y), pair(body.position));
    if (!isZero(body.velocity)) words += fmt::format(", velocity {}", pair(body.velocity));
    if (wardrobe.animation != nullptr) {
      words += fmt::format(", {} pictures of {} frames each", wardrobe.sprites.size(),
                           model_.looks[part.look].framesPerPicture);
    }
    line(1, words);
  }

  void describeState(const Element& state) {
    text_ += '\n';
    line(0, fmt::format("state {}", attributeOf(state, "name")));
    std::vector<std::string_view> names;
    for (const Element& show : childrenOf(state.child("shows"))) names.push_back(attributeOf(show, "object"));
    line(1, names.empty() ? "shows nothing" : fmt::format("shows {}", fmt::join(names, ", ")));
    describeLists(state.child("inputs"));
    describeLists(state.child("conditions"));
  }

  const World& start_;
  WorldView view_;
  const Model& model_;
  const Cast& cast_;
  std::string text_;
};

}  // namespace

std::vector<StateInfo> describeStates(const Cast& cast) {
  std::vector<StateInfo> states;
  for (const Element* element : cast.states) {
    StateInfo& state = states.emplace_back(StateInfo{std::string(attributeOf(*element, "name"))});
    if (const Element* music = element->child("music"))
      state.music = cast.findSound(attributeOf(*music, "sound"));
    for (const Element& input : childrenOf(element->child("inputs"))) {
      state.keys.push_back({findControl(attributeOf(input, "button")).value(), effectOf(input),
                            std::ranges::any_of(input.children, changesState)});
    }
  }
  return states;
}

std::string describeGame(const World& start) { return Describer(start).describe(); }

}  // namespace xge
