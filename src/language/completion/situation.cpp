#include "language/completion/situation.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace xge::completion {
namespace {

using definition::Content;
using definition::Type;
using Kind = Token::Kind;

/// What holds the root.
const Type& fileType() {
  static const Type type{.slots = {{{{"game", &definition::game()}, {"part", &definition::part()}}}}};
  return type;
}

/// The slots of a value, which the definition leaves unsaid.
const Type& valueType() {
  static const Type type{.slots = {{{{"random", &definition::random()}}, 0}}};
  return type;
}

/// The level that a tag belongs in: the innermost that can hold it, since those within may lack their ends.
std::size_t parentOf(const std::vector<Level>& levels, std::string_view tag) {
  for (std::size_t level = levels.size() - 1; level > 0; --level) {
    if (standingOf(levels[level].type, tag).child != nullptr) return level;
  }
  return levels.size() - 1;
}

void enter(std::vector<Level>& levels, const Tag& tag) {
  levels.resize(parentOf(levels, tag.name) + 1);
  const Standing standing = standingOf(levels.back().type, tag.name);
  if (standing.child != nullptr) levels.back().latest = standing;
  if (tag.form != Tag::Form::opening || levels.size() > limits::elementDepth) return;
  levels.push_back({tag, standing.child == nullptr ? nullptr : standing.child->type, standing.slot});
}

void leave(std::vector<Level>& levels, std::string_view name) {
  for (std::size_t level = levels.size() - 1; level > 0; --level) {
    if (levels[level].tag.name == name) return levels.resize(level);
  }
}

}  // namespace

bool Tag::has(std::string_view attribute) const {
  return std::ranges::any_of(attributes, [&](const auto& each) { return each.first == attribute; });
}

std::string_view Tag::operator[](std::string_view attribute) const {
  for (const auto& [key, value] : attributes) {
    if (key == attribute) return value;
  }
  return {};
}

void forEachTag(std::string_view text, std::size_t from, const std::function<bool(const Tag&)>& visit) {
  MarkupLexer lexer(text, MarkupLexer::State::content, from);
  Tag tag;
  std::optional<Token> token = lexer.next();
  while (token) {
    const Token first = *token;
    token = lexer.next();
    if (first.kind != Kind::open && first.kind != Kind::close) continue;
    tag.form = Tag::Form::unfinished;
    tag.name = first.inner();
    tag.start = first.start;
    tag.end = first.end();
    tag.attributes.clear();
    for (; token && tag.form == Tag::Form::unfinished && !token->text.starts_with('<');
         token = lexer.next()) {
      tag.end = token->end();
      if (token->kind == Kind::attribute) tag.attributes.emplace_back(token->text, "");
      if (token->kind == Kind::value && !tag.attributes.empty()) {
        tag.attributes.back().second = token->inner();
      }
      if (token->kind == Kind::end) tag.form = Tag::Form::opening;
      if (token->kind == Kind::emptyEnd) tag.form = Tag::Form::empty;
    }
    if (first.kind == Kind::close) tag.form = Tag::Form::closing;
    if (!visit(tag)) return;
  }
}

Standing standingOf(const Type* parent, std::string_view tag) {
  if (parent == nullptr) return {};
  const bool isValue = parent->content == Content::value || parent->content == Content::optionalValue;
  for (const definition::Slot& slot : (isValue ? valueType() : *parent).slots) {
    const auto child = std::ranges::find(slot.choices, tag, &definition::Child::tag);
    if (child != slot.choices.end()) return {&slot, &*child};
  }
  return {};
}

Situation::Situation(std::string_view whole, std::size_t place)
    : text(whole), cursor(std::min(place, whole.size())), levels{{.type = &fileType()}} {
  const std::string_view before = text.substr(0, cursor);
  std::size_t lastStart = 0;
  forEachTag(before, 0, [&](const Tag& each) {
    lastStart = each.start;
    const bool isEnded = each.form != Tag::Form::unfinished && before[each.end - 1] == '>';
    if (each.end == cursor && !isEnded) return false;
    if (each.form == Tag::Form::closing) {
      leave(levels, each.name);
    } else {
      enter(levels, each);
    }
    return true;
  });

  MarkupLexer lexer(before, state, lastStart);
  while (const auto token = lexer.next()) {
    last = *token;
    if (last.kind == Kind::attribute) attribute = last.text;
  }
  state = lexer.state();
  if (state != MarkupLexer::State::tag && !isInQuotes()) return;
  forEachTag(text, lastStart, [&](const Tag& each) {
    tag = each;
    return false;
  });
}

Standing Situation::standingOfTag() const {
  if (!tag || tag->form == Tag::Form::closing) return {};
  return standingOf(levels[parentOf(levels, tag->name)].type, tag->name);
}

const Type* Situation::typeOfTag() const {
  const Standing standing = standingOfTag();
  return standing.child == nullptr ? nullptr : standing.child->type;
}

const definition::Attribute* Situation::definedAttribute() const {
  const Type* type = typeOfTag();
  if (type == nullptr) return nullptr;
  const auto found = std::ranges::find(type->attributes, attribute, &definition::Attribute::name);
  return found == type->attributes.end() ? nullptr : &*found;
}

}  // namespace xge::completion
