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

std::string nameOfObject(const Model& model, ObjectId id) {
  const Part& part = model.partOf(id);
  std::string name = model.cast->nameOfPart(model.objects[id].part);
  if (part.objects.size() == 1) return name;
  return fmt::format("{}.{}.{}", name, model.cellOf(id) / part.rows + 1, model.cellOf(id) % part.rows + 1);
}

}  // namespace xge
