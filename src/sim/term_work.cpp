#include "sim/term_work.hpp"

#include <cstddef>
#include <utility>

#include "sim/readings.hpp"

namespace xge {
namespace {

using Kind = Term::Kind;

template <Kind Its>
[[gnu::always_inline]] inline bool isAtHand(const Term& term, const Reader& reader) {
  return Its != Kind::ofActor || reader.actors[term.actor] < term.limit;
}

template <Kind Its>
[[gnu::always_inline]] inline double valueOf(const Term& term, const Reader& reader) {
  const double* const slots = reader.world.slots();
  if (Its == Kind::constant) return term.constant;
  if (Its == Kind::stored) return slots[term.slot];
  return Its == Kind::ofActor ? slots[term.slot + reader.actors[term.actor] * term.stride] : term(reader);
}

template <Kind Its>
double leaf(const Term& term, const Reader& reader) {
  if (isAtHand<Its>(term, reader)) return valueOf<Its>(term, reader);
  const ObjectId id = reader.actors[term.actor];
  return id == none ? 0 : reader.readOf(*term.instruction, id);
}

template <Op Which, Kind Its>
double unary(const Term& term, const Reader& reader) {
  const Term& operand = *term.operands[0];
  if (!isAtHand<Its>(operand, reader)) return unary<Which, Kind::worked>(term, reader);
  return applyToOne(Which, valueOf<Its>(operand, reader));
}

template <Op Which, Kind Left, Kind Right>
[[gnu::noinline]] double binary(const Term& term, const Reader& reader) {
  const Term& left = *term.operands[0];
  const Term& right = *term.operands[1];
  if (!isAtHand<Left>(left, reader) || !isAtHand<Right>(right, reader)) [[unlikely]] {
    return binary<Which, Kind::worked, Kind::worked>(term, reader);
  }
  const double first = valueOf<Left>(left, reader);
  if (Which == Op::logicalAnd && first == 0) return 0;
  if (Which == Op::logicalOr && first != 0) return 1;
  return applyToTwo(Which, first, valueOf<Right>(right, reader));
}

double clamped(const Term& term, const Reader& reader) {
  const double least = (*term.operands[0])(reader);
  const double value = (*term.operands[1])(reader);
  return clampBetween(least, value, (*term.operands[2])(reader));
}

double chosen(const Term& term, const Reader& reader) {
  return (*term.operands[(*term.operands[0])(reader) != 0 ? 1 : 2])(reader);
}

/// `choices` is the first, or a pick between the earlier ones and the next.
double pickAmong(const Term& choices, const Reader& reader, double number) {
  if (choices.instruction->op != Op::pick) return choices(reader);
  const Term& earlier = *choices.operands[0];
  const Term& next = *choices.operands[1];
  const bool takesNext = picksNext(*choices.instruction, number);
  if (takesNext && earlier.isPure) return next(reader);
  if (!takesNext && next.isPure) return pickAmong(earlier, reader, number);
  const double before = pickAmong(earlier, reader, number);
  const double value = next(reader);
  return takesNext ? value : before;
}

double picked(const Term& term, const Reader& reader) {
  return pickAmong(*term.operands[1], reader, (*term.operands[0])(reader));
}

template <Source From, int Operands>
double reading(const Term& term, const Reader& reader) {
  const double first = Operands > 0 ? (*term.operands[0])(reader) : 0;
  const double second = Operands > 1 ? (*term.operands[1])(reader) : 0;
  return readFrom(From, reader, *term.instruction, first, second);
}

/// A formula's code never asks who `other` and `it` are, nor a global one's who `self` is, so the caller's
/// may stay.
double ownFormula(const Term& term, const Reader& reader) {
  return reader.finite((*term.operands[0])(reader), term.site);
}

double lightFormula(const Term& term, const Reader& reader) {
  const bool isGlobal = term.instruction->source == Source::globalFormula;
  const Reader inner = reader.with(acting(isGlobal ? none : reader.objectOf(*term.instruction, 0)));
  return !isGlobal && inner.self() == none ? 0 : reader.finite((*term.operands[0])(inner), term.site);
}

/// Gives `make(value)`, where the value is a constant that can be given to a template.
template <auto First, auto Last, typename Make>
Term::Work withConstant(decltype(First) value, Make make) {
  using Enum = decltype(First);
  constexpr auto first = static_cast<std::size_t>(First);
  Term::Work work = nullptr;
  const auto offer = [&](auto constant) {
    if (value == constant) work = make(constant);
  };
  [&]<std::size_t... Steps>(std::index_sequence<Steps...>) {
    (offer(std::integral_constant<Enum, static_cast<Enum>(first + Steps)>{}), ...);
  }
  (std::make_index_sequence<static_cast<std::size_t>(Last) - first + 1>{});
  return work;
}

template <typename Make>
Term::Work withKindOf(const Term& term, Make make) {
  return withConstant<Kind::constant, Kind::worked>(term.kind, make);
}

template <Op Which>
Term::Work unaryFor(const Term& term) {
  return withKindOf(*term.operands[0], [](auto its) { return &unary<Which, its>; });
}

template <Op Which, Kind Left>
Term::Work binaryWithLeft(const Term& term) {
  return withKindOf(*term.operands[1], [](auto right) { return &binary<Which, Left, right>; });
}

template <Op Which>
Term::Work binaryFor(const Term& term) {
  return withKindOf(*term.operands[0], [&](auto left) { return binaryWithLeft<Which, left>(term); });
}

template <int Operands, Source First, Source Last>
Term::Work readingFor(Source source) {
  return withConstant<First, Last>(source, [](auto from) { return &reading<from, Operands>; });
}

}  // namespace

double interpretTerm(const Term& term, const Reader& reader) {
  return reader.raw(std::span(term.instruction + 1 - term.length, term.length));
}

Term::Work workFor(const Term& term) {
  const Op op = term.instruction->op;
  const Source source = term.instruction->source;
  if (term.kind != Kind::worked) return withKindOf(term, [](auto its) { return &leaf<its>; });
  if (op == Op::read && term.operands[0] != nullptr) return term.keepsActors ? ownFormula : lightFormula;
  switch (op) {
    case Op::read: return readingFor<0, Source::name, Source::home>(source);
    case Op::readOf: return readingFor<1, Source::object, Source::home>(source);
    case Op::readWith: return reading<Source::freshDraw, 2>;
    case Op::clamp: return clamped;
    case Op::choose: return chosen;
    case Op::second: return picked;
    case Op::pick: return nullptr;
    default:
      if (operandsOf(op) == 1) {
        return withConstant<Op::negate, Op::tan>(op, [&](auto which) { return unaryFor<which>(term); });
      }
      return withConstant<Op::add, Op::logicalXor>(op, [&](auto which) { return binaryFor<which>(term); });
  }
}

}  // namespace xge
