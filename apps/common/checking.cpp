#include "common/checking.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "common/game_files.hpp"

namespace xge {

std::vector<Diagnostic> allProblemsOf(const LoadResult& loaded, const std::filesystem::path& file) {
  std::vector<Diagnostic> problems = loaded.diagnostics;
  if (!loaded.game) return problems;
  for (Diagnostic& warning : loaded.game->review()) problems.push_back(std::move(warning));
  if (problems.empty()) return problems;
  // The game's own file comes first, then the others as it names them.
  std::map<std::filesystem::path, std::size_t> turns;
  for (const auto& each : filesOf(*loaded.game, file)) turns.emplace(each.lexically_normal(), turns.size());
  // The note that there were too many to list has no line, and stays last.
  std::ranges::stable_sort(problems, {}, [&](const Diagnostic& each) {
    const auto turn = turns.find(std::filesystem::path(each.file).lexically_normal());
    return std::tuple{each.line == 0, turn == turns.end() ? turns.size() : turn->second, each.file, each.line,
                      each.column};
  });
  return problems;
}

}  // namespace xge
