#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "language/completion/markup_lexer.hpp"
#include "language/definition/definition.hpp"

namespace xge::completion {

/// A tag, as far as it has been written.
struct Tag {
  enum class Form : std::uint8_t { unfinished, opening, empty, closing };

  Form form = Form::unfinished;
  std::string_view name;
  std::size_t start = 0;
  std::size_t end = 0;
  std::vector<std::pair<std::string_view, std::string_view>> attributes;

  bool has(std::string_view attribute) const;
  /// Empty if it is not there.
  std::string_view operator[](std::string_view attribute) const;
};

/// Calls `visit` for each tag that starts at `from` or later, until it gives false.
void forEachTag(std::string_view text, std::size_t from, const std::function<bool(const Tag&)>& visit);

/// Where the definition has a tag. Both are null for a tag that it does not know there.
struct Standing {
  const definition::Slot* slot = nullptr;
  const definition::Child* child = nullptr;
};
Standing standingOf(const definition::Type* parent, std::string_view tag);

struct Level {
  Tag tag;
  const definition::Type* type = nullptr;  ///< Null if the tag is unknown.
  const definition::Slot* slot = nullptr;  ///< That it fills in its parent.
  Standing latest;                         ///< Of its last child before the cursor.
};

/// Where a cursor stands, judged by the text before it.
struct Situation {
  Situation(std::string_view whole, std::size_t place);

  bool isInQuotes() const {
    return state == MarkupLexer::State::doubleQuotes || state == MarkupLexer::State::singleQuotes;
  }
  /// Of the tag that the cursor is in; null if there is none, or it is unknown.
  Standing standingOfTag() const;
  const definition::Type* typeOfTag() const;
  /// The attribute of that tag whose name came last before the cursor, or null.
  const definition::Attribute* definedAttribute() const;

  std::string_view text;
  std::size_t cursor;
  /// The elements round the cursor, after one that stands for the whole file.
  std::vector<Level> levels;
  MarkupLexer::State state = MarkupLexer::State::content;
  Token last;                  ///< Cut off at the cursor.
  std::optional<Tag> tag;      ///< The one that the cursor is in, with what it has after the cursor too.
  std::string_view attribute;  ///< The last one that it names before the cursor.
};

}  // namespace xge::completion
