#pragma once

#include <optional>
#include <string_view>

#include "language/tiled/figures.hpp"
#include "language/tiled/files.hpp"

namespace xge::tmx {

/// An `<object>`, on a map or among a tile's collision shapes, with what its template gives it.
class Object {
public:
  Object(const Tag& own, Files& files);

  const Tag& tag() const { return own_; }
  /// Its own tag or its template's, whichever decides that attribute.
  const Tag& holderOf(std::string_view attribute) const;

  std::string_view name() const { return holderOf("name").text("name"); }
  std::string_view className() const;
  bool isVisible() const { return holderOf("visible").isVisible(); }
  Vec2 origin() const { return own_.pair("x", "y"); }
  Vec2 size() const { return {number("width"), number("height")}; }
  double rotation() const { return number("rotation"); }

  bool isCircle() const;
  /// Rotated, and counted from its origin. A point has no extent.
  Figure figure() const;

private:
  double number(std::string_view attribute) const { return holderOf(attribute).number(attribute); }
  Figure uprightFigure() const;

  Tag own_;
  Tag model_;                 ///< The same, if it has no template.
  std::optional<Tag> shape_;  ///< A rectangle has none.
};

}  // namespace xge::tmx
