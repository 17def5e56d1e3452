#include "loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/spelling.hpp"
#include "common/game_files.hpp"
#include "report.hpp"

namespace xge::cli {

namespace fs = std::filesystem;

std::size_t chooseBackend(std::string_view kind, const std::optional<std::string>& named,
                          std::span<const std::string_view> names) {
  if (!named) return 0;
  const auto found = std::find(names.begin(), names.end(), lowerCase(*named));
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw UsageError(fmt::format("this build has no {} named {}; it has: {}", kind, inQuotes(*named),
                               fmt::join(names, ", ")));
}

void ParserOption::declare(Syntax& syntax) {
  syntax.option("-x,--xml", "PARSER", named_,
                fmt::format("The XML library: {} (default: the first)", fmt::join(xmlParserNames(), ", ")));
}

std::string_view ParserOption::name() const {
  const std::vector<std::string_view> names = xmlParserNames();
  return names[chooseBackend("XML library", named_, names)];
}

XmlParser ParserOption::parser() const { return findXmlParser(name()).value(); }

fs::path gameNamed(const std::string& name) {
  fs::path file = findGame(name);
  if (const auto note = noteOnFinding(name, file)) reportNote(*note);
  return file;
}

LoadResult loadAndKeep(const fs::path& file, XmlParser parser) {
  static auto* const kept = new std::optional<Game>;
  kept->reset();
  LoadResult result = loadGame(file, parser);
  *kept = result.game;
  return result;
}

Game load(const fs::path& file, XmlParser parser) { return gameOf(loadAndKeep(file, parser)); }

Game gameOf(LoadResult result) {
  if (!result.game) throw Error(std::move(result.diagnostics));
  report(result.diagnostics);
  return std::move(*result.game);
}

}  // namespace xge::cli
