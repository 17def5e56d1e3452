#include "language/addresses.hpp"

#include "base/spelling.hpp"

namespace xge {

GridShape gridOf(const Part& part) { return {part.objects.size() / part.rows, part.rows, part.padding}; }

Range objectsOf(const Model& model, const Selection& selection) {
  const Part& first = model.parts[selection.parts.first];
  if (selection.column == 0) return {first.objects.first, model.parts[selection.parts.end - 1].objects.end};
  const std::uint32_t cell = gridOf(first).firstCellOf(selection);
  return cell == none ? Range{} : Range{first.objects.first + cell, first.objects.first + cell + 1};
}

std::string describeMissingCell(const Cast& cast, const Selection& selection, const GridShape& grid) {
  return fmt::format("{} has no cell {}.{}; its grid is {} by {}{}",
                     inQuotes(cast.nameOfPart(selection.parts.first)), selection.column, selection.row,
                     grid.columns, grid.rows,
                     grid.cells() == 1 ? ", so it keeps its plain name" : " (columns, then rows)");
}

Instruction readNow(const Model& model, const Reference& reference) {
  Instruction read{
      .op = Op::read, .source = Source::variable, .axis = reference.axis, .index = reference.index};
  if (reference.kind == Reference::Kind::pointer) read.source = Source::pointer;
  if (reference.kind <= Reference::Kind::global) return read;
  const Range owner = objectsOf(model, reference.owner);
  if (owner.empty()) {
    throw Error(
        describeMissingCell(*model.cast, reference.owner, gridOf(model.parts[reference.owner.parts.first])));
  }
  if (reference.kind == Reference::Kind::variable) {
    read.index += model.variablesOf(owner.first).first;
  } else {
    read.source = reference.property;
    read.index = owner.first;
  }
  return read;
}

std::uint32_t variableNamed(const Model& model, std::string_view name, bool withSuggestion) {
  const auto reference = findReference(*model.cast, name);
  if (!reference) throw Error(describeUnknownName(*model.cast, name, withSuggestion));
  if (reference->kind != Reference::Kind::global && reference->kind != Reference::Kind::variable) {
    throw Error(fmt::format("{} is built in and cannot be changed; only a <variable> can", inQuotes(name)));
  }
  return readNow(model, *reference).index;
}

std::string nameOfObject(const Model& model, ObjectId id) {
  const Part& part = model.partOf(id);
  std::string name = model.cast->nameOfPart(model.objects[id].part);
  if (part.objects.size() == 1) return name;
  return fmt::format("{}.{}.{}", name, model.cellOf(id) / part.rows + 1, model.cellOf(id) % part.rows + 1);
}

}  // namespace xge
