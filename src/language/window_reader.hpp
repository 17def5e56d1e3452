#pragma once

#include "language/cast.hpp"
#include "language/definition/structure_check.hpp"

namespace xge {

inline WindowSettings windowOf(const Element& game) {
  const Element* element = game.child("window");
  // The fallbacks serve only to check the rest of a game that has failed already.
  const auto whole = [&](std::string_view tag, int fallback) {
    const Element* child = childOf(element, tag);
    return child == nullptr ? fallback : parseInt(child->text).value_or(fallback);
  };
  return {element == nullptr ? "" : std::string(attributeOf(*element, "name")), whole("width", 800),
          whole("height", 600), isTrue(childOf(element, "fullscreen")), whole("framerate", 0)};
}

}  // namespace xge
