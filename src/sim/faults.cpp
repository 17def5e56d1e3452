#include "sim/faults.hpp"

#include <fmt/format.h>

#include <string>

#include "base/limits.hpp"

namespace xge {
namespace {

std::string messageFor(Fault fault) {
  const auto halted = [](std::size_t limit, std::string_view what) {
    return fmt::format("the game halted here: one frame passed the limit of {} {}", fmt::group_digits(limit),
                       what);
  };
  switch (fault) {
    case Fault::notFinite:
      return "this came out infinite or undefined in play (a division by zero, perhaps), and counted as 0";
    case Fault::clamped:
      return fmt::format("a position or speed passed the limit of {:.0f} either way, and was held there",
                         limits::coordinate);
    case Fault::tooManyTouches: return halted(limits::touchesPerFrame, "touches");
    case Fault::tooManyTests: return halted(limits::testsPerFrame, "tests of objects");
    case Fault::tooManyLasting:
      return fmt::format(
          "the game halted here: rules with 'once' remember more touches than the limit of {} and {} for "
          "each object",
          fmt::group_digits(limits::lastingTouches), limits::lastingTouchesForEach);
    case Fault::nestedTooDeep:
      return fmt::format(
          "the game halted here: triggers, arrivals or formulas are nested deeper than the limit of {}",
          limits::nesting);
    default: return halted(limits::commandsPerFrame, "commands");
  }
}

}  // namespace

Diagnostic describeFault(const Model& model, Fault fault, std::uint32_t offset) {
  return model.diagnose(halts(fault) ? Severity::error : Severity::warning, offset, messageFor(fault));
}

void Faults::prepare(const Model& model) {
  seen_.resize(model.siteOffsets.size());
  noted_.reserve(seen_.size() * faultKinds);
}

void Faults::note(Fault fault, std::uint32_t site) {
  const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(fault));
  if ((seen_[site] & bit) != 0) return;
  seen_[site] |= bit;
  noted_.push_back({fault, site});
}

std::vector<Diagnostic> Faults::take(const Model& model) {
  std::vector<Diagnostic> diagnostics;
  for (const auto& [fault, site] : noted_) {
    if (site >= model.siteOffsets.size()) continue;
    diagnostics.push_back(describeFault(model, fault, model.siteOffsets[site]));
  }
  noted_.clear();
  return diagnostics;
}

}  // namespace xge
