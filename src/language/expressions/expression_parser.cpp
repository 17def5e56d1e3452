#include "language/expressions/expression_parser.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/decimal_comma.hpp"
#include "language/expressions/vocabulary.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

enum Level : std::uint8_t { orLevel, andLevel, notLevel, compareLevel, sumLevel, productLevel, signLevel };

struct Operator {
  std::string_view spelling;
  Level level;
  Op op;
  bool inverted = false;
};

// A longer symbol comes before the shorter ones that it starts with.
// clang-format off
constexpr auto operators = std::to_array<Operator>({
    {"or", orLevel, Op::logicalOr}, {"||", orLevel, Op::logicalOr}, {"|", orLevel, Op::logicalOr},
    {"nor", orLevel, Op::logicalOr, true}, {"xor", orLevel, Op::logicalXor}, {"xnor", orLevel, Op::logicalXor, true},
    {"and", andLevel, Op::logicalAnd}, {"&&", andLevel, Op::logicalAnd}, {"&", andLevel, Op::logicalAnd},
    {"nand", andLevel, Op::logicalAnd, true},
    {"==", compareLevel, Op::equal}, {"=", compareLevel, Op::equal},
    {"!=", compareLevel, Op::unequal}, {"<>", compareLevel, Op::unequal},
    {"<=", compareLevel, Op::lessOrEqual}, {"atmost", compareLevel, Op::lessOrEqual},
    {">=", compareLevel, Op::greaterOrEqual}, {"atleast", compareLevel, Op::greaterOrEqual},
    {"<", compareLevel, Op::less}, {"under", compareLevel, Op::less},
    {">", compareLevel, Op::greater}, {"over", compareLevel, Op::greater},
    {"+", sumLevel, Op::add}, {"-", sumLevel, Op::subtract},
    {"*", productLevel, Op::multiply}, {"/", productLevel, Op::divide}, {"%", productLevel, Op::remainder},
});

struct Function {
  std::string_view name;
  Op op;
  std::string_view meaning;
  bool takesAnyNumber = false;
};

constexpr auto functions = std::to_array<Function>({
    {"min", Op::min, "min(a, ...): the least.", true},
    {"max", Op::max, "max(a, ...): the greatest.", true},
    {"pick", Op::pick, "pick(n, a, b, ...): choice number n, from 1.", true},
    {"abs", Op::abs, "abs(a): its size, without the sign."},
    {"sgn", Op::sgn, "sgn(a): -1, 0 or 1."},
    {"sqrt", Op::sqrt, "sqrt(a): the square root."},
    {"floor", Op::floor, "floor(a): rounded down."},
    {"ceil", Op::ceil, "ceil(a): rounded up."},
    {"round", Op::round, "round(a): the nearest whole number."},
    {"sin", Op::sin, "sin(a): the sine, of radians."},
    {"cos", Op::cos, "cos(a): the cosine, of radians."},
    {"tan", Op::tan, "tan(a): the tangent, of radians."},
    {"atan2", Op::atan2, "atan2(y, x): the angle to that point, in radians."},
    {"clamp", Op::clamp, "clamp(low, a, high): a, kept between the two."},
    {"if", Op::choose, "if(test, a, b): a if the test holds, or else b."},
    {"not", Op::logicalNot, "not(test): 1 if the test fails."},
});

struct QuestionForm {
  std::string_view name;
  Question::Kind kind;
  std::size_t names;
  std::string_view example;
  std::string_view meaning;
};

constexpr auto questions = std::to_array<QuestionForm>({
    {"remaining", Question::Kind::remaining, 1, "remaining(bricks) or remaining(bricks, it.y over 100)", "how many are in play."},
    {"is", Question::Kind::is, 2, "is(ghost, angry)", "1 if it is in that mode."},
    {"touching", Question::Kind::touching, 2, "touching(self, wall)", "1 if they overlap or are flush."},
    {"at", Question::Kind::at, 1, "at(x, y, wall)", "1 if one covers that point."},
    {"distance", Question::Kind::distance, 2, "distance(self, ship)", "from centre to centre, to the nearest."},
    {"bearing", Question::Kind::bearing, 2, "bearing(self, ship)", "the heading to the nearest."},
    {"sees", Question::Kind::sees, 2, "sees(self, ship)", "1 if no solid lies between them."},
    {"held", Question::Kind::held, 1, "held(fire)", "1 while a key that triggers that action is down."},
});
// clang-format on

constexpr std::string_view symbols = "+-*/%^<>=&|?:,()[]{}";
constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool startsName(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         static_cast<unsigned char>(letter) >= 0x80;
}
bool continuesName(char letter) { return startsName(letter) || isDigit(letter) || letter == '.'; }

class Parser {
public:
  Parser(std::string_view text, const IsGlobal& isGlobal)
      : text_(text), rest_(trimmed(text)), isGlobal_(isGlobal) {}

  ParsedExpression parse() {
    if (text_.size() > limits::expressionBytes) {
      throw Error(
          fmt::format("this expression is longer than the limit of {} KiB", limits::expressionBytes / 1024));
    }
    result_.code.reserve(8);
    expression();
    if (!rest_.empty()) unexpected("an operator");
    return std::move(result_);
  }

private:
  /// Runs a part of the parse one level deeper.
  template <typename Part>
  void nested(Part part) {
    if (++depth_ > limits::expressionDepth) {
      throw Error(
          fmt::format("this expression is nested deeper than the limit of {}", limits::expressionDepth));
    }
    part();
    --depth_;
  }

  [[noreturn]] void fail(const std::string& problem, std::string_view advice = "") const {
    throw Error(fmt::format("{} in {}{}", problem, inQuotes(text_), advice));
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    if (rest_.empty()) throw Error(fmt::format("{} is missing at the end of {}", wanted, inQuotes(text_)));
    if (next() == '!' && rest_.size() > 1 && rest_[1] != '=') fail("write 'not' in place of '!'");
    if (!continuesName(next()) && symbols.find(next()) == npos) {
      throw Error(fmt::format("{} cannot stand in an expression, as it does in {}",
                              inQuotes(rest_.substr(0, 1)), inQuotes(text_)));
    }
    if (depth_ == 0 && closers.find(next()) != npos) {
      fail(fmt::format("there is a '{}' with no bracket to close", next()));
    }
    const bool isFunction = std::ranges::find(functions, lastName_, &Function::name) != functions.end();
    if (endsInName_ && isFunction) fail(fmt::format("{0} needs brackets, as in {0}(2),", lastName_));
    if (next() == ',' && rest_.size() > 1 && isDigit(rest_[1]) && isDigit(previous_)) {
      throw Error(
          fmt::format("{} has a comma in a number{}", inQuotes(text_), commaAdvice(text_, placeOf(rest_))));
    }
    const std::size_t length = std::max<std::size_t>(word().size(), 1);
    fail(fmt::format("{} is needed before {}", wanted, inQuotes(rest_.substr(0, length))));
  }

  /// Of a part of `text_` that is not empty.
  std::size_t placeOf(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }

  char next() const { return rest_.empty() ? '\0' : rest_.front(); }
  std::string_view word() const {
    return rest_.substr(
        0, static_cast<std::size_t>(std::ranges::find_if_not(rest_, continuesName) - rest_.begin()));
  }
  void skip(std::size_t length) {
    previous_ = rest_[length - 1];
    rest_ = trimmed(rest_.substr(length));
  }
  bool accept(char symbol) {
    const bool found = next() == symbol;
    if (found) skip(1);
    return found;
  }
  void expect(char symbol) {
    if (!accept(symbol)) unexpected(fmt::format("'{}'", symbol));
  }
  void emit(Op op, double constant = 0) { result_.code.push_back({.op = op, .constant = constant}); }

  const Operator* operatorAhead() const {
    const std::string_view name = word();
    const auto found = std::ranges::find_if(operators, [&](const Operator& each) {
      return each.spelling.front() == next() &&
             (name.empty() ? rest_.starts_with(each.spelling) : name == each.spelling);
    });
    return found == operators.end() ? nullptr : &*found;
  }

  void expression() {
    binary(orLevel);
    if (!accept('?')) return;
    nested([&] {
      expression();
      expect(':');
      expression();
    });
    emit(Op::choose);
  }

  /// An operand, then all the operators that bind at least as tightly as `level`.
  void binary(Level level) {
    operand(level);
    while (!rest_.empty()) {
      const Operator* ahead = operatorAhead();
      // As in exprtk, 2x and (a)(b) multiply.
      const bool implied =
          ahead == nullptr && !endsInName_ && (startsName(next()) || openers.find(next()) != npos);
      const Operator found = implied            ? Operator{"", productLevel, Op::multiply}
                             : ahead != nullptr ? *ahead
                                                : Operator{};
      if ((!implied && ahead == nullptr) || found.level < level) return;
      if (!implied) skip(found.spelling.size());
      binary(static_cast<Level>(found.level + 1));
      emit(found.op);
      if (found.inverted) emit(Op::logicalNot);
    }
  }

  void operand(Level level) {
    if (level <= notLevel && word() == "not" && !isGlobal_(word())) {
      skip(word().size());
      nested([&] { binary(notLevel); });
      return emit(Op::logicalNot);
    }
    if (accept('+')) return nested([&] { operand(signLevel); });
    if (accept('-')) {
      nested([&] { operand(signLevel); });
      return emit(Op::negate);
    }
    primary();
    if (!accept('^')) return;
    nested([&] { operand(signLevel); });
    emit(Op::power);
  }

  void primary() {
    if (const std::size_t bracket = openers.find(next()); bracket != npos) {
      skip(1);
      nested([&] { expression(); });
      expect(closers[bracket]);
    } else if (startsName(next())) {
      const std::string_view name = word();
      skip(name.size());
      if (!accept('(')) return read(name);
      nested([&] { call(name); });
    } else {
      number();
    }
    endsInName_ = false;
  }

  void number() {
    double value = 0;
    const auto parsed = fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (parsed.ptr == rest_.data()) unexpected("a number or a name");
    if (!std::isfinite(value)) fail("a number is too large");
    skip(static_cast<std::size_t>(parsed.ptr - rest_.data()));
    if (word() == "px" && !isGlobal_(word())) fail("numbers have no units, so leave out the 'px'");
    emit(Op::constant, value);
  }

  void read(std::string_view name) {
    if (name == "not" && !isGlobal_(name)) fail("'not' needs brackets round it after another operator");
    result_.code.push_back({.op = Op::read, .index = static_cast<std::uint32_t>(result_.names.size())});
    result_.names.push_back({lastName_ = name});
    endsInName_ = true;
  }

  /// An object's name can be any word, so it runs to the next comma or bracket.
  void ask(const QuestionForm& form) {
    const auto expectInForm = [&](bool isSo) {
      if (!isSo) fail(fmt::format("write {}() like {}, not as", form.name, form.example));
    };
    ParsedName asked{form.name, form.kind};
    for (int coordinate = 0; coordinate < 2 && form.kind == Question::Kind::at; ++coordinate) {
      expression();
      expectInForm(accept(','));
    }
    while (asked.arguments.size() < form.names) {
      expectInForm(asked.arguments.empty() || accept(','));
      const std::string_view name = trimmed(rest_.substr(0, rest_.find_first_of(",()")));
      expectInForm(!name.empty());
      skip(name.size());
      asked.arguments.push_back(name);
    }
    if (form.kind == Question::Kind::remaining && accept(',')) {
      ParsedExpression outer = std::exchange(result_, {});
      expression();
      asked.test = std::make_shared<const ParsedExpression>(std::exchange(result_, std::move(outer)));
    }
    expectInForm(accept(')'));
    result_.code.push_back({.op = form.kind == Question::Kind::at ? Op::readWith : Op::read,
                            .index = static_cast<std::uint32_t>(result_.names.size())});
    result_.names.push_back(std::move(asked));
  }

  void call(std::string_view name) {
    const auto question = std::ranges::find(questions, name, &QuestionForm::name);
    if (question != questions.end()) return ask(*question);
    const auto function = std::ranges::find(functions, name, &Function::name);
    if (function == functions.end()) unknownFunction(name);
    if (next() == ')') fail(fmt::format("{}() has nothing between its brackets", name));
    int count = 0;
    do {
      expression();
      ++count;
      // Folding as it goes keeps the stack short, however many values there are.
      if (function->op == Op::pick ? count > 2 : function->takesAnyNumber && count > 1) {
        emit(function->op, count - 1);
      }
    } while (accept(','));
    expect(')');
    if (function->op == Op::pick) {
      if (count < 2) fail("pick() takes a number and then at least one choice");
      emit(Op::second);
    } else if (!function->takesAnyNumber) {
      const int wanted = operandsOf(function->op);
      if (count != wanted) {
        fail(fmt::format("{}() takes {} value{}, not {},", name, wanted, wanted == 1 ? "" : "s", count),
             count > wanted ? commaAdvice(text_.substr(0, text_.size() - rest_.size()), placeOf(name)) : "");
      }
      emit(function->op);
    }
  }

  [[noreturn]] void unknownFunction(std::string_view name) const {
    if (name == "random") {
      throw Error(R"(there is no function 'random'; write <random min="..." max="..." /> instead)");
    }
    std::vector<std::string_view> names(functions.size());
    std::ranges::transform(functions, names.begin(), &Function::name);
    for (const QuestionForm& question : questions) names.push_back(question.name);
    std::string advice = name == "pow"     ? "; write a ^ b"
                         : isGlobal_(name) ? "; to multiply, write *"
                                           : suggest(name, names);
    if (advice.empty()) advice = fmt::format("; the functions are {}", fmt::join(names, ", "));
    throw Error(fmt::format("there is no function {}{}", inQuotes(name), advice));
  }

  static constexpr std::size_t npos = std::string_view::npos;

  std::string_view text_;
  std::string_view rest_;
  const IsGlobal& isGlobal_;
  char previous_ = 0;
  std::string_view lastName_;
  bool endsInName_ = false;
  int depth_ = 0;
  ParsedExpression result_;
};

}  // namespace

ParsedExpression parseExpression(std::string_view text, const IsGlobal& isGlobal) {
  return Parser(text, isGlobal).parse();
}

std::vector<Word> functionWords() {
  std::vector<Word> words;
  words.reserve(functions.size() + questions.size());
  for (const Function& each : functions) words.push_back({each.name, std::string(each.meaning)});
  for (const QuestionForm& each : questions) {
    words.push_back({each.name, fmt::format("{}: {}", each.example, each.meaning)});
  }
  return words;
}

std::vector<Word> operatorWords() {
  std::vector<Word> words;
  for (const Operator& each : operators) {
    if (!startsName(each.spelling.front())) continue;
    const std::string_view first = std::ranges::find(operators, each.op, &Operator::op)->spelling;
    words.push_back({each.spelling, each.level == compareLevel ? fmt::format("The same as {}.", first)
                                                               : "Joins two tests."});
  }
  return words;
}

}  // namespace xge
