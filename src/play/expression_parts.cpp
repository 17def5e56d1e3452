#include "play/expression_parts.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/spelling.hpp"

namespace xge {
namespace {

constexpr std::string_view testSigns = "=!<>&|";
constexpr std::string_view otherSigns = "+-*/%^";
constexpr std::string_view wordEnds = "=!<>&|+-*/%^(), \t";
constexpr std::array<std::string_view, 6> testWords{"and", "or", "under", "over", "atmost", "atleast"};
constexpr std::size_t mostParts = 8;

/// A word, a number or one character.
std::string_view firstToken(std::string_view text) {
  return text.substr(0, std::max<std::size_t>(text.find_first_of(wordEnds), 1));
}

bool isSign(std::string_view token, std::string_view signs) {
  return token.size() == 1 && signs.find(token.front()) != std::string_view::npos;
}

bool isTestWord(std::string_view token) {
  return std::find(testWords.begin(), testWords.end(), token) != testWords.end();
}

/// Any other word names an object, a class or a mode, or belongs to the `it` of a question.
bool isVariable(std::string_view word, std::span<const Variable> globals) {
  if (std::ranges::find(globals, word, &Variable::name) != globals.end()) return true;
  return word.find('.') != std::string_view::npos && !word.starts_with("it.");
}

void addOnce(std::vector<std::string_view>& parts, std::string_view part) {
  if (part.empty() || parseReal(part) || parts.size() == mostParts) return;
  if (std::find(parts.begin(), parts.end(), part) == parts.end()) parts.push_back(part);
}

}  // namespace

bool startsWithOperator(std::string_view text) {
  const std::string_view token = firstToken(text);
  return token != text && (isSign(token, testSigns) || isSign(token, otherSigns) || isTestWord(token));
}

std::vector<std::string_view> partsOf(std::string_view expression, std::span<const Variable> globals) {
  std::vector<std::string_view> parts;
  std::vector<std::string_view> words;
  std::size_t sideStart = 0;
  int depth = 0;
  for (std::size_t at = 0; at < expression.size();) {
    const std::string_view token = firstToken(expression.substr(at));
    if (token == "(") ++depth;
    if (token == ")") --depth;
    const bool isTest = isSign(token, testSigns) || isTestWord(token) || token == "not";
    if (isTest && depth == 0) {
      addOnce(parts, trimmed(expression.substr(sideStart, at - sideStart)));
      sideStart = at + token.size();
    }
    at += token.size();
    const bool isCall = trimmed(expression.substr(at)).starts_with('(');
    if (!isTest && !isCall && isVariable(token, globals)) addOnce(words, token);
  }
  addOnce(parts, trimmed(expression.substr(sideStart)));
  for (const std::string_view word : words) addOnce(parts, word);
  return parts;
}

}  // namespace xge
