#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "language/tiled/figures.hpp"
#include "language/tiled/tile_sets.hpp"
#include "xml/document.hpp"

namespace xge::tmx {

/// Writes the language's elements, all at one offset. Throws `Error` once they pass the limit.
class TagWriter {
public:
  explicit TagWriter(std::uint32_t offset) : offset_(offset) {}

  std::uint32_t offset() const { return offset_; }
  bool isFull() const;

  Element tag(std::string_view name, std::string text = "");
  Element number(std::string_view name, double value);
  Element point(std::string_view name, Vec2 place);

  /// Its first picture, with the collision shape that serves them all.
  Element tileSprite(const Tile& tile, Flips flips, double scale);
  Element imageSprite(const Cutting& picture, Flips flips, double scale);
  // Sprites that are not seen.
  Element rectangleSprite(Vec2 size);
  Element circleSprite(double radius);
  /// The figure lies in a box of that size at 0, 0.
  Element figureSprite(const Figure& figure, Vec2 size);

private:
  template <typename... Children>
  Element holding(std::string_view name, Children... children);
  Element box(std::string_view name, const Box& place);
  Element polygon(const Figure& figure);
  Element shape(const std::vector<Figure>& figures);
  Element unseen(Element drawing);

  std::uint32_t offset_;
  std::size_t written_ = 0;
};

}  // namespace xge::tmx
