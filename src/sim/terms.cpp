#include "sim/terms.hpp"

#include <algorithm>
#include <cstddef>

#include "sim/memory.hpp"
#include "sim/questions.hpp"
#include "sim/reader.hpp"
#include "sim/term_work.hpp"

namespace xge {
namespace {

// Each level of a term takes a call.
constexpr std::uint32_t deepestTerm = 48;
// A formula of more terms than this, counting those that it reads, is charged against the frame's limits.
constexpr std::uint32_t heaviestLightFormula = 128;
constexpr std::uint32_t termsForATest = 4;
// Each level of a sieve takes a kilobyte of the stack.
constexpr std::uint32_t heaviestSieve = 32;

constexpr std::uint32_t slotOf(std::size_t bytes) {
  return static_cast<std::uint32_t>(bytes / sizeof(double));
}

/// Makes it a leaf, if what it reads is a double in the world's memory.
void locate(const Model& model, Term& term) {
  const Instruction& read = *term.instruction;
  const std::uint32_t bodies = slotOf(model.memory.bodies) + read.axis;
  term.stride = slotOf(sizeof(Body));
  term.limit = model.movableCount;
  switch (read.source) {
    case Source::variable:
    case Source::ownVariable:
      term.slot = slotOf(model.memory.variables) + read.index;
      term.stride = read.stride;
      term.limit = none;
      break;
    case Source::position: term.slot = bodies + slotOf(offsetof(Body, position)); break;
    case Source::velocity: term.slot = bodies + slotOf(offsetof(Body, velocity)); break;
    case Source::size: term.slot = bodies + slotOf(offsetof(Body, size)); break;
    default: return;
  }
  if (read.source == Source::variable) {
    term.kind = Term::Kind::stored;
  } else if (read.who < Who::fixed) {
    term.kind = Term::Kind::ofActor;
    term.actor = static_cast<std::uint8_t>(read.who);
  } else if (read.object < term.limit) {
    term.kind = Term::Kind::stored;
    term.slot += read.object * term.stride;
  }
}

bool mayRunCode(Source source) {
  return source == Source::globalFormula || source == Source::formula || source == Source::lookup ||
         source == Source::question || source == Source::freshDraw || source == Source::camera ||
         source == Source::seatCamera;
}

bool asksWhoRuns(Source source) { return source >= Source::drawnMember && source <= Source::cell; }

/// Whether it is only a little arithmetic on objects that are at hand.
bool isPure(const Question& question) {
  const auto isAtHand = [](const Whom& whom) { return whom.isOne() && whom.who != Who::computed; };
  const bool isOfAWay = question.kind == Question::Kind::distance || question.kind == Question::Kind::bearing;
  return isAtHand(question.first) &&
         (question.kind == Question::Kind::is ||
          (isOfAWay && isAtHand(question.second) && !question.first.hasTiles && !question.second.hasTiles));
}

/// What the term's own instruction depends on, whatever its operands do.
void noteReading(const Program& program, Term& term) {
  const Instruction& read = *term.instruction;
  if (read.source == Source::question) {
    const Question& question = *(term.question = &program.questions[read.index]);
    term.isPure = isPure(question);
    term.actorsRead =
        maskOf(question.first.who) | (question.kind == Question::Kind::is ? 0 : maskOf(question.second.who));
    return;
  }
  term.isPure = !mayRunCode(read.source);
  term.actorsRead = asksWhoRuns(read.source)        ? maskOf(Who::self)
                    : read.source >= Source::object ? maskOf(read.who)
                                                    : 0;
}

/// Whether it cannot give an infinity or a NaN.
bool isAlwaysFinite(const Term& term) {
  const Op op = term.instruction->op;
  return isRead(op) ? term.instruction->source != Source::freshDraw
                    : op == Op::logicalNot || (op >= Op::equal && op <= Op::logicalXor);
}

/// What is known of a term with all its operands.
struct Survey {
  std::uint32_t length = 1;  ///< In instructions, where it stands.
  // What working it out takes at most.
  std::uint32_t depth = 1;
  std::uint32_t weight = 1;
  bool asksWhoRuns = false;

  void add(const Survey& operand) {
    depth = std::max(depth, operand.depth + 1);
    weight += operand.weight;
    asksWhoRuns |= operand.asksWhoRuns;
  }
};

void chooseSieve(Term& term, const Survey& survey) {
  if (term.isPure && survey.weight <= heaviestSieve) {
    term.sieve = &term;
    term.isSiftedWhole = isAlwaysFinite(term);
  } else if (term.instruction->op == Op::logicalAnd) {
    term.sieve = term.operands[0]->sieve;
  }
}

/// The last instruction of the formula that this one reads, if that has come already; otherwise `none`.
std::uint32_t formulaEndOf(const Model& model, std::uint32_t index) {
  const Instruction& read = model.program.code[index];
  if (read.op != Op::read || (read.source != Source::formula && read.source != Source::globalFormula)) {
    return none;
  }
  const Range code = model.formulas[read.index].code;
  return code.empty() || code.end > index ? none : code.end - 1;
}

double chargeAndWork(const Term& term, const Reader& reader) {
  reader.senses.spend(term.length / termsForATest, term.site);
  return (*term.operands[0])(reader);
}

/// A long expression moves to `heavy`, and leaves a term that counts it against the frame's limits.
void chargeIfHeavy(Term& term, std::uint32_t weight, std::uint32_t site, std::forward_list<Term>& heavy) {
  if (weight <= heaviestLightFormula) return;
  term = {.work = chargeAndWork, .operands = {&heavy.emplace_front(term)}, .site = site, .length = weight};
}

/// Has a term that reads a formula go straight to the formula's own.
void callDirectly(const Model& model, Term& term, Survey& survey, const Term& code, const Survey& ofCode) {
  const Instruction& read = *term.instruction;
  term.operands[0] = &code;
  term.site = model.formulas[read.index].site;
  term.keepsActors = read.source == Source::globalFormula ? !ofCode.asksWhoRuns : read.who == Who::self;
  survey.add(ofCode);
}

std::vector<Term> termsOf(const Model& model, const Program& program, bool isInMove,
                          std::forward_list<Term>& heavy) {
  const std::vector<Instruction>& code = program.code;
  std::vector<Term> terms(code.size());
  std::vector<Survey> surveys(code.size());
  std::vector<std::uint32_t> waiting;
  for (std::uint32_t index = 0; index < code.size(); ++index) {
    const Instruction& instruction = code[index];
    // A term skips for itself.
    if (instruction.op >= Op::skipIfFalse && instruction.op <= Op::skipElse) continue;
    Term& term = terms[index];
    Survey& survey = surveys[index];
    term.instruction = &instruction;
    term.constant = instruction.constant;
    term.isPure = true;
    if (isRead(instruction.op)) noteReading(program, term);
    survey.asksWhoRuns = isRead(instruction.op) && asksWhoRuns(instruction.source);
    const auto count = static_cast<std::size_t>(instruction.op == Op::pick ? 2 : operandsOf(instruction.op));
    for (std::size_t place = count; place-- > 0; waiting.pop_back()) {
      const Term* operand = term.operands[place] = &terms[waiting.back()];
      term.length = survey.length = index - waiting.back() + surveys[waiting.back()].length;
      term.isPure &= operand->isPure;
      term.actorsRead |= operand->actorsRead;
      survey.add(surveys[waiting.back()]);
    }
    if (instruction.op == Op::constant) term.kind = Term::Kind::constant;
    if (instruction.op == Op::read && (!isInMove || instruction.source != Source::position)) {
      locate(model, term);
    }
    survey.asksWhoRuns |= term.question != nullptr && !term.question->test.empty();
    if (const std::uint32_t end = &program == &model.program ? formulaEndOf(model, index) : none;
        end != none && surveys[end].weight <= heaviestLightFormula) {
      callDirectly(model, term, survey, terms[end], surveys[end]);
    }
    const bool isTooDeep = survey.depth > deepestTerm && instruction.op != Op::pick;
    term.work = isTooDeep                  ? interpretTerm
                : term.question != nullptr ? workForAsking(model, program, term)
                                           : workFor(term);
    chooseSieve(term, survey);
    if (isTooDeep) {
      survey.depth = 1;
    } else if (term.keepsActors && isAlwaysFinite(*term.operands[0])) {
      term = Term(*term.operands[0]);
    }
    waiting.push_back(index);
  }
  for (const auto [last, site] : program.wholes) {
    chargeIfHeavy(terms[last], surveys[last].weight, site, heavy);
  }
  for (const Question& question : program.questions) {
    if (question.test.empty()) continue;
    chargeIfHeavy(terms[question.test.end - 1], surveys[question.test.end - 1].weight, question.site, heavy);
  }
  return terms;
}

}  // namespace

Terms::Terms(const Model& model, const Program& program, When when)
    : terms_(termsOf(model, program, when == When::inMove, heavy_)) {}

}  // namespace xge
