#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/source_text.hpp"
#include "xge/diagnostic.hpp"

namespace xge {

/// What the XML libraries do not all offer, found once before any of them runs.
struct Outline {
  struct Place {
    std::uint32_t offset = 0;
    std::uint32_t childCount = 0;
  };
  std::vector<Place> elements;  ///< In file order.

  /// The root element with its comments emptied. A library sees only this, so it never meets a DOCTYPE.
  std::string markup;
};

/// Decides for every library whether a file is well-formed and within the limits, since each would draw the
/// line elsewhere and use its own words. Gives nothing, and adds errors, if it is not.
std::optional<Outline> outlineOf(const SourceText& source, std::string_view howItStarts,
                                 std::vector<Diagnostic>& diagnostics);

}  // namespace xge
