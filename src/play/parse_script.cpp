#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/accents.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "base/source_text.hpp"
#include "base/spelling.hpp"
#include "language/decimal_comma.hpp"
#include "play/expression_parts.hpp"
#include "play/quoted_name.hpp"
#include "xge/script.hpp"

namespace xge {
namespace {

using Kind = ScriptLine::Kind;

constexpr std::array<std::string_view, 10> verbs{"game", "seed",  "seat", "hold", "release",
                                                 "tap",  "point", "wait", "set",  "expect"};

struct Split {
  std::string_view word;
  std::string_view rest;
};

// The searches of a string_view for any of several characters make a call for each one that they pass.
template <typename IsEnd>
std::string_view upTo(std::string_view text, IsEnd isEnd) {
  return {text.begin(), std::ranges::find_if(text, isEnd)};
}

constexpr auto isBlank = [](char each) { return each == ' ' || each == '\t'; };

/// It points into `text` even when it is empty, so that a message can show where.
std::string_view withoutBlanks(std::string_view text) {
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  return text;
}

Split firstWord(std::string_view text) {
  text = withoutBlanks(text);
  const std::string_view word = upTo(text, isBlank);
  return {word, withoutBlanks(text.substr(word.size()))};
}

class ScriptParser {
public:
  explicit ScriptParser(std::shared_ptr<const SourceText> source) { script_.source = std::move(source); }

  Script parse() && {
    // No line that counts is shorter than "tap a".
    const std::string_view text = script_.source->text();
    script_.lines.reserve(
        std::min(static_cast<std::size_t>(std::ranges::count(text, '\n')), text.size() / 6) + 1);
    for (std::string_view rest = text; !rest.empty() && script_.problems.size() < limits::diagnostics;) {
      const std::string_view line = upTo(rest, [](char each) { return each == '\r' || each == '\n'; });
      // A path may hold a '#', so a `game` line takes no comment. So may a name in quotes.
      const auto [verb, subject] = firstWord(line);
      const std::string lowered = lowerCase(verb);
      const std::string_view word = lowered;
      const auto quoted = word == "set" ? readQuotedName(subject) : std::nullopt;
      if (word == "game") {
        parseGame(verb, subject);
      } else if (word == "seat") {
        parseSeat(subject);
      } else if (quoted) {
        const std::string_view number = subject.substr(quoted->length);
        parseSet(subject, quoted->name, withoutBlanks(number.substr(0, number.find('#'))));
      } else {
        parseLine(line.substr(0, line.find('#')));
      }
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return std::move(script_);
  }

private:
  void parseLine(std::string_view line) {
    const auto [word, rest] = firstWord(line);
    const std::string lowered = lowerCase(word);
    const std::string_view verb = lowered;
    if (verb.empty()) return;
    if (verb == "seed") return parseSeed(word, rest);
    if (verb == "seat") return parseSeat(rest);
    if (verb == "hold") return parseKey(Kind::hold, verb, rest);
    if (verb == "release") return parseKey(Kind::release, verb, rest);
    if (verb == "tap") return parseKey(Kind::tap, verb, rest);
    if (verb == "point") return parsePoint(rest);
    if (verb == "wait") return parseWait(rest);
    if (verb == "set") return parseSet(rest, firstWord(rest).word, firstWord(rest).rest);
    if (verb == "expect") return parseExpect(rest);
    std::string advice = suggest(verb, verbs);
    if (advice.empty()) advice = fmt::format("; a line starts with one of: {}", fmt::join(verbs, ", "));
    complain(word, fmt::format("no instruction is named {}{}", inQuotes(word), advice));
  }

  void parseGame(std::string_view verb, std::string_view path) {
    if (!script_.game.empty()) return complain(verb, "the script already names its game");
    if (path.empty()) return needs(path, "'game' needs a file, as in 'game ../pong.xml'");
    script_.game = path;
  }

  void parseSeed(std::string_view verb, std::string_view rest) {
    if (script_.seed) return complain(verb, "the script already has a seed");
    if (playsFrames_) return complain(verb, "'seed' must come before the first 'wait' or 'tap'");
    const std::string_view word = onlyWord(rest);
    script_.seed = parseWhole(word);
    if (!script_.seed) needs(word, "'seed' needs a whole number from 0 to 18446744073709551615");
  }

  void parseSeat(std::string_view subject) {
    const auto quoted = readQuotedName(subject);
    const std::size_t length =
        quoted ? quoted->length : std::min(subject.find_first_of(" \t#"), subject.size());
    const std::string_view rest = withoutBlanks(subject.substr(length));
    if (length == 0) return needs(subject.substr(0, 0), "'seat' needs the name of a seat, or 'local'");
    if (!rest.empty() && rest.front() != '#') {
      return complain(
          rest, fmt::format("{} is left over; put a name with spaces in double quotes", inQuotes(rest)));
    }
    add(subject,
        {.kind = Kind::seat, .text = quoted ? quoted->name : std::string(subject.substr(0, length))});
  }

  void parseKey(Kind kind, std::string_view verb, std::string_view rest) {
    playsFrames_ |= kind == Kind::tap;
    const std::string_view key = onlyWord(rest);
    if (key.empty()) return needs(key, fmt::format("'{0}' needs a key, as in '{0} space'", verb));
    const auto control = findControl(key);
    if (!control) {
      complain(key,
               fmt::format("no key is named {}{}", inQuotes(key), suggest(lowerCase(key), controlNames())));
    } else if (isPointer(*control)) {
      complain(key, fmt::format("{} is not a key; the pointer is moved with 'point X Y'", inQuotes(key)));
    } else {
      add(key, {.kind = kind, .control = *control});
    }
  }

  void parsePoint(std::string_view rest) {
    const auto [first, second] = firstWord(rest);
    const auto x = parseReal(first);
    const auto y = parseReal(second);
    if (second.empty() && first.find(',') != std::string_view::npos) {
      return complain(rest, "'point' needs two numbers with a space between them, as in 'point 320 200'");
    }
    if (!x || !y) return needs(rest, "'point' needs two numbers, as in 'point 320 200'");
    add(rest, {.kind = Kind::point, .x = *x, .y = *y});
  }

  void parseWait(std::string_view rest) {
    playsFrames_ = true;
    const std::string_view word = onlyWord(rest);
    if (const auto frames = parseWhole(word)) return add(word, {.kind = Kind::wait, .number = *frames});
    needs(word, "'wait' needs a whole number of frames, as in 'wait 60'");
  }

  void parseSet(std::string_view subject, std::string_view name, std::string_view afterName) {
    const auto value = parseReal(afterName);
    if (!value) return needs(afterName, "'set' needs a variable and a number, as in 'set ship.fuel 2.5'");
    add(subject, {.kind = Kind::set, .value = *value, .text = std::string(name)});
  }

  void parseExpect(std::string_view rest) {
    if (rest.empty()) return needs(rest, "'expect' needs an expression, 'state NAME' or 'hash HEX'");
    const auto [word, subject] = firstWord(rest);
    // A game may have a global named 'state' or 'hash'.
    const std::string form = startsWithOperator(subject) ? "" : lowerCase(word);
    if (form == "state") {
      if (subject.empty()) return needs(subject, "'expect state' needs the name of a state");
      add(subject, {.kind = Kind::expectState, .text = std::string(subject)});
    } else if (form == "hash") {
      const auto hash = parseWhole(subject, 16);
      if (!hash) return needs(subject, "'expect hash' needs up to 16 hexadecimal digits");
      add(subject, {.kind = Kind::expectHash, .number = *hash});
    } else {
      add(rest, {.kind = Kind::expect, .text = std::string(rest)});
    }
  }

  std::string_view onlyWord(std::string_view text) {
    const auto [word, rest] = firstWord(text);
    if (!rest.empty()) {
      complain(rest,
               fmt::format("{} is left over; a line takes one key or number, and a comment starts with '#'",
                           inQuotes(rest)));
    }
    return word;
  }

  void add(std::string_view subject, ScriptLine line) {
    joinAccents(line.text);
    line.offset = offsetOf(subject);
    script_.lines.push_back(std::move(line));
  }

  void needs(std::string_view found, const std::string& need) {
    complain(found,
             found.empty() ? need : fmt::format("{}, not {}{}", need, inQuotes(found), commaAdvice(found)));
  }

  void complain(std::string_view place, std::string message) {
    script_.problems.push_back(
        script_.source->diagnose(Severity::error, offsetOf(place), std::move(message)));
  }

  std::uint32_t offsetOf(std::string_view place) const {
    return static_cast<std::uint32_t>(place.data() - script_.source->text().data());
  }

  Script script_;
  bool playsFrames_ = false;
};

}  // namespace

Script parseScript(std::string_view bytes, const std::string& fileName) {
  try {
    return ScriptParser(std::make_shared<const SourceText>(fileName, toUtf8(bytes))).parse();
  } catch (const EncodingError& error) {
    const auto offset = static_cast<std::uint32_t>(error.goodText().size());
    return {
        .problems = {SourceText(fileName, error.goodText()).diagnose(Severity::error, offset, error.what())}};
  }
}

Script readScript(const std::filesystem::path& file) { return parseScript(readFile(file), file.string()); }

}  // namespace xge
