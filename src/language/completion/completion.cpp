#include "xge/completion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "language/colors.hpp"
#include "language/completion/offers.hpp"
#include "xge/input.hpp"

namespace xge {
namespace {

using namespace completion;
using definition::Content;
using definition::Refers;
using Kind = Completion::Kind;
using OtherFiles = std::span<const std::string_view>;

bool isExpressionByte(char byte) { return isNameByte(byte) && byte != '-' && byte != ':'; }
bool isColorByte(char byte) { return isNameByte(byte) || byte == '#'; }

void offerWords(const std::vector<std::string_view>& words, std::string_view help, Offers& offers) {
  for (const std::string_view word : words) {
    const bool repeatsTruth = (word == "1" || word == "0") && words.front() == "true";
    if (!repeatsTruth) offers.add(Kind::word, word, help);
  }
}

Completions inExpression(const Situation& situation, OtherFiles otherFiles) {
  Offers offers(situation, isExpressionByte);
  const bool isNumber = !offers.typed().empty() && offers.typed().front() <= '9';
  const bool isEntity = offers.before().ends_with('&');
  if (!isNumber && !isEntity) offerNames(situation, Refers::expression, otherFiles, offers);
  Completions found = offers.take();
  found.isExpression = true;
  return found;
}

Completions inQuotes(const Situation& situation, OtherFiles otherFiles) {
  const definition::Attribute* attribute = situation.definedAttribute();
  if (attribute != nullptr && attribute->refers == Refers::expression) {
    return inExpression(situation, otherFiles);
  }
  Offers offers(situation, isNameByte);
  if (attribute == nullptr) return offers.take();
  offerWords(attribute->words, attribute->meaning, offers);
  if (attribute->refers == Refers::key) {
    for (const std::string_view key : controlNames()) offers.add(Kind::key, key, "A key or a button.");
  } else {
    offerNames(situation, attribute->refers, otherFiles, offers);
  }
  return offers.take();
}

Completions inTag(const Situation& situation) {
  Offers offers(situation, isNameByte);
  if (situation.last.kind == Token::Kind::open) offerTags(situation, offers);
  if (situation.last.kind == Token::Kind::open || situation.last.kind == Token::Kind::close) {
    offerClosingTag(situation, offers);
  } else {
    offerAttributes(situation, offers);
  }
  return offers.take();
}

Completions inContent(const Situation& situation, OtherFiles otherFiles) {
  const definition::Type* type = situation.levels.back().type;
  const Content content = type == nullptr ? Content::nothing : type->content;
  if (content == Content::value || content == Content::optionalValue) {
    return inExpression(situation, otherFiles);
  }
  Offers offers(situation, content == Content::color ? isColorByte : isNameByte);
  if (content == Content::elements || content == Content::nothing) {
    offerTags(situation, offers);
    offerClosingTag(situation, offers);
  } else if (content == Content::color) {
    for (const auto& [name, color] : namedColors()) {
      offers.add(Kind::color, name,
                 fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b) + (color.a == 0 ? "00" : ""));
    }
  } else {
    const definition::Slot* slot = situation.levels.back().slot;
    offerWords(content == Content::boolean ? std::vector<std::string_view>{"true", "false"} : type->words,
               slot->meaning, offers);
    offerNames(situation, type->refers, otherFiles, offers);
  }
  return offers.take();
}

std::string helpForAttribute(const definition::Attribute& attribute) {
  const std::string help = fmt::format("{}: {}", attribute.name, plainText(attribute.meaning));
  return attribute.words.empty() ? help
                                 : fmt::format("{}\nOne of: {}", help, fmt::join(attribute.words, ", "));
}

std::string helpForTag(Standing standing) {
  if (standing.child == nullptr) return "";
  std::string help = fmt::format("<{}>: {}", standing.child->tag, helpFor(standing));
  for (const definition::Attribute& attribute : standing.child->type->attributes) {
    help += fmt::format("\n{}{}: {}", attribute.name, attribute.required ? "" : " (optional)",
                        plainText(attribute.meaning));
  }
  std::vector<std::string> slots;
  for (const definition::Slot& slot : standing.child->type->slots) {
    std::vector<std::string_view> tags(slot.choices.size());
    std::ranges::transform(slot.choices, tags.begin(), &definition::Child::tag);
    slots.push_back(definition::isCommandSlot(slot) ? "commands"
                                                    : fmt::format("<{}>", fmt::join(tags, "> or <")));
  }
  return slots.empty() ? help : fmt::format("{}\nIt takes, in this order: {}", help, fmt::join(slots, ", "));
}

}  // namespace

Completions complete(std::string_view text, std::size_t cursor, OtherFiles otherFiles) {
  const Situation situation(text, cursor);
  if (situation.isInQuotes()) return inQuotes(situation, otherFiles);
  if (situation.tag) return inTag(situation);
  if (situation.state == MarkupLexer::State::content) return inContent(situation, otherFiles);
  return {situation.cursor, situation.cursor};
}

std::optional<TextPlace> declarationAt(std::string_view text, std::size_t place, OtherFiles otherFiles) {
  // A dot may part an object from its variable or lie within one name, so each end of the word is tried.
  for (std::size_t end = place; end <= text.size(); ++end) {
    if (end < text.size() && isExpressionByte(text[end]) && text[end] != '.') continue;
    const Completions found = complete(text, end, otherFiles);
    const std::string_view word = text.substr(found.from, end - found.from);
    if (!found.items.empty() && found.items.front().label == word) return found.items.front().declared;
    if (end >= found.to) break;
  }
  return std::nullopt;
}

std::string helpAt(std::string_view text, std::size_t place) {
  if (place >= text.size() || !isNameByte(text[place])) return "";
  while (place < text.size() && isNameByte(text[place])) ++place;
  const Situation situation(text, place);
  if (!situation.tag) return "";
  if (situation.last.kind == Token::Kind::open) return helpForTag(situation.standingOfTag());
  const Level& level = situation.levels.back();
  if (situation.last.kind == Token::Kind::close && level.tag.name == situation.tag->name) {
    return helpForTag(situation.levels.size() < 2
                          ? Standing{}
                          : standingOf(situation.levels.end()[-2].type, level.tag.name));
  }
  const definition::Attribute* attribute = situation.definedAttribute();
  return attribute != nullptr && situation.last.kind == Token::Kind::attribute ? helpForAttribute(*attribute)
                                                                               : "";
}

std::optional<OpenElement> openElementAt(std::string_view text, std::size_t cursor) {
  const Situation situation(text, cursor);
  if (situation.state != MarkupLexer::State::content || situation.levels.size() == 1) return std::nullopt;
  const Tag& open = situation.levels.back().tag;
  int unclosed = 0;
  forEachTag(text, 0, [&](const Tag& tag) {
    if (tag.name == open.name && tag.form == Tag::Form::opening) ++unclosed;
    if (tag.name == open.name && tag.form == Tag::Form::closing) --unclosed;
    return true;
  });
  return OpenElement{std::string(open.name), open.start, open.end, unclosed > 0};
}

std::vector<std::string> includedFiles(std::string_view text) {
  std::vector<std::string> files;
  forEachTag(text, 0, [&](const Tag& tag) {
    if (tag.name == "include" && !tag["file"].empty()) files.emplace_back(tag["file"]);
    return tag.name != "objects";
  });
  return files;
}

}  // namespace xge
