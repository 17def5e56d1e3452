#pragma once

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

inline bool isDriver(const Element& element) { return element.name == "seat" || element.name == "mind"; }

/// Makes each seat and mind an object that is not seen, with a link named `body`. In a game that has any,
/// every other object with actions gets the links `driver` and `seat`.
void expandDrivers(Document& document, Reporter& reporter);

/// Whether `expandDrivers` made this link.
inline bool isBuiltIn(const Element& link) { return link.attribute("built-in") != nullptr; }

}  // namespace xge
