#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace xge::completion {

struct Token {
  enum class Kind : std::uint8_t {
    text,
    open,       ///< `<name`, whose name may be empty.
    close,      ///< `</name`, likewise.
    attribute,  ///< Its name.
    value,      ///< With its quotes.
    filler,     ///< White space, `=` or a stray character in a tag.
    end,        ///< `>`
    emptyEnd,   ///< `/>`
    comment,
    cdata,
    instruction
  };

  Kind kind = Kind::text;
  std::size_t start = 0;
  std::string_view text;

  std::size_t end() const { return start + text.size(); }
  /// Without the brackets of a tag or the quotes of a value.
  std::string_view inner() const;
};

/// Cuts any text into the tokens of XML. A `<` ends whatever tag or value was left open before it.
class MarkupLexer {
public:
  /// What the text so far has left open, so that a later piece of it can be read alone.
  enum class State : std::uint8_t { content, tag, doubleQuotes, singleQuotes, comment, cdata, instruction };

  explicit MarkupLexer(std::string_view text, State state = State::content, std::size_t start = 0)
      : text_(text), state_(state), place_(start) {}

  std::optional<Token> next();
  State state() const { return state_; }

private:
  Token inContent();
  Token inTag();
  Token quoted(std::size_t from);
  Token through(std::string_view ending, std::size_t from, Token::Kind kind, State unfinished);
  Token take(Token::Kind kind, std::size_t end, State after);

  std::string_view text_;
  State state_;
  std::size_t place_;
};

constexpr std::string_view whiteSpace = " \t\r\n";

/// Of a tag or an attribute.
bool isNameByte(char byte);

}  // namespace xge::completion
