#pragma once

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "base/vec2.hpp"
#include "xml/document.hpp"

namespace xge {

/// Makes elements that are blamed on one place in the file.
struct Maker {
  std::uint32_t offset;

  Element text(std::string name, std::string text) const {
    return {.name = std::move(name), .text = std::move(text), .offset = offset};
  }
  Element number(std::string name, double value) const {
    return text(std::move(name), fmt::format("{}", value));
  }
  Element parent(std::string name, std::vector<Element> children,
                 std::vector<Attribute> attributes = {}) const {
    return {.name = std::move(name),
            .attributes = std::move(attributes),
            .children = std::move(children),
            .offset = offset};
  }
  /// Unlike a list in braces, this moves the children and does not copy them.
  template <typename... Children>
  Element holding(std::string name, Children... children) const {
    Element element{.name = std::move(name), .offset = offset};
    element.children.reserve(sizeof...(children));
    (element.children.push_back(std::move(children)), ...);
    return element;
  }
  Element position(Vec2 point) const {
    return parent("position", {number("x", point.x), number("y", point.y)});
  }
  Element clearBox(Vec2 size) const {
    return parent("rectangle",
                  {number("width", size.x), number("height", size.y), text("color", "color.transparent")});
  }
};

}  // namespace xge
