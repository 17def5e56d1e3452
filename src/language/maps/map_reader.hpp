#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "language/early_values.hpp"
#include "language/maps/legend.hpp"
#include "language/maps/map_content.hpp"
#include "xge/xml_parser.hpp"

namespace xge {

/// Reads what is on each of a game's `<map>`s.
class MapReader {
public:
  MapReader(const std::shared_ptr<const Document>& document, const AssetSource& assets, XmlParser parser,
            Reporter& reporter);

  /// A map that is wrong has been reported, and has one empty cell.
  MapContent read(const Element& map);

private:
  /// Rows of characters, and what messages call them.
  struct Sheet {
    std::vector<const Element*> rows;
    std::size_t columns = 0;  ///< Of most of them.
    std::string_view noun;
    const Legend::Entry* wildcard = nullptr;  ///< What `?` stands for if the legend lacks it.
  };
  /// The character of a `<place>`, at a row and column from 0.
  struct Placing {
    const Element& place;
    const Element& line;
    std::uint32_t row = 0, column = 0;
    std::string_view rest;  ///< Of the line, from that character on.
  };
  /// False stops the reading.
  using OnPlace = std::function<bool(const Placing&)>;

  /// For blaming the first character of the rest of a line.
  Element characterAt(const Element& line, std::string_view rest) const;
  static Sheet sheetOf(const Element& parent);
  std::vector<std::uint16_t> readCells(const Sheet& sheet, const Legend& legend, const OnPlace& onPlace);
  std::optional<double> numberIn(const Element* element, double least, double most);
  bool admit(const Element& map, double columns, double rows, std::size_t layers);
  void readRows(const Element& map, const Legend& legend, MapContent& content);
  void readMaze(const Element& map, const Element& maze, const Legend& legend, MapContent& content);
  void readFile(const Element& map, MapContent& content);

  // In map_rooms.cpp.
  void readRooms(const Element& map, const Element& maze, const Legend& legend, MapContent& content);
  std::optional<Rooms> measureRooms(const Element& map, const Element& maze);
  void readStamp(const Element& element, const Legend& legend, Rooms& rooms);

  const Document& document_;
  const AssetSource& assets_;
  XmlParser parser_;
  Reporter& reporter_;
  EarlyValues values_;
  double tiles_ = 0;
  std::size_t entrances_ = 0;
  /// One has passed a limit. A Tiled file is measured only by reading it, so no more are read.
  bool tiledMapsAreFull_ = false;
};

}  // namespace xge
