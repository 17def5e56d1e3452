#include "tiled/reading.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <filesystem>

#include "base/files.hpp"
#include "language/tiled/tiled.hpp"

namespace xge::test {

Files tiledFixtures() {
  const std::filesystem::path folder = XGE_SOURCE_DIR "/tests/tiled/fixtures";
  Files files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      files[entry.path().lexically_relative(folder).generic_string()] = readFile(entry);
    }
  }
  return files;
}

MapContent Reading::map() const {
  if (!content) throw Error(diagnostics);
  return *content;
}

std::string Reading::problems() const {
  std::string text;
  for (const Diagnostic& each : diagnostics) {
    text += fmt::format("{}{}:{}:{}: {}", text.empty() ? "" : "\n", each.file, each.line, each.column,
                        each.message);
  }
  return text;
}

Reading readMap(std::string_view path, Files files, XmlParser parser, double framesPerSecond) {
  Reading reading;
  const Document game = readDocument(fmt::format("<map>\n  <tiled>{}</tiled></map>", path), "game.xml",
                                     parser, reading.diagnostics)
                            .value();
  Reporter reporter(game);
  reading.content = readTiled(game.root.children.front(), *memoryAssets(std::move(files)), parser, reporter,
                              framesPerSecond);
  reading.diagnostics = reporter.take();
  return reading;
}

Reading readText(std::string tmx, double framesPerSecond) {
  Files files = tiledFixtures();
  files["level.tmx"] = std::move(tmx);
  return readMap("level.tmx", std::move(files), defaultXmlParser(), framesPerSecond);
}

std::string mapOf(std::string_view layers, std::string_view tileSet, std::string_view attributes) {
  return fmt::format("<map width='2' height='2' tilewidth='8' tileheight='8' {}>\n{}\n{}</map>", attributes,
                     tileSet.empty() ? sheetWith("") : tileSet, layers);
}

std::string sheetWith(std::string_view content, std::string_view attributes) {
  return fmt::format(
      "<tileset firstgid='1' tilewidth='8' tileheight='8' margin='1' spacing='2' {}>"
      "<image source='art/sheet.png'/>{}</tileset>",
      attributes, content);
}

std::string layerOf(std::string_view csv, std::string_view attributes) {
  return fmt::format("<layer name='L' {}><data encoding='csv'>{}</data></layer>", attributes, csv);
}

std::string packed(const std::vector<std::uint32_t>& gids) {
  std::vector<Bytef> plain(gids.size() * 4);
  for (std::size_t at = 0; at < plain.size(); ++at) {
    plain[at] = static_cast<Bytef>(gids[at / 4] >> (at % 4 * 8));
  }
  uLongf length = compressBound(plain.size());
  std::vector<Bytef> bytes(length + 2);
  compress(bytes.data(), &length, plain.data(), plain.size());

  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < length * 8; bit += 6) {
    text += digits[((bytes[bit / 8] * 256U + bytes[bit / 8 + 1]) >> (10 - bit % 8)) % 64];
  }
  text.append((4 - text.size() % 4) % 4, '=');
  return "<data encoding='base64' compression='zlib'>" + text + "</data>";
}

std::string brief(const Element& element) {
  if (!element.text.empty()) return element.text;
  std::string text = element.name;
  for (const Attribute& attribute : element.attributes) text += "[" + attribute.value + "]";
  for (const Element& child : element.children) {
    text += (&child == element.children.data() ? "(" : " ") + brief(child);
  }
  return element.children.empty() ? text : text + ")";
}

}  // namespace xge::test
