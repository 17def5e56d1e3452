#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/maps/map_reader.hpp"

// The part of `MapReader` that reads a maze of rooms.
namespace xge {
namespace {

std::string_view directionOf(Axis axis) { return axis == xAxis ? "right" : "down"; }

bool leads(const Element& element, Axis axis) {
  return element.name == "passage" && attributeOf(element, "direction") == directionOf(axis);
}

/// Reports the tags and attributes that are missing, or belong to other mazes. Gives whether it can be read.
bool checkForm(const Element& map, const Element& maze, Reporter& reporter) {
  for (const std::string_view name : {"wall", "floor", "char"}) {
    if (maze.attribute(name) == nullptr) continue;
    reporter.error(maze, "a maze of rooms has no '{}', since its <room>s and <passage>s give every tile",
                   name);
  }
  if (map.child("row") != nullptr) {
    reporter.error(maze, "a maze of rooms is the whole map, so the map cannot have <row>s too");
  } else if (maze.child("room") == nullptr) {
    reporter.error(maze, "a <passage> joins rooms, so this <maze> needs a <room>");
  } else if (maze.child("columns") == nullptr || maze.child("rows") == nullptr) {
    reporter.error(maze, "a maze of rooms needs <columns> and <rows>, which count its rooms");
  } else {
    return true;
  }
  return false;
}

void checkDirections(const Element& maze, const Rooms& rooms, Reporter& reporter) {
  for (const Axis axis : {xAxis, yAxis}) {
    const std::uint32_t count = axis == xAxis ? rooms.columns : rooms.rows;
    const auto serves = [&](const Element& child) { return leads(child, axis); };
    if (count == 1 || std::ranges::any_of(maze.children, serves)) continue;
    reporter.error(maze, "this maze has {} {} of rooms, so it needs a <passage direction=\"{}\">", count,
                   axis == xAxis ? "columns" : "rows", directionOf(axis));
  }
}

}  // namespace

void MapReader::readRooms(const Element& map, const Element& maze, const Legend& legend,
                          MapContent& content) {
  const double loops = numberIn(maze.child("loops"), 0, 1).value_or(0);
  auto rooms = checkForm(map, maze, reporter_) ? measureRooms(map, maze) : std::nullopt;
  if (!rooms) return;
  checkDirections(maze, *rooms, reporter_);
  for (const Element& child : maze.children) {
    if (child.child("row") != nullptr) readStamp(child, legend, *rooms);
  }
  content.columns = rooms->columns * rooms->width + 1;
  content.rows = rooms->rows * rooms->height + 1;
  content.layers.emplace_back(std::size_t{content.columns} * content.rows, legend.undug());
  if (reporter_.failed()) return;
  content.maze = {.undug = legend.undug(), .loops = loops, .rooms = std::move(rooms)};
}

/// The first room gives the size of all.
std::optional<Rooms> MapReader::measureRooms(const Element& map, const Element& maze) {
  const auto countOf = [&](std::string_view tag) {
    const auto count = numberIn(maze.child(tag), 1, limits::tiles);
    if (!count || *count == std::floor(*count)) return count;
    reporter_.error(*maze.child(tag), "<{}> counts this maze's rooms, so it must be a whole number, not {}",
                    tag, *count);
    return std::optional<double>();
  };
  const auto columns = countOf("columns");
  const auto rows = countOf("rows");
  const Sheet first = sheetOf(*maze.child("room"));
  if (first.rows.empty()) return std::nullopt;  // The structure check has said so.
  if (first.columns < 2 || first.rows.size() < 2) {
    reporter_.error(
        *maze.child("room"),
        "rooms share their outer rows and columns, so one must be at least 2 by 2 characters, not {} by {}",
        first.columns, first.rows.size());
    return std::nullopt;
  }
  const auto width = static_cast<std::uint32_t>(first.columns - 1);
  const auto height = static_cast<std::uint32_t>(first.rows.size() - 1);
  if (!columns || !rows || !admit(map, *columns * width + 1, *rows * height + 1, 1)) return std::nullopt;
  return Rooms{static_cast<std::uint32_t>(*columns), static_cast<std::uint32_t>(*rows), width, height};
}

void MapReader::readStamp(const Element& element, const Legend& legend, Rooms& rooms) {
  const bool isRoom = element.name == "room";
  const Axis axis = leads(element, xAxis) ? xAxis : yAxis;
  if (!isRoom && !leads(element, axis)) return;  // Its direction has been reported.
  const std::uint32_t columns = (leads(element, xAxis) ? 2 : 1) * rooms.width + 1;
  const std::uint32_t rows = (leads(element, yAxis) ? 2 : 1) * rooms.height + 1;
  Sheet sheet = sheetOf(element);
  if (sheet.columns != columns || sheet.rows.size() != rows) {
    const std::string why =
        isRoom ? "like the first"
               : fmt::format("to cover two rooms of {} by {} that share a {}", rooms.width + 1,
                             rooms.height + 1, axis == xAxis ? "column" : "row");
    return reporter_.error(element, "this {} is {} characters wide and {} high, but must be {} by {}, {}",
                           element.name, sheet.columns, sheet.rows.size(), columns, rows, why);
  }
  const Legend::Entry unchanged{.kind = legend.undug()};
  if (!isRoom) sheet.wildcard = &unchanged;
  Rooms::Stamp stamp = readCells(sheet, legend, [&](const Placing& placing) {
    reporter_.error(
        characterAt(placing.line, placing.rest),
        "row {}, column {} of this {} is the <place> of {}, but a maze of rooms changes at each reset "
        "and places nothing; mark the cell with a <tile> of some class, and <spawn> there from a "
        "<with class>",
        placing.row + 1, placing.column + 1, element.name, inQuotes(attributeOf(placing.place, "object")));
    return false;
  });
  if (!reporter_.failed()) (isRoom ? rooms.interiors : rooms.passages[axis]).push_back(std::move(stamp));
}

}  // namespace xge
