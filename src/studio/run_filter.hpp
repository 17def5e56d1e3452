#pragma once

#include <optional>
#include <string>
#include <vector>

#include "studio/trace.hpp"

namespace xge {

struct RunFilter {
  std::string words;   ///< That its title, its cause or its effects must have, in any letter case.
  std::string object;  ///< The name of one that must have run it, met it or been changed by it.
  /// What ran for the same objects on the frame before, and changes nothing else now. With `words`, only if
  /// it changes nothing at all.
  bool hidesRepeats = false;
  std::optional<std::uint64_t> wholeFrame;  ///< Whose repeats are kept even so.

  bool operator==(const RunFilter&) const = default;
};

/// `before` is the trace of the frame before, or null.
std::vector<const Run*> runsThatPass(const Trace& trace, const Trace* before, const RunFilter& filter);

}  // namespace xge
