#include "language/expressions/expression.hpp"

#include <algorithm>
#include <array>

#include "base/spelling.hpp"
#include "language/expressions/expression_parser.hpp"
#include "language/expressions/placelessness.hpp"
#include "sim/interpreter.hpp"

namespace xge {
namespace {

using Complain = std::function<void(const std::string&)>;
using Space = Cast::Space;

/// What word processors and keyboards put in place of an expression's own signs.
struct Lookalike {
  std::string_view written, name, meant;
};

// clang-format off
constexpr auto lookalikes = std::to_array<Lookalike>({
    {"\u00A0", "the no-break space", "a plain space"}, {"\u2212", "'\u2212'", "'-'"}, {"\u2013", "'\u2013'", "'-'"},
    {"\u2265", "'\u2265'", "'atleast'"}, {"\u2264", "'\u2264'", "'atmost'"}, {"\u2260", "'\u2260'", "'!='"},
    {"\u00D7", "'\u00D7'", "'*'"}, {"\u00F7", "'\u00F7'", "'/'"},
});
// clang-format on

/// Looks up the names of a parsed expression, and sees that objects and numbers are not mixed up.
class Resolver {
public:
  Resolver(const Cast& cast, const Complain& complain, Reporter* reporter)
      : cast_(cast), complain_(complain), reporter_(reporter) {}

  std::optional<Expression> resolve(const ParsedExpression& parsed, const Scope& scope, Want want) {
    Expression expression{parsed.code};
    expression.references.reserve(parsed.names.size());
    for (const ParsedName& name : parsed.names) {
      auto reference = name.question ? resolveQuestion(name, *name.question, scope)
                                     : findReference(cast_, scope, name.word);
      if (reference && accepts(objectionToPlacing(cast_, *reference, name.word))) {
        expression.references.push_back(std::move(*reference));
      } else if (!reference && !name.question) {
        complain_(describeUnknownName(cast_, scope, name.word, maySuggest()));
      }
    }
    if (expression.references.size() < parsed.names.size() || !checkKinds(parsed, expression, want)) {
      return std::nullopt;
    }
    return expression;
  }

private:
  bool accepts(const std::string& objection) const {
    if (!objection.empty()) complain_(objection);
    return objection.empty();
  }

  bool maySuggest() const {
    return reporter_ == nullptr ||
           reporter_->maySuggestAmong(cast_.globals.size() + 4 * cast_.families.size());
  }

  std::optional<Subject> resolveSubject(std::string_view name, const Scope& scope) const {
    if (auto subject = findSubject(cast_, scope, name)) return subject;
    if (const std::uint32_t classId = cast_.findClass(name); classId != none) {
      return Subject{.classId = classId, .root = cast_.kinOfClass(classId)};
    }
    if (!cast_.knowsAllClasses()) return std::nullopt;
    const bool suggests = maySuggest();
    const std::string problem = describeUnknownSubject(cast_, scope, name, suggests);
    const bool saysNoMore = problem.starts_with("no object") && !problem.ends_with('?');
    complain_(saysNoMore ? fmt::format("no object, group or class is named {}{}", inQuotes(name),
                                       suggests ? suggest(name, cast_.classes) : "")
                         : problem);
    return std::nullopt;
  }

  std::optional<Reference> resolveQuestion(const ParsedName& name, Question::Kind kind, const Scope& scope) {
    using enum Question::Kind;
    const std::string_view owner = kind == held ? "self" : name.arguments[0];
    if (kind == held && scope.self == none) {
      complain_("held() asks about an object's own actions, so it stands only inside an object");
      return std::nullopt;
    }
    const auto first =
        kind == held ? Subject{.who = Who::self, .root = {scope.self}} : resolveSubject(owner, scope);
    const bool hasSecond = kind != is && name.arguments.size() == 2;
    const auto second = hasSecond ? resolveSubject(name.arguments[1], scope) : Subject{};
    if (!first || !second) return std::nullopt;
    if (kind != is && kind != held && kind != remaining &&
        (!accepts(objectionToPlacing(cast_, *first, owner)) ||
         (hasSecond && !accepts(objectionToPlacing(cast_, *second, name.arguments[1]))))) {
      return std::nullopt;
    }
    Asking asking{kind, *first, *second};
    if (kind == is || kind == held) {
      const Space space = kind == is ? Space::mode : Space::action;
      asking.word = name.arguments.back();
      if (!cast_.anyHas(space, first->kin(), asking.word)) {
        complain_(describeMissing(cast_, space, first->kin(), owner, asking.word, maySuggest()));
        return std::nullopt;
      }
    }
    if (name.test) {
      Scope inner = scope;
      inner.it = first->kin();
      asking.test = resolve(*name.test, inner, Want::test);
      if (!asking.test) return std::nullopt;
    }
    return Reference{.kind = Reference::Kind::question,
                     .question = std::make_shared<const Asking>(std::move(asking))};
  }

  /// Objects can be compared with each other and chosen between, and links can be tested; no more.
  bool checkKinds(const ParsedExpression& parsed, const Expression& expression, Want want) const {
    if (want != Want::object && std::ranges::none_of(expression.references, &Reference::isObject)) {
      return true;
    }
    std::vector<std::uint32_t> stack;  // For each operand, the name that makes it an object, or `none`.
    std::uint32_t misused = none;
    const auto use = [&](std::uint32_t operand, Want as) {
      if (operand == none || as == Want::object) return;
      const Reference& reference = expression.references[operand];
      if (as == Want::number || !reference.owner.isLinked()) misused = operand;
    };
    for (const Instruction& each : expression.code) {
      const auto count = static_cast<std::size_t>(each.op == Op::pick ? 2 : operandsOf(each.op));
      const auto operands = std::span(stack).last(count);
      const bool pairsObjects = count >= 2 && operands[count - 1] != none && operands[count - 2] != none;
      std::uint32_t result =
          each.op == Op::read && expression.references[each.index].isObject() ? each.index : none;
      if (each.op == Op::choose) use(operands[0], Want::test);
      if (pairsObjects && each.op == Op::choose) {
        result = operands[1];
      } else if (!pairsObjects || (each.op != Op::equal && each.op != Op::unequal)) {
        const bool isLogic =
            each.op == Op::logicalNot || (each.op >= Op::logicalAnd && each.op <= Op::logicalXor);
        for (const std::uint32_t operand : operands.subspan(each.op == Op::choose ? 1 : 0)) {
          use(operand, isLogic ? Want::test : Want::number);
        }
      }
      stack.resize(stack.size() - count);
      stack.push_back(result);
    }
    use(stack.back(), want);
    if (misused != none) {
      complain_(expression.references[misused].kind == Reference::Kind::nobody
                    ? "'nobody' is no number; it can be compared with a link, or put in one"
                    : fmt::format("'{0}' is an object, so say what of it, as in '{0}.x'",
                                  printable(parsed.names[misused].word)));
    } else if (want == Want::object && stack.back() == none) {
      complain_("a link holds an object, such as 'other', or 'nobody'; this is a number");
      return false;
    }
    return misused == none;
  }

  const Cast& cast_;
  const Complain& complain_;
  Reporter* reporter_;
};

/// Replaces the last `count` instructions, which read nothing, with their value.
void fold(Code& code, std::size_t count) {
  const double value =
      run(std::span(code).last(count), [](const Instruction&, double, double) { return 0.0; });
  code.resize(code.size() - count);
  code.push_back(constantOf(value));
}

/// Makes the code from `first` up to `end` one that can be skipped.
void insertSkip(Code& code, Op skip, std::size_t first, std::size_t end) {
  code.insert(code.begin() + static_cast<std::ptrdiff_t>(first),
              {.op = skip, .index = static_cast<std::uint32_t>(end - first)});
}

/// `starts` end with where each of the instruction's operands starts.
void append(Code& code, const Instruction& instruction, std::span<const std::size_t> starts) {
  const auto count = static_cast<std::size_t>(operandsOf(instruction.op));
  const bool folds = count > 0 && instruction.op != Op::pick &&
                     std::ranges::all_of(std::span(code).last(count),
                                         [](const Instruction& each) { return each.op == Op::constant; });
  code.push_back(instruction);
  if (folds) return fold(code, count + 1);
  if (instruction.op == Op::logicalAnd) insertSkip(code, Op::skipIfFalse, starts.back(), code.size());
  if (instruction.op == Op::logicalOr) insertSkip(code, Op::skipIfTrue, starts.back(), code.size());
  if (instruction.op != Op::choose) return;
  insertSkip(code, Op::skipElse, starts.back(), code.size() - 1);
  insertSkip(code, Op::skipThen, starts[starts.size() - 2], starts.back() + 1);
}

void forEachIn(const Expression& expression, const std::function<void(const Reference&)>& visit) {
  for (const Reference& reference : expression.references) {
    visit(reference);
    if (reference.question == nullptr) continue;
    if (const auto& test = reference.question->test) forEachIn(*test, visit);
  }
}

}  // namespace

std::optional<Expression> readExpression(const Cast& cast, const Scope& scope, std::string_view text,
                                         Want want, const Complain& tell, Reporter* reporter) {
  const Complain complain = [&](const std::string& problem) {
    const auto stray = std::ranges::find_if(
        lookalikes, [&](const Lookalike& each) { return text.find(each.written) != std::string_view::npos; });
    tell(stray == lookalikes.end()
             ? problem
             : fmt::format("write {} in place of {} in {}", stray->meant, stray->name, inQuotes(text)));
  };
  ParsedExpression parsed;
  try {
    parsed = parseExpression(text, [&](std::string_view word) { return cast.findGlobal(word) != none; });
  } catch (const Error& error) {
    complain(error.what());
    return std::nullopt;
  }
  return Resolver(cast, complain, reporter).resolve(parsed, scope, want);
}

void Value::forEachReference(const std::function<void(const Reference&)>& visit) const {
  forEachIn(low, visit);
  if (high) forEachIn(*high, visit);
}

std::optional<Value> readValue(const Cast& cast, const Scope& scope, const Element& element,
                               Reporter& reporter, Want want) {
  const Element* random = element.child("random");
  if (random != nullptr && want == Want::object) {
    reporter.error(
        *random,
        R"(a link holds an object, not a number; to choose one by chance, use <with pick="random">)");
    return std::nullopt;
  }
  const auto read = [&](std::string_view text) -> std::optional<Expression> {
    if (text.empty()) return std::nullopt;
    const auto complain = [&](const std::string& problem) {
      const bool looksLikeWords = element.name == "number" &&
                                  text.find_first_of("0123456789.(") == std::string_view::npos &&
                                  problem.find(';') == std::string::npos;
      reporter.error(random != nullptr ? *random : element, "{}{}", problem,
                     looksLikeWords ? "; words go in <content>" : "");
    };
    return readExpression(cast, scope, text, random == nullptr ? want : Want::number, complain, &reporter);
  };
  auto low = read(random == nullptr ? element.text : attributeOf(*random, "min"));
  auto high = random == nullptr ? std::nullopt : read(attributeOf(*random, "max"));
  if (!low || (random != nullptr && !high)) return std::nullopt;
  if (random == nullptr) return Value{std::move(*low)};
  const std::string_view draw = attributeOf(*random, "draw");
  return Value{std::move(*low), std::move(high), cast.drawKeys.at(random),
               draw.empty() ? scope.drawsEach : draw == "each"};
}

Code bindNames(const Expression& expression, const std::function<void(const Reference&, Code&)>& emit) {
  Code code;
  code.reserve(expression.code.size());
  std::vector<std::size_t> starts;  // Of the operands that are waiting.
  starts.reserve(expression.code.size());
  for (const Instruction& instruction : expression.code) {
    const auto taken = static_cast<std::size_t>(instruction.op == Op::pick ? 2 : operandsOf(instruction.op));
    if (taken == 0) starts.push_back(code.size());
    if (!isRead(instruction.op)) {
      append(code, instruction, starts);
    } else if (const Reference& reference = expression.references[instruction.index];
               reference.kind <= Reference::Kind::nobody) {
      code.push_back(constantOf(reference.constant));
    } else {
      emit(reference, code);
    }
    if (taken > 1) starts.resize(starts.size() - (taken - 1));
  }
  if (std::ranges::none_of(code, isRead, &Instruction::op)) fold(code, code.size());
  return code;
}

}  // namespace xge
