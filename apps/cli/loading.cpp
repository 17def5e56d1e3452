#include "loading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <utility>

#include "base/spelling.hpp"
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

LoadResult loadAndKeep(const fs::path& file, XmlParser parser) {
  static auto* const kept = new std::optional<Game>;
  kept->reset();
  LoadResult result = loadGame(file, parser);
  *kept = result.game;
  return result;
}

Game load(const fs::path& file, XmlParser parser) {
  LoadResult result = loadAndKeep(file, parser);
  if (!result.game) throw Error(std::move(result.diagnostics));
  report(result.diagnostics);
  return std::move(*result.game);
}

void requireWritable(const fs::path& output, std::span<const fs::path> inputs) {
  std::error_code ignored;
  for (const fs::path& input : inputs) {
    if (fs::equivalent(output, input, ignored)) {
      throw Error(fmt::format("{} would be overwritten; choose another name", inQuotes(input.string())));
    }
  }
  // Opening a pipe would end it for its reader.
  if (fs::is_other(output, ignored)) return;
  const auto tryOpening = [&](const fs::path& file) {
    const bool existed = fs::exists(fs::symlink_status(file, ignored));
    if (!std::ofstream(file, std::ios::app)) {
      throw Error(
          fmt::format("cannot write '{}': {}", output.string(), std::generic_category().message(errno)));
    }
    if (!existed) fs::remove(file, ignored);
  };
  tryOpening(output);
  // A file is replaced by making a new one beside it.
  tryOpening(fs::weakly_canonical(output).replace_filename(".xge-trial.tmp"));
}

}  // namespace xge::cli
