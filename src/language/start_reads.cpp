#include <algorithm>

#include "language/addresses.hpp"
#include "language/start_values.hpp"

// The part of StartValues that says what a name means before the game has begun.
namespace xge {
namespace {

using Kind = Reference::Kind;

void append(Code& code, std::initializer_list<Instruction> more) { code.insert(code.end(), more); }

/// Code for a cell's column or row from 0: that of the cell which runs it or, with `cell`, of that one.
void emitGridPlace(Code& code, const GridShape& grid, Axis axis, std::optional<std::uint32_t> cell) {
  if (cell) return code.push_back(constantOf(Part{.rows = grid.rows}.gridPlace(*cell, axis)));
  append(code, {{.op = Op::read, .source = Source::cell}, constantOf(grid.rows)});
  append(code, {{axis == xAxis ? Op::divide : Op::remainder}, {Op::floor}});
}

}  // namespace

std::uint32_t StartValues::ownerOf(const Reference& reference, std::uint32_t part) {
  if (reference.kind < Kind::object) return none;
  return reference.owner.who == Who::self ? part : reference.owner.named.parts.first;
}

StartValues::Key StartValues::keyOf(const Reference& reference, Key reader) const {
  const std::uint32_t owner = ownerOf(reference, reader.part);
  if (reference.kind == Kind::formula || reference.kind == Kind::globalFormula) {
    return {cast_.formulas[reference.index].element, owner};
  }
  if (reference.kind == Kind::global) {
    // A global that is declared again may build on what it was.
    const auto& declarations = cast_.globals[reference.index].declarations;
    // All else reads the last, even from a file that comes before that one's.
    if (!isOneOf(reader.value->name, {"variable", "formula"}) || reader.part != none) {
      return {declarations.back()};
    }
    const auto after = std::ranges::lower_bound(declarations, reader.value->offset, {}, &Element::offset);
    return {after == declarations.begin() ? declarations.back() : after[-1]};
  }
  if (owner == none) return {};
  const Cast::Part& part = cast_.parts[owner];
  const Cast::Family& family = cast_.families[part.family];
  if (reference.kind == Kind::variable) return {family.variables[reference.index], owner};
  switch (reference.property) {
    case Source::position: return {part.position[reference.axis], owner};
    case Source::velocity: return {part.velocity[reference.axis], owner};
    case Source::acceleration: return {family.acceleration[reference.axis], owner};
    case Source::heading: return {family.heading, owner};
    default: return {};
  }
}

bool StartValues::variesByCell(const Reference& reference, Key reader) const {
  if (reference.owner.who != Who::self || reader.isInShape || gridElementOf(reader.part) == nullptr) {
    return false;
  }
  return !reference.reads(Source::size) &&
         !(reference.reads(Source::index) && cast_.familyOf(reader.part).isGroup);
}

void StartValues::addNeeds(const Reference& reference, Key reader, std::vector<Key>& needs) const {
  needs.push_back(keyOf(reference, reader));
  const std::uint32_t owner = ownerOf(reference, reader.part);
  if (owner == none) return;
  const bool isOfCell = reference.owner.named.column != 0 || variesByCell(reference, reader);
  if (reference.reads(Source::size) || (isOfCell && reference.reads(Source::position))) {
    needs.push_back({.wardrobe = cast_.parts[owner].wardrobe});
  }
  if (!isOfCell) return;
  for (const Element* value : valuesOfGrid(gridElementOf(owner))) needs.push_back({value, owner, none, true});
}

bool StartValues::readsFresh(const Reference& reference, const Element& reader, std::uint32_t part) {
  const Key key = keyOf(reference, {&reader, part});
  if (key.value == nullptr || key.part != part) return false;
  const bool isOwn = part == none ? reference.kind != Kind::global ||
                                        key.value == cast_.globals[reference.index].declarations.back()
                                  : reference.owner.who == Who::self ||
                                        (!cast_.familyOf(part).isGroup && gridElementOf(part) == nullptr);
  return isOwn && settled(key.value, part).value_or(Node{}).isFresh;
}

void StartValues::emit(const Reference& reference, const Element& reader, std::uint32_t part, Code& code) {
  if (!tryEmit(reference, {&reader, part}, code)) code.push_back(constantOf(0));
}

bool StartValues::tryEmit(const Reference& reference, Key reader, Code& code) {
  const std::uint32_t owner = ownerOf(reference, reader.part);
  const bool isOfEachCell = variesByCell(reference, reader);
  GridShape grid;
  std::optional<std::uint32_t> cell;
  if (isOfEachCell || reference.owner.named.column != 0) {
    const auto shape = makeGrid(gridElementOf(owner), numbersFor(owner), reporter_);
    if (!shape) return false;
    grid = *shape;
  }
  if (!isOfEachCell) cell = grid.firstCellOf(reference.owner.named);
  if (cell == none) {
    reporter_.error(*reader.value, "{}", describeMissingCell(cast_, reference.owner.named, grid));
    return false;
  }

  const Key key = keyOf(reference, reader);
  if (key.value == nullptr) {
    if (reference.reads(Source::position) ||
        (reference.reads(Source::size) && settledLook(owner) == nullptr)) {
      return false;
    }
    if (reference.reads(Source::size)) {
      code.push_back(constantOf(settledLook(owner)->size[reference.axis]));
    } else if (reference.reads(Source::gridPlace)) {
      emitGridPlace(code, grid, reference.axis, cell);
      append(code, {constantOf(1), {Op::add}});
    } else if (reference.reads(Source::index) && !cell) {
      append(code, {{.op = Op::read, .source = Source::cell}, constantOf(1), {Op::add}});
    } else if (reference.reads(Source::index)) {
      code.push_back(
          constantOf(1 + (cast_.familyOf(owner).isGroup ? cast_.parts[owner].member : cell.value_or(0))));
    } else {
      code.push_back(
          constantOf(reference.reads(Source::alive) && cast_.familyOf(owner).startsInPlay ? 1 : 0));
    }
    return true;
  }

  const auto node = settled(key.value, owner);
  const bool isOffset = reference.reads(Source::position) && cell != 0;
  if (!node || (isOffset && settledLook(owner) == nullptr)) return false;
  code.push_back(node->initial.draw == none
                     ? constantOf(node->initial.constant)
                     : Instruction{.op = Op::read,
                                   .source = cell ? Source::drawn : Source::drawnCell,
                                   .index = node->initial.draw,
                                   .member = owner == none ? 0 : cast_.parts[owner].member,
                                   .cell = cell.value_or(0)});
  if (isOffset) {
    emitGridPlace(code, grid, reference.axis, cell);
    append(code, {constantOf(settledLook(owner)->size[reference.axis] + grid.padding[reference.axis]),
                  {Op::multiply},
                  {Op::add}});
  }
  if (reference.reads(Source::heading)) {
    append(code,
           {constantOf(360), {Op::remainder}, constantOf(360), {Op::add}, constantOf(360), {Op::remainder}});
  }
  return true;
}

}  // namespace xge
