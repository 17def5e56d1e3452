#include "solve/shortfall.hpp"

#include <algorithm>
#include <cmath>

namespace xge {
namespace {

using Code = std::span<const Instruction>;

// Formulas that each read the last one twice would double it at every step.
constexpr int mostTerms = 128;

/// Where the last operand of some postfix code starts.
std::size_t startOfLast(Code code) {
  std::size_t start = code.size();
  for (int needed = 1; needed > 0;) {
    const Op op = code[--start].op;
    needed += operandsOf(op) - (op == Op::pick ? 2 : 1);
  }
  return start;
}

/// Which way the left side of a comparison has to go.
int pullOf(Op op, bool wanted, Code right) {
  // What must come to nothing is nearly always being counted down.
  const bool isZero = right.size() == 1 && right[0].op == Op::constant && right[0].constant == 0;
  if (op < Op::less) return !isZero ? 0 : (op == Op::equal) == wanted ? -1 : 1;
  return (op >= Op::greater) == wanted ? 1 : -1;
}

double bounded(double distance) { return distance < limits::coordinate ? distance : limits::coordinate; }

/// Of a comparison that is not as wanted, whose right side starts at `split`.
double gapAcross(const Reader& reader, Code code, std::size_t split) {
  return 1 + bounded(std::abs(reader.raw(code.first(split)) -
                              reader.raw(code.subspan(split, code.size() - 1 - split))));
}

}  // namespace

class Shortfall::Parser {
public:
  struct Setting {
    const Program* program = nullptr;
    Actors samples{};
    ObjectId owner = none;
  };

  explicit Parser(const Model& model) : model_(model) {}

  Shortfall parse(Code code, bool wanted, const Setting& setting) {
    const Instruction& last = code.back();
    const Code operands = code.first(code.size() - 1);
    if (--termsLeft_ < 0) return leaf(Kind::plain, code, wanted, setting);
    if (last.op == Op::logicalNot) return parse(operands, !wanted, setting);
    const bool isNamed = last.source == Source::formula && last.who == Who::fixed;
    if (last.op == Op::read && (isNamed || last.source == Source::globalFormula ||
                                (last.source == Source::formula && last.who == Who::self))) {
      return parse(codeOf(model_, model_.formulas[last.index]), wanted,
                   {&model_.program, isNamed ? acting(last.object) : setting.samples,
                    isNamed ? last.object : setting.owner});
    }
    if (last.source == Source::question && !wanted) {
      const Question& question = setting.program->questions[last.index];
      if (question.kind == Question::Kind::remaining && !question.test.empty()) {
        return clearing(code, question, setting);
      }
    }
    if (last.op < Op::equal || last.op > Op::logicalOr) {
      const bool isNumber = last.source == Source::variable || last.source == Source::ownVariable ||
                            last.source == Source::question || last.source == Source::alive;
      return leaf(isNumber ? Kind::count : Kind::plain, code, wanted, setting);
    }
    if (last.op < Op::logicalAnd) return leaf(Kind::comparison, code, wanted, setting);
    const std::size_t split = startOfLast(operands);
    Shortfall term;
    term.kind_ = (last.op == Op::logicalAnd) == wanted ? Kind::all : Kind::any;
    // The left side ends with the skip over the right.
    for (const Code side : {operands.first(split - 1), operands.subspan(split)}) {
      const Shortfall& inner = term.terms_.emplace_back(parse(side, wanted, setting));
      term.moves_ |= inner.moves_;
      term.pulls_.insert(inner.pulls_.begin(), inner.pulls_.end());
    }
    return term;
  }

private:
  /// That no match passes a test, such as having lives left, is as far off as all of them are from failing
  /// it.
  Shortfall clearing(Code code, const Question& question, const Setting& setting) const {
    Shortfall term = leaf(Kind::clearing, code, false, setting);
    const Code test = question.test.of(setting.program->code);
    const Op op = test.back().op;
    if (term.kind_ == Kind::unknown || op < Op::less || op > Op::greaterOrEqual) {
      return leaf(Kind::count, code, false, setting);
    }
    term.split_ = startOfLast(test.first(test.size() - 1));
    for (auto& [fact, pull] : term.pulls_) pull = op >= Op::greater ? -1 : 1;
    return term;
  }

  Shortfall leaf(Kind kind, Code code, bool wanted, const Setting& setting) const {
    const auto readsOf = [&](Code part) { return Reads(model_, *setting.program, part, setting.samples); };
    const Reads reads = readsOf(code);
    Shortfall term;
    if (reads.isFleeting) return term;
    term.kind_ = kind;
    term.wanted_ = wanted;
    term.moves_ = reads.moves;
    term.program_ = setting.program;
    term.owner_ = setting.owner;
    term.code_.assign(code.begin(), code.end());
    int pull = kind != Kind::count ? 0 : wanted ? 1 : -1;
    if (kind == Kind::comparison) {
      const Code operands = code.first(code.size() - 1);
      term.split_ = startOfLast(operands);
      pull = pullOf(code.back().op, wanted, operands.subspan(term.split_));
      for (const Fact& fact : readsOf(operands.subspan(term.split_)).facts) term.pulls_[fact] = -pull;
    }
    for (const Fact& fact : reads.facts) term.pulls_.emplace(fact, pull);
    return term;
  }

  const Model& model_;
  int termsLeft_ = mostTerms;
};

Shortfall::Shortfall(const Model& model, const Program& program, Code code, const Actors& samples,
                     bool wanted)
    : Shortfall(Parser(model).parse(code, wanted, {&program, samples})) {}

double Shortfall::operator()(const Reader& reader) const {
  if (kind_ == Kind::unknown) return 0;
  if (!terms_.empty()) {
    const double first = terms_[0](reader);
    const double second = terms_[1](reader);
    return kind_ == Kind::all ? first + second : std::min(first, second);
  }
  const Reader own{reader.world, reader.senses, owner_ == none ? reader.actors : acting(owner_), program_,
                   nullptr};
  const Code code = code_;
  const double value = own.raw(code);
  if ((value != 0) == wanted_) return 0;
  if (kind_ == Kind::plain) return 1;
  if (kind_ == Kind::count) return std::max(1.0, bounded(std::abs(value)));
  if (kind_ == Kind::comparison) return gapAcross(own, code, split_);
  const Question& question = program_->questions[code.back().index];
  const Code test = question.test.of(program_->code);
  double gap = 0;
  own.forEach(question.first, &Flags::inPlay, question.site, [&](ObjectId id) {
    const Reader inner = own.withIt(id);
    if (inner.raw(test) != 0) gap += gapAcross(inner, test, split_);
    return true;
  });
  return std::max(1.0, bounded(gap));
}

std::vector<Shortfall> Shortfall::conjuncts() const {
  if (kind_ == Kind::unknown) return {};
  if (kind_ != Kind::all) return {*this};
  std::vector<Shortfall> parts = terms_[0].conjuncts();
  for (Shortfall& part : terms_[1].conjuncts()) parts.push_back(std::move(part));
  return parts;
}

}  // namespace xge
