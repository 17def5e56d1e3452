#include "load_option.hpp"

#include <fmt/format.h>

#include "report.hpp"

namespace xge::cli {

void LoadOption::declare(Syntax& syntax) {
  syntax.option("--load", "FILE", file_, "Start from this save, with its seed");
}

void LoadOption::refuseWith(const std::optional<std::uint64_t>& seed) const {
  if (file_ && seed) throw UsageError("--seed cannot go with --load, since a save has its own seed");
}

std::optional<Restored> LoadOption::read(const Game& game, const Script& script) const {
  if (!file_) return std::nullopt;
  Restored restored = readSave(game, *file_);
  report(restored.warnings);
  if (script.seed && *script.seed != restored.world.seed()) {
    reportNote(fmt::format("the save's seed, {}, stands in place of the script's, {}", restored.world.seed(),
                           *script.seed));
  }
  return restored;
}

}  // namespace xge::cli
