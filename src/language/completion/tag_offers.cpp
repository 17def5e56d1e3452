#include <fmt/format.h>

#include <algorithm>

#include "language/completion/offers.hpp"

namespace xge::completion {
namespace {

using definition::Child;
using definition::Content;
using definition::Slot;
using definition::Type;
using Kind = Completion::Kind;

constexpr std::size_t npos = std::string_view::npos;
/// Stands for a blank while a tag is being spelt out.
constexpr char blank = '\1';
constexpr std::size_t longestOnOneLine = 64;

std::string_view indentBefore(std::string_view before) {
  const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

/// An element with all that it must have, and a blank wherever there is a choice.
std::string skeletonOf(const Child& child, const std::string& indent, const std::string& step) {
  const Type& type = *child.type;
  std::string opening = fmt::format("<{}", child.tag);
  for (const definition::Attribute& attribute : type.attributes) {
    if (attribute.required) opening += fmt::format(" {}=\"{}\"", attribute.name, blank);
  }
  const bool isBare = opening.back() != '"';
  if (type.content == Content::nothing || type.content == Content::optionalValue) {
    return isBare && !type.attributes.empty() ? fmt::format("{}{} />", opening, blank) : opening + " />";
  }
  const std::string deeper = indent + step;
  std::vector<std::string> parts;
  for (const Slot& slot : type.slots) {
    for (int count = 0; count < slot.least; ++count) {
      parts.push_back(slot.choices.size() == 1 ? skeletonOf(slot.choices.front(), deeper, step)
                                               : std::string{blank});
    }
  }
  if (parts.empty()) parts.push_back({blank});
  std::string oneLine = opening + ">";
  std::string lines = oneLine;
  for (const std::string& part : parts) {
    oneLine += part;
    lines += fmt::format("\n{}{}", deeper, part);
  }
  const bool isList = parts.size() == 1 && parts.front().size() == 1 && !type.slots.empty() &&
                      type.slots.back().most == definition::many;
  return fmt::format("{}</{}>", isList || oneLine.size() > longestOnOneLine ? lines + "\n" + indent : oneLine,
                     child.tag);
}

Completion withBlanks(Kind kind, std::string_view label, std::string help, std::string_view marked) {
  Completion completion{kind, std::string(label), std::move(help)};
  for (const char byte : marked) {
    if (byte == blank) {
      completion.blanks.push_back(completion.text.size());
    } else {
      completion.text += byte;
    }
  }
  return completion;
}

/// The next child of the element round the cursor, if the next tag is one.
Standing nextChild(const Situation& situation) {
  Standing next;
  const bool isRenamed = situation.tag && situation.tag->form == Tag::Form::opening;
  int depth = isRenamed ? 1 : 0;
  forEachTag(situation.text, situation.cursor, [&](const Tag& tag) {
    if (depth == 0) {
      if (tag.form != Tag::Form::closing) next = standingOf(situation.levels.back().type, tag.name);
      return false;
    }
    depth +=
        static_cast<int>(tag.form == Tag::Form::opening) - static_cast<int>(tag.form == Tag::Form::closing);
    return true;
  });
  return next;
}

bool fitsBeside(Standing standing, Standing neighbour) {
  return standing.slot != neighbour.slot || standing.slot->most > 1 ||
         (standing.child == neighbour.child && standing.child->repeats);
}

/// The children that keep the definition's order and counts, between those on each side of the cursor.
std::vector<Standing> childrenThatFit(const Situation& situation) {
  const Level& parent = situation.levels.back();
  if (parent.type == nullptr) return {};
  if (const Standing random = standingOf(parent.type, "random"); random.child != nullptr) return {random};
  Standing next = nextChild(situation);
  // Out of order, it is more likely the child of an element whose end is missing.
  if (parent.latest.slot != nullptr && next.slot != nullptr && next.slot < parent.latest.slot) next = {};
  std::vector<Standing> children;
  for (const Slot& slot : parent.type->slots) {
    if (parent.latest.slot != nullptr && &slot < parent.latest.slot) continue;
    for (const Child& child : slot.choices) {
      const Standing standing{&slot, &child};
      if (fitsBeside(standing, parent.latest) && fitsBeside(standing, next)) children.push_back(standing);
    }
    if (&slot == next.slot) break;
  }
  return children;
}

}  // namespace

void offerTags(const Situation& situation, Offers& offers) {
  const bool isRenamed = situation.tag && situation.tag->form != Tag::Form::unfinished;
  const std::string indent(indentBefore(offers.before()));
  const std::size_t outer = indentBefore(situation.text.substr(0, situation.levels.back().tag.start)).size();
  const std::string step = indent.size() > outer    ? indent.substr(outer)
                           : indent.ends_with('\t') ? "\t"
                                                    : "  ";
  for (const Standing standing : childrenThatFit(situation)) {
    const std::string_view tag = standing.child->tag;
    const std::string text = isRenamed
                                 ? std::string(tag)
                                 : skeletonOf(*standing.child, indent, step).substr(situation.tag ? 1 : 0);
    offers.add(withBlanks(Kind::tag, tag, helpFor(standing), text));
  }
}

void offerClosingTag(const Situation& situation, Offers& offers) {
  const auto open = openElementAt(situation.text, situation.tag ? situation.tag->start : situation.cursor);
  const bool hasSlash = offers.before().ends_with("</");
  if (!open || !(hasSlash || open->lacksEnd)) return;
  const std::string label = (hasSlash ? "" : "/") + open->tag;
  offers.add(
      {Kind::closingTag, label, fmt::format("Ends the <{}>.", open->tag),
       fmt::format("{}{}{}", situation.tag ? "" : "<", label, offers.after().starts_with('>') ? "" : ">")});
}

void offerAttributes(const Situation& situation, Offers& offers) {
  const Type* type = situation.typeOfTag();
  if (type == nullptr || !situation.tag) return;
  const std::size_t next = offers.after().find_first_not_of(whiteSpace);
  const bool hasValue = next != npos && offers.after()[next] == '=';
  const bool isApart = offers.before().find_last_of(whiteSpace) + 1 == offers.before().size();
  if (!isApart && !offers.before().ends_with('"') && !offers.before().ends_with('\'')) return;
  for (const definition::Attribute& attribute : type->attributes) {
    if (situation.tag->has(attribute.name) && attribute.name != offers.typed()) continue;
    const std::string text = hasValue ? std::string(attribute.name)
                                      : fmt::format("{}{}=\"{}\"", isApart ? "" : " ", attribute.name, blank);
    offers.add(withBlanks(Kind::attribute, attribute.name, plainText(attribute.meaning), text));
  }
}

}  // namespace xge::completion
