#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "language/cast.hpp"
#include "language/looks/art_store.hpp"
#include "sim/look.hpp"

namespace xge {

/// A starting value as one member has it.
struct Number {
  double value = 0;
  double least = 0;   ///< That any seed could draw, so that a game is not right by luck.
  bool live = false;  ///< Its expression reads something that can change in play.
};

/// Gives nothing for a value that is missing or wrong; either has been reported.
using Numbers = std::function<std::optional<Number>(const Element*)>;

struct GridShape {
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;
  Vec2 padding;

  std::uint64_t cells() const { return std::uint64_t{columns} * rows; }
  /// The number of the first cell that a selection matches, or `none`.
  std::uint32_t firstCellOf(const Selection& selection) const;
  bool operator==(const GridShape&) const = default;
};

/// The value elements that `makeLook` and `makeGrid` ask for.
std::vector<const Element*> valuesOfLook(const Cast::Wardrobe& wardrobe);
std::vector<const Element*> valuesOfGrid(const Element* grid);

/// Both give nothing, after reporting it, if something is wrong.
std::optional<Look> makeLook(const Cast& cast, const Cast::Wardrobe& wardrobe, const Numbers& numbers,
                             ArtStore& store, Reporter& reporter);
std::optional<GridShape> makeGrid(const Element* grid, const Numbers& numbers, Reporter& reporter);

}  // namespace xge
