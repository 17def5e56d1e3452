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

  /// The root element, in a form that every library reads alike. A library sees only this, so it never meets
  /// a DOCTYPE.
  /// - Processing instructions, which TinyXML2 refuses here, and comments are empty comments.
  /// - Lines end in LF. RapidXML would keep a CR, and TinyXML2 takes LF CR for one line end.
  /// - Tabs and line ends in attributes are spaces, as XML demands and neither of those two does.
  /// - White space alone, which they drop, is CDATA once its element has text. Before that it is
  ///   indentation, and is left out to save the library the work.
  std::string markup;
};

/// Decides for every library whether a file is well-formed and within the limits, since each would draw the
/// line elsewhere and use its own words. Gives nothing, and adds errors, if it is not.
std::optional<Outline> outlineOf(const SourceText& source, std::string_view howItStarts,
                                 std::vector<Diagnostic>& diagnostics);

}  // namespace xge
