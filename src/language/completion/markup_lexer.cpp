#include "language/completion/markup_lexer.hpp"

#include <algorithm>

namespace xge::completion {
namespace {

using Kind = Token::Kind;

std::size_t nameEnd(std::string_view text, std::size_t from) {
  while (from < text.size() && isNameByte(text[from])) ++from;
  return from;
}

}  // namespace

bool isNameByte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
         byte == '_' || byte == '-' || byte == '.' || byte == ':' || static_cast<unsigned char>(byte) >= 0x80;
}

std::string_view Token::inner() const {
  if (kind == Kind::open) return text.substr(1);
  if (kind == Kind::close) return text.substr(2);
  if (kind != Kind::value || text.empty()) return text;
  const std::string_view rest = text.substr(1);
  return rest.ends_with(text.front()) ? rest.substr(0, rest.size() - 1) : rest;
}

std::optional<Token> MarkupLexer::next() {
  if (place_ >= text_.size()) return std::nullopt;
  switch (state_) {
    case State::comment: return through("-->", place_, Kind::comment, state_);
    case State::cdata: return through("]]>", place_, Kind::cdata, state_);
    case State::instruction: return through(">", place_, Kind::instruction, state_);
    case State::doubleQuotes:
    case State::singleQuotes: return text_[place_] == '<' ? inContent() : quoted(place_);
    case State::tag: return text_[place_] == '<' ? inContent() : inTag();
    case State::content: break;
  }
  return inContent();
}

Token MarkupLexer::inContent() {
  const std::string_view rest = text_.substr(place_);
  if (rest.front() != '<') return take(Kind::text, text_.find('<', place_), State::content);
  if (rest.starts_with("</")) return take(Kind::close, nameEnd(text_, place_ + 2), State::tag);
  if (rest.starts_with("<!--")) return through("-->", place_ + 4, Kind::comment, State::comment);
  if (rest.starts_with("<![CDATA[")) return through("]]>", place_, Kind::cdata, State::cdata);
  if (rest.starts_with("<?") || rest.starts_with("<!")) {
    return through(">", place_, Kind::instruction, State::instruction);
  }
  return take(Kind::open, nameEnd(text_, place_ + 1), State::tag);
}

Token MarkupLexer::inTag() {
  const char first = text_[place_];
  if (first == '>') return take(Kind::end, place_ + 1, State::content);
  if (text_.substr(place_).starts_with("/>")) return take(Kind::emptyEnd, place_ + 2, State::content);
  if (isNameByte(first)) return take(Kind::attribute, nameEnd(text_, place_), State::tag);
  if (first != '"' && first != '\'') return take(Kind::filler, place_ + 1, State::tag);
  state_ = first == '"' ? State::doubleQuotes : State::singleQuotes;
  return quoted(place_ + 1);
}

Token MarkupLexer::quoted(std::size_t from) {
  const char quote = state_ == State::doubleQuotes ? '"' : '\'';
  while (from < text_.size() && text_[from] != quote && text_[from] != '<') ++from;
  const bool isClosed = from < text_.size() && text_[from] == quote;
  return isClosed ? take(Kind::value, from + 1, State::tag) : take(Kind::value, from, state_);
}

Token MarkupLexer::through(std::string_view ending, std::size_t from, Kind kind, State unfinished) {
  const std::size_t found = text_.find(ending, from);
  return found == std::string_view::npos ? take(kind, found, unfinished)
                                         : take(kind, found + ending.size(), State::content);
}

Token MarkupLexer::take(Kind kind, std::size_t end, State after) {
  const Token token{kind, place_, text_.substr(place_, std::min(end, text_.size()) - place_)};
  place_ = token.end();
  state_ = after;
  return token;
}

}  // namespace xge::completion
