#pragma once

#include <cstddef>
#include <optional>

#include "language/early_values.hpp"
#include "language/legend.hpp"
#include "language/map_content.hpp"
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
  std::optional<double> numberIn(const Element* element, double least, double most);
  bool admit(const Element& map, double columns, double rows, std::size_t layers);
  void readRows(const Element& map, const Legend& legend, MapContent& content);
  void readMaze(const Element& map, const Element& maze, const Legend& legend, MapContent& content);
  void readFile(const Element& map, MapContent& content);

  const Document& document_;
  const AssetSource& assets_;
  XmlParser parser_;
  Reporter& reporter_;
  EarlyValues values_;
  double tiles_ = 0;
  std::size_t entrances_ = 0;
};

}  // namespace xge
