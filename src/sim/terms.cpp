#include "sim/terms.hpp"

#include <algorithm>
#include <cstddef>

#include "sim/memory.hpp"
#include "sim/term_work.hpp"

namespace xge {
namespace {

// Each level of a term takes a call.
constexpr std::uint32_t deepestTerm = 48;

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

}  // namespace

std::vector<Term> termsOf(const Model& model) {
  struct Operand {
    const Term* term;
    std::uint32_t depth;
  };
  const std::vector<Instruction>& code = model.program.code;
  std::vector<Term> terms(code.size());
  std::vector<Operand> waiting;
  for (std::size_t index = 0; index < code.size(); ++index) {
    const Instruction& instruction = code[index];
    // A term skips for itself.
    if (instruction.op >= Op::skipIfFalse && instruction.op <= Op::skipElse) continue;
    Term& term = terms[index];
    term.instruction = &instruction;
    term.constant = instruction.constant;
    term.isPure = !isRead(instruction.op) || !mayRunCode(instruction.source);
    const auto count = static_cast<std::size_t>(instruction.op == Op::pick ? 2 : operandsOf(instruction.op));
    std::uint32_t depth = 1;
    for (std::size_t place = count; place-- > 0; waiting.pop_back()) {
      const Term* operand = term.operands[place] = waiting.back().term;
      term.length = static_cast<std::uint32_t>(&term - operand) + operand->length;
      term.isPure &= operand->isPure;
      depth = std::max(depth, waiting.back().depth + 1);
    }
    if (instruction.op == Op::constant) term.kind = Term::Kind::constant;
    if (instruction.op == Op::read) locate(model, term);
    const bool isTooDeep = depth > deepestTerm && instruction.op != Op::pick;
    term.work = isTooDeep ? interpretTerm : workFor(term);
    waiting.push_back({&term, isTooDeep ? 1 : depth});
  }
  return terms;
}

}  // namespace xge
