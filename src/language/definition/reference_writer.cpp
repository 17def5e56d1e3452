#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "language/colors.hpp"
#include "language/definition/definition.hpp"
#include "language/wording.hpp"
#include "xge/game.hpp"

namespace xge {
namespace {

using namespace definition;

bool isCommand(const Type& type) {
  return std::ranges::any_of(commands(), [&](const CommandType& command) { return &command.type == &type; });
}

bool hasSection(const Type& type) { return type.content <= Content::elements || !type.attributes.empty(); }

std::string contentOf(const Type& type) {
  if (hasSection(type)) return fmt::format("[{0}](#{0})", type.name);
  switch (type.content) {
    case Content::word: return eitherOf(type.words, "`", "`");
    case Content::whole: return fmt::format("a whole number, {} to {}", type.least, type.most);
    case Content::boolean: return "`true` or `false`";
    case Content::color: return "a [colour](#colours)";
    case Content::text: return "text";
    default: return "a value";
  }
}

std::string countOf(const Slot& slot) {
  if (slot.most == 1) return slot.least == 1 ? "one" : "optional";
  return slot.least == 0 ? "any number" : fmt::format("{} or more", slot.least);
}

std::string rowOf(const Slot& slot) {
  if (isCommandSlot(slot)) {
    return fmt::format("| [commands](#commands) | any number | | {} |\n", slot.meaning);
  }
  std::vector<std::string_view> tags;
  std::vector<std::string> contents;
  for (const Child& child : slot.choices) {
    tags.push_back(child.tag);
    if (contents.empty() || contents.back() != contentOf(*child.type)) {
      contents.push_back(contentOf(*child.type));
    }
  }
  return fmt::format("| {} | {} | {} | {} |\n", eitherOf(tags, "`<", ">`"), countOf(slot),
                     listOf(contents, "or"), slot.meaning);
}

std::string sectionOf(const Type& type, const std::string& remark) {
  std::string text = fmt::format("\n### {}\n\n{}{}\n", type.name, type.meaning, remark);
  if (!type.attributes.empty()) text += "\n";
  for (const Attribute& attribute : type.attributes) {
    const std::string words = attribute.words.empty() ? "" : eitherOf(attribute.words, "`", "`") + ". ";
    text += fmt::format("- `{}`{}: {}{}\n", attribute.name, attribute.required ? "" : " (optional)", words,
                        attribute.meaning);
  }
  if (!type.slots.empty()) {
    text += "\n| child, in this order | how many | holds | meaning |\n|---|---|---|---|\n";
  }
  for (const Slot& slot : type.slots) text += rowOf(slot);
  return text;
}

std::string commandRemark(const CommandType& command) {
  std::string places = describePlaces(command.places);
  std::erase_if(places, [](char letter) { return letter == '<' || letter == '>'; });
  return fmt::format("{} Stands in {}.", command.type.content == Content::value ? " Holds a value." : "",
                     command.places == anywhere ? "any list" : places);
}

}  // namespace

std::string languageReference() {
  std::string text = R"(# Tags

Every tag, attribute, colour and key. [The language](language.md) explains how they work together.
A *value* is an expression or one [`<random>`](#random). `xge reference` writes this page; do not edit it.

## Elements
)";
  for (const Type* type : allTypes()) {
    if (hasSection(*type) && !isCommand(*type)) text += sectionOf(*type, "");
  }
  text += "\n## Commands\n";
  for (const CommandType& command : commands()) text += sectionOf(command.type, commandRemark(command));

  text +=
      "\n## Colours\n\nWrite `#rrggbb`, `#rrggbbaa` or one of these, in any letter case.\n\n| name | is "
      "|\n|---|---|\n";
  for (const auto& [name, color] : namedColors()) {
    text += fmt::format("| `{}` | `#{:02x}{:02x}{:02x}{}` |\n", name, color.r, color.g, color.b,
                        color.a == 0 ? "00" : "");
  }
  text +=
      "\n## Keys\n\nLetters name the key in that place on a US keyboard, and `~` is the backtick key. The "
      "buttons of\nthe mouse and of four gamepads count as keys, and a pad's are named by their places on an "
      "Xbox pad.\nIts four directions are worked by the d-pad and by the left stick. `lb` and `rb` are the "
      "shoulder\nbuttons, `lt` and `rt` the triggers, and `ls` and `rs` clicks of the sticks.\n\n";
  constexpr std::size_t keysOnALine = 12;
  std::size_t written = 0;
  for (const std::string_view name : controlNames()) {
    text += fmt::format("`{}`{}", name,
                        ++written % keysOnALine == 0 || written == controlNames().size() ? '\n' : ' ');
  }
  return text;
}

}  // namespace xge
