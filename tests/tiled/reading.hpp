#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/maps/map_content.hpp"
#include "support/played_game.hpp"

namespace xge::test {

/// All of `tests/tiled/fixtures`.
Files tiledFixtures();

struct Reading {
  std::optional<MapContent> content;
  std::vector<Diagnostic> diagnostics;

  /// Throws `Error` with the diagnostics if there is none.
  MapContent map() const;
  /// One line for each: "FILE:LINE:COLUMN: MESSAGE".
  std::string problems() const;
};

/// Reads a map for a `<tiled>` that is on line 2, column 3 of `game.xml`.
Reading readMap(std::string_view path, Files files = tiledFixtures(), XmlParser parser = defaultXmlParser(),
                double framesPerSecond = 60);
/// Reads this text as `level.tmx`, beside the fixtures.
Reading readText(std::string tmx, double framesPerSecond = 60);

/// A map of 2 by 2 cells of 8 pixels. Its tile set and its layers each start a line.
std::string mapOf(std::string_view layers, std::string_view tileSet = "", std::string_view attributes = "");
/// Six tiles of 8 by 8, numbered from 1.
std::string sheetWith(std::string_view content, std::string_view attributes = "");
std::string layerOf(std::string_view csv, std::string_view attributes = "");
/// The `<data>` of these numbers, as base64 of zlib's.
std::string packed(const std::vector<std::uint32_t>& gids);

/// An element in short, such as "tile[wall](position(0 8))". A tag with text is just its text.
std::string brief(const Element& element);

}  // namespace xge::test
