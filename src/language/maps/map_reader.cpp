#include "language/maps/map_reader.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "language/cast.hpp"
#include "language/tiled/tiled.hpp"
#include "language/window_reader.hpp"

namespace xge {
namespace {

constexpr std::size_t mostRowsReported = 8;

/// The length that most rows have, so that the odd one out is blamed.
std::size_t usualLength(std::span<const Element* const> rows) {
  std::map<std::size_t, std::size_t> counts;
  std::size_t usual = countCharacters(rows.front()->text);
  for (const Element* row : rows) {
    const std::size_t length = countCharacters(row->text);
    if (++counts[length] > counts[usual]) usual = length;
  }
  return usual;
}

/// Where a part of a row's text stands in the file or, if it is not written plainly, where the row does.
std::uint32_t offsetOf(const Document& document, const Element& row, std::size_t byte) {
  const std::string_view source = document.source.text();
  const std::size_t start = source.find_first_not_of(" \t\r\n", source.find('>', row.offset) + 1);
  const bool isPlain = start != std::string_view::npos &&
                       source.substr(start).starts_with(std::string_view(row.text).substr(0, byte));
  return isPlain ? static_cast<std::uint32_t>(start + byte) : row.offset;
}

}  // namespace

MapReader::MapReader(const std::shared_ptr<const Document>& document, const AssetSource& assets,
                     XmlParser parser, Reporter& reporter)
    : document_(*document),
      assets_(assets),
      parser_(parser),
      reporter_(reporter),
      values_(document, assets, reporter) {}

MapContent MapReader::read(const Element& map) {
  MapContent content;
  if (map.child("tiled") != nullptr) {
    readFile(map, content);
  } else {
    if (map.child("cell") == nullptr) {
      reporter_.error(map, "<map> needs <cell>, the side of its cells in pixels");
    }
    const double cell = std::round(numberIn(map.child("cell"), 1, limits::pictureSide).value_or(1));
    content.cell = {cell, cell};
    const Legend legend(map, content, reporter_);
    if (const Element* maze = map.child("maze")) readMaze(map, *maze, legend, content);
    readRows(map, legend, content);
    if (content.maze && !content.layers.empty() &&
        std::ranges::count(content.layers.front(), content.maze->undug) == 0) {
      reporter_.warning(*map.child("maze"), "no row has {}, so there is no room for this maze",
                        inQuotes(attributeOf(*map.child("maze"), "char")));
    }
  }
  if (content.layers.empty()) {
    content.columns = content.rows = 1;
    content.layers = {{0}};
    content.isWrong = true;
  }
  for (const Axis axis : {xAxis, yAxis}) {
    const double size = (axis == xAxis ? content.columns : content.rows) * content.cell[axis];
    if (size > limits::coordinate) {
      reporter_.error(map, "this map is {:.0f} pixels across, past the limit of {:.0f}", size,
                      limits::coordinate);
      content.cell[axis] = 1;
    }
  }
  return content;
}

std::optional<double> MapReader::numberIn(const Element* element, double least, double most) {
  const auto number =
      element == nullptr ? std::nullopt : values_.of(*element, "a map's size cannot depend on a <random>");
  if (!number || (*number >= least && *number <= most)) return number;
  reporter_.error(*element, "a map's <{}> must be from {:.0f} to {:.0f}, but is {}", element->name, least,
                  most, *number);
  return std::nullopt;
}

bool MapReader::admit(const Element& map, double columns, double rows, std::size_t layers) {
  const double total = tiles_ + columns * rows * static_cast<double>(layers);
  if (total > limits::tiles) {
    reporter_.error(
        map,
        "with this map of {:.0f} columns and {:.0f} rows, the game has {:.0f} tiles, past the limit of {}",
        columns, rows, total, limits::tiles);
    return false;
  }
  tiles_ = total;
  return true;
}

Element MapReader::characterAt(const Element& line, std::string_view rest) const {
  return {.offset = offsetOf(document_, line, line.text.size() - rest.size())};
}

MapReader::Sheet MapReader::sheetOf(const Element& parent) {
  Sheet sheet{.rows = childrenNamed(parent, "row"), .noun = parent.name};
  if (!sheet.rows.empty()) sheet.columns = usualLength(sheet.rows);
  return sheet;
}

std::vector<std::uint16_t> MapReader::readCells(const Sheet& sheet, const Legend& legend,
                                                const OnPlace& onPlace) {
  const std::size_t columns = sheet.columns;
  std::vector<std::uint16_t> kinds(columns * sheet.rows.size());
  const std::string& source = document_.source.text();
  const bool isIndented = std::ranges::any_of(
      sheet.rows, [&](const Element* row) { return source[source.find('>', row->offset) + 1] == ' '; });
  std::size_t ragged = 0;
  std::set<char32_t> unknown;
  for (std::uint32_t row = 0; row < sheet.rows.size(); ++row) {
    const Element& element = *sheet.rows[row];
    std::string_view rest = element.text;
    std::uint32_t column = 0;
    for (; column < columns && !rest.empty(); ++column) {
      const std::string_view from = rest;
      const Character character = takeCharacter(rest);
      const Legend::Entry* entry = legend.find(character.code);
      if (entry == nullptr && character.code == U'?') entry = sheet.wildcard;
      if (entry == nullptr) {
        if (unknown.size() < mostRowsReported && unknown.insert(character.code).second) {
          reporter_.error(characterAt(element, from),
                          "row {}, column {} of this {} is {}, which {} <legend> does not have{}", row + 1,
                          column + 1, sheet.noun, inQuotes(character.bytes),
                          sheet.noun == "map" ? "its" : "the map's",
                          character.code == U'\n' ? "; give each line a <row> of its own" : "");
        }
        continue;
      }
      kinds[row * columns + column] = entry->kind;
      if (entry->place == nullptr) continue;
      if (!onPlace({*entry->place, element, row, column, from})) return kinds;
    }
    if ((column == columns && rest.empty()) || ++ragged > mostRowsReported) continue;
    reporter_.error(characterAt(element, rest),
                    "row {} of this {} ends at column {}, and the others at column {}{}", row + 1, sheet.noun,
                    column + countCharacters(rest), columns,
                    column < columns || isIndented
                        ? "; write '.' for an empty cell, since spaces at a row's ends are dropped"
                        : "");
  }
  return kinds;
}

void MapReader::readRows(const Element& map, const Legend& legend, MapContent& content) {
  const Sheet sheet = sheetOf(map);
  if (sheet.rows.empty() && map.child("maze") == nullptr) {
    reporter_.error(map, "<map> needs <row>s, a <tiled> or a <maze>");
  }
  if (sheet.rows.empty()) return;
  if (sheet.columns == 0) {
    return reporter_.error(*sheet.rows.front(), "this map's rows are empty; write '.' for an empty cell");
  }
  if (!admit(map, static_cast<double>(sheet.columns), static_cast<double>(sheet.rows.size()), 1)) return;
  content.columns = static_cast<std::uint32_t>(sheet.columns);
  content.rows = static_cast<std::uint32_t>(sheet.rows.size());
  content.layers.push_back(readCells(sheet, legend, [&](const Placing& placing) {
    const auto& [place, line, row, column, rest] = placing;
    if (++entrances_ > limits::objects) {
      content.entrances.clear();
      content.isWrong = true;
      reporter_.error(characterAt(line, rest),
                      "at row {}, column {}, the game's maps place more than the limit of {} objects",
                      row + 1, column + 1, limits::objects);
      return false;
    }
    const std::string object(attributeOf(place, "object"));
    content.entrances.push_back({.name = object,
                                 .className = object,
                                 .corner = {column * content.cell.x, row * content.cell.y},
                                 .size = content.cell,
                                 .standsOnBottom = attributeOf(place, "align") == "bottom",
                                 .offset = line.offset,
                                 .where = fmt::format("row {}, column {}", row + 1, column + 1)});
    return true;
  }));
}

void MapReader::readMaze(const Element& map, const Element& maze, const Legend& legend, MapContent& content) {
  if (maze.child("room") != nullptr || maze.child("passage") != nullptr) {
    return readRooms(map, maze, legend, content);
  }
  if (maze.attribute("wall") == nullptr) {
    return reporter_.error(maze, "<maze> needs the attribute 'wall', or else <room>s to be built of");
  }
  const MapContent::Maze made{legend.kindNamedBy(maze, "wall"), legend.kindNamedBy(maze, "floor"),
                              legend.undug(), numberIn(maze.child("loops"), 0, 1).value_or(0)};
  if (made.undug != 0 && (made.wall == made.undug || made.floor == made.undug)) {
    return reporter_.error(maze,
                           "a maze's 'char' marks its cells, so it cannot be its 'wall' or 'floor' too");
  }
  const bool hasRows = map.child("row") != nullptr;
  const int sides = (maze.child("columns") != nullptr ? 1 : 0) + (maze.child("rows") != nullptr ? 1 : 0);
  if (hasRows != (maze.attribute("char") != nullptr) || sides != (hasRows ? 0 : 2)) {
    return reporter_.error(
        maze, "{}",
        hasRows ? "in a map with rows, <maze> needs the 'char' that marks its cells, and has no <columns> or "
                  "<rows>"
                : "in a map with no rows, <maze> needs <columns> and <rows>, and has no 'char'");
  }
  if (made.undug != 0) content.maze = made;
  if (hasRows) return;
  const auto sideOf = [&](std::string_view tag) {
    const auto count = numberIn(maze.child(tag), 3, limits::tiles);
    if (!count || std::fmod(*count, 2) == 1) return count;
    reporter_.error(
        *maze.child(tag),
        "a maze has a wall on either side of each passage, so its <{}> must be an odd number, not {}", tag,
        *count);
    return std::optional<double>();
  };
  const auto columns = sideOf("columns");
  const auto rows = sideOf("rows");
  if (!columns || !rows || !admit(map, *columns, *rows, 1)) return;
  content.columns = static_cast<std::uint32_t>(*columns);
  content.rows = static_cast<std::uint32_t>(*rows);
  content.layers.emplace_back(std::size_t{content.columns} * content.rows, made.undug);
}

void MapReader::readFile(const Element& map, MapContent& content) {
  for (const std::string_view tag : {"cell", "legend", "inks", "maze"}) {
    if (const Element* own = map.child(tag)) {
      reporter_.error(*own, "a Tiled file has its own tiles, so its <map> takes no <{}>", tag);
    }
  }
  content.cell = {1, 1};
  content.isUnread = true;
  if (tiledMapsAreFull_) return;
  auto read =
      readTiled(*map.child("tiled"), assets_, parser_, reporter_, windowOf(document_.root).framesPerSecond());
  if (!read) return;
  entrances_ += read->entrances.size();
  if (entrances_ > limits::objects) {
    reporter_.error(map, "with this, the game's maps place more than the limit of {} objects",
                    limits::objects);
  }
  tiledMapsAreFull_ = entrances_ > limits::objects ||
                      !admit(map, read->columns, read->rows, std::max<std::size_t>(read->layers.size(), 1));
  if (tiledMapsAreFull_) return;
  content = std::move(*read);
  if (content.layers.empty()) content.layers.emplace_back(std::size_t{content.columns} * content.rows);
}

}  // namespace xge
