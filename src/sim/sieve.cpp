#include "sim/sieve.hpp"

#include <array>
#include <cstddef>

#include "sim/readings.hpp"

namespace xge {
namespace {

/// A term's values for the objects of one word, by their places in it. With a stride of 0, all have one.
struct Column {
  const double* values;
  std::ptrdiff_t first = 0;
  std::size_t stride = 0;

  double at(std::size_t place) const { return values[first + static_cast<std::ptrdiff_t>(place * stride)]; }
};

using Room = std::array<double, 64>;

/// Gives `work(first, second)`, which are functions of a place. Mostly the second is the same for all.
template <typename Work>
[[gnu::always_inline]] inline auto withEach(const Column& a, const Column& b, Work work) {
  const auto varying = [](Column column) { return [column](std::size_t place) { return column.at(place); }; };
  const auto fixed = [](Column column) { return [value = column.at(0)](std::size_t) { return value; }; };
  if (b.stride == 0) return work(varying(a), fixed(b));
  return work(varying(a), varying(b));
}

class Sieve {
public:
  Sieve(const Reader& reader, Who who, std::uint32_t word) : reader_(reader), who_(who), word_(word) {}

  /// Those for which a pure term is not 0.
  Bits passing(const Term& test, Bits bits) const {
    if (bits == 0) return 0;
    if (!varies(test)) return test(reader_) != 0 ? bits : 0;
    const auto [first, second, third] = test.operands;
    switch (test.instruction->op) {
      case Op::logicalNot: return bits & ~passing(*first, bits);
      case Op::logicalAnd: return passing(*second, passing(*first, bits));
      case Op::logicalOr: {
        const Bits early = passing(*first, bits);
        return early | passing(*second, bits & ~early);
      }
      case Op::equal: return comparing<Op::equal>(*first, *second, bits);
      case Op::unequal: return bits & ~comparing<Op::equal>(*first, *second, bits);
      case Op::less: return comparing<Op::less>(*first, *second, bits);
      case Op::greater: return comparing<Op::greater>(*first, *second, bits);
      case Op::lessOrEqual: return comparing<Op::lessOrEqual>(*first, *second, bits);
      case Op::greaterOrEqual: return comparing<Op::greaterOrEqual>(*first, *second, bits);
      default: {
        Room room;
        const Column column = columnOf(test, bits, room);
        return thoseThat(bits, [&](std::size_t place) { return column.at(place) != 0; });
      }
    }
  }

private:
  bool varies(const Term& term) const { return (term.actorsRead & maskOf(who_)) != 0; }

  template <Op Which>
  [[gnu::noinline]] Bits comparing(const Term& left, const Term& right, Bits bits) const {
    std::array<Room, 2> rooms;
    const Column a = columnOf(left, bits, rooms[0]);
    const Column b = columnOf(right, bits, rooms[1]);
    return withEach(a, b, [&](auto first, auto second) {
      return thoseThat(bits, [&](std::size_t place) { return compares(Which, first(place), second(place)); });
    });
  }

  [[gnu::always_inline]] Column columnOf(const Term& term, Bits bits, Room& room) const {
    const double* const slots = reader_.world.slots();
    if (term.kind == Term::Kind::constant) return {&term.constant};
    if (term.kind == Term::Kind::stored) return {slots + term.slot};
    if (!varies(term)) return {&(room[0] = term(reader_))};
    if (term.kind == Term::Kind::ofActor && lastIn(word_, bits) < term.limit) {
      // The slot is that of object 0, which may lie before the world and wrap round.
      const ObjectId id = firstIn(word_, bits);
      const std::uint32_t slot = term.slot + id * term.stride;
      const std::uint32_t before = id % 64 * term.stride;
      return {slots + slot, -static_cast<std::ptrdiff_t>(before), term.stride};
    }
    workOut(term, bits, room);
    return {room.data(), 0, 1};
  }

  template <typename Value>
  void fill(Room& room, Bits bits, Value valueOf) const {
    forEachBit(0, bits, [&](ObjectId place) { room[place] = valueOf(place); });
  }

  template <Op Which>
  void combine(const Term& term, Bits bits, Room& room) const {
    std::array<Room, 2> rooms;
    const Column a = columnOf(*term.operands[0], bits, rooms[0]);
    const Column b = columnOf(*term.operands[1], bits, rooms[1]);
    fill(room, bits, [&](ObjectId place) { return applyToTwo(Which, a.at(place), b.at(place)); });
  }

  [[gnu::noinline]] void workOut(const Term& term, Bits bits, Room& room) const {
    const Instruction& instruction = *term.instruction;
    if (instruction.op == Op::add) return combine<Op::add>(term, bits, room);
    if (instruction.op == Op::subtract) return combine<Op::subtract>(term, bits, room);
    if (instruction.op == Op::read && instruction.source == Source::speed) {
      return fill(room, bits, [&](ObjectId place) {
        return readObject(Source::speed, reader_, instruction, word_ * 64 + place);
      });
    }
    const Actors actors = reader_.actors;
    Reader reader = reader_.with(actors);
    fill(room, bits, [&](ObjectId place) {
      const ObjectId id = word_ * 64 + place;
      reader.actors = who_ == Who::it ? actors.withIt(id) : acting(id);
      return term(reader);
    });
  }

  const Reader& reader_;
  Who who_;
  std::uint32_t word_;
};

}  // namespace

Sifted siftBy(const Term& test, const Reader& reader, Who who, std::uint32_t word, Bits bits) {
  return {Sieve(reader, who, word).passing(*test.sieve, bits), test.isSiftedWhole};
}

}  // namespace xge
