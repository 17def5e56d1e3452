// What an editor needs to know of the language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// All text is UTF-8, and may be half typed or malformed. All places are offsets in bytes.
namespace xge {

/// A place in one of a game's files.
struct TextPlace {
  std::optional<std::size_t> otherFile;  ///< An index into `otherFiles`, unless it is in the text itself.
  std::size_t offset = 0;
};

/// One thing that can be written at the cursor.
struct Completion {
  enum class Kind : std::uint8_t { tag, closingTag, attribute, word, color, key, name, function };

  Kind kind = Kind::word;
  std::string label;
  std::string help;  ///< One line of plain text.
  std::string text;  ///< What to write. A tag comes with the attributes and tags that it must have.
  /// The places in `text` that are left to fill in, in order. The cursor goes to the first, or else the end.
  std::vector<std::size_t> blanks;
  std::optional<TextPlace> declared;  ///< Of one of the game's own names.
};

/// All that fit at the cursor, up to `most`.
struct Completions {
  static constexpr std::size_t most = 200;

  /// Each item replaces this range, which is the word round the cursor.
  std::size_t from = 0;
  std::size_t to = 0;
  /// Those that start with what has been typed, then those that contain it, in any letter case.
  std::vector<Completion> items;
  bool isExpression = false;  ///< A number may go here too.
};

/// What can be written at the cursor. `otherFiles` are the texts of the game's other files, for their names.
Completions complete(std::string_view text, std::size_t cursor,
                     std::span<const std::string_view> otherFiles = {});

/// Where the game declares the name that is used at this place.
std::optional<TextPlace> declarationAt(std::string_view text, std::size_t place,
                                       std::span<const std::string_view> otherFiles = {});

/// Plain text about the tag or the attribute whose name is at this place; empty if there is none.
std::string helpAt(std::string_view text, std::size_t place);

/// An element whose opening tag lies before the cursor.
struct OpenElement {
  std::string tag;
  std::size_t start = 0;    ///< Of its `<`.
  std::size_t content = 0;  ///< Just after its `>`.
  bool lacksEnd = false;    ///< The text has too few closing tags of that name.
};

/// The innermost element that the cursor is in. Nothing if the cursor is inside a tag or a comment.
std::optional<OpenElement> openElementAt(std::string_view text, std::size_t cursor);

/// The paths in a game's `<include>`s, in order.
std::vector<std::string> includedFiles(std::string_view text);

}  // namespace xge
