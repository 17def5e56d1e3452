#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "collide/bounds.hpp"

namespace xge {

/// Finds which boxes meet. It is a plain list until `sort` files the boxes in grids, one for each range of
/// sizes. A grid's rows are scattered through a table, so empty space costs nothing, wherever it lies.
/// A search may report a box twice. Nothing allocates once the capacity is set.
class BoxIndex {
public:
  struct Item {
    Bounds bounds;
    std::uint32_t id = 0;
    std::uint32_t cell = 0;
  };

  /// Up to this many boxes, a list is quicker than a grid.
  static constexpr std::uint32_t few = 16;

  explicit BoxIndex(std::size_t capacity = 0);

  /// Starts afresh with the boxes that `list(add)` gives by calling `add(id, bounds)`. That call returns the
  /// handle which `update` takes.
  template <typename List>
  void fill(List&& list) {
    Item* const items = added_.data();
    std::uint32_t count = 0;
    Bounds all;
    list([&](std::uint32_t id, const Bounds& bounds) {
      items[count].bounds = bounds;
      items[count].id = id;
      all.include(bounds);
      return count++;
    });
    count_ = count;
    bounds_ = all;
    sorted_ = false;
  }

  void sort();
  void update(std::uint32_t handle, const Bounds& bounds);
  /// Adds one more box, within the capacity, and gives its handle.
  std::uint32_t insert(std::uint32_t id, const Bounds& bounds);

  std::uint32_t size() const { return count_; }
  bool sorted() const { return sorted_; }
  const Bounds& bounds() const { return bounds_; }
  /// As they were added.
  std::span<const Item> items() const { return {added_.data(), count_}; }

  /// Calls `visit(id)` for each box that meets `area`.
  template <typename Visit>
  void search(const Bounds& area, Visit&& visit) const {
    if (!bounds_.meets(area)) return;
    if (!sorted_) return scan(items(), area, visit);
    for (const Grid& grid : grids_) search(grid, area, visit);
    scan(strays_, area, visit);
  }

  /// Calls `visit(id, id)` for each two boxes that meet. Not after `update` or `insert`.
  template <typename Visit>
  void forEachPair(Visit&& visit) const {
    if (!sorted_) {
      for (std::uint32_t next = 1; next < count_; ++next) {
        const Item& item = added_[next - 1];
        scan(items().subspan(next), item.bounds, [&](std::uint32_t id) { visit(item.id, id); });
      }
      return;
    }
    for (std::size_t level = 0; level < grids_.size(); ++level) {
      pairsWithin(grids_[level], visit);
      for (std::size_t finer = 0; finer < level; ++finer) pairsAcross(grids_[finer], grids_[level], visit);
    }
  }

private:
  /// A box is filed under the cell of its top left corner, and is no larger than a cell.
  struct Grid {
    Vec2 cell;
    Vec2 perPixel;
    Vec2 reachOn;    ///< How far right of and below its filed corner any box now reaches.
    Vec2 reachBack;  ///< And how far left and above.
    std::uint32_t count = 0;
    std::uint32_t firstItem = 0;
    std::uint32_t firstCell = 0;
    std::uint32_t cellMask = 0;
    std::uint32_t rowStride = 0;
  };

  struct IdPair {
    std::uint32_t first, second;
  };
  using Batch = std::array<IdPair, 256>;
  /// How far the search for pairs has come: a box, and how many of its neighbours it has seen.
  struct Cursor {
    std::uint32_t place = 0;
    std::uint32_t seen = 0;
  };

  template <typename Visit>
  static void scan(std::span<const Item> items, const Bounds& area, Visit&& visit) {
    for (const Item& item : items) {
      if (item.bounds.meets(area)) visit(item.id);
    }
  }

  std::span<const Item> filed(std::uint32_t first, std::uint32_t end) const {
    return {filed_.data() + first, end - first};
  }
  std::span<const Item> itemsOf(const Grid& grid) const {
    return filed(grid.firstItem, grid.firstItem + grid.count);
  }

  std::uint64_t cellAlong(Axis axis, const Grid& grid, double place) const {
    return static_cast<std::uint64_t>(
        static_cast<std::int64_t>(std::max(place - origin_[axis], 0.0) * grid.perPixel[axis]));
  }

  /// Scans `count` cells of the table from `first`, round its end if need be.
  template <typename Visit>
  void scanCells(const Grid& grid, std::uint64_t first, std::uint32_t count, const Bounds& area,
                 Visit&& visit) const {
    const std::uint32_t* starts = cellStarts_.data() + grid.firstCell;
    const auto from = static_cast<std::uint32_t>(first & grid.cellMask);
    const std::uint32_t cells = grid.cellMask + 1;
    scan(filed(starts[from], starts[std::min(from + count, cells)]), area, visit);
    if (from + count > cells) scan(filed(starts[0], starts[from + count - cells]), area, visit);
  }

  template <typename Visit>
  void search(const Grid& grid, const Bounds& area, Visit&& visit) const {
    const std::uint64_t left = cellAlong(xAxis, grid, area.left - grid.reachOn.x);
    const std::uint64_t top = cellAlong(yAxis, grid, area.top - grid.reachOn.y);
    const std::uint64_t columns =
        cellAlong(xAxis, grid, std::min(area.right, bounds_.right) + grid.reachBack.x) - left + 1;
    const std::uint64_t rows =
        cellAlong(yAxis, grid, std::min(area.bottom, bounds_.bottom) + grid.reachBack.y) - top + 1;
    if (columns > grid.count || rows > grid.count || columns * rows > grid.count) {
      return scan(itemsOf(grid), area, visit);
    }
    for (std::uint64_t row = top; row < top + rows; ++row) {
      scanCells(grid, row * grid.rowStride + left, static_cast<std::uint32_t>(columns), area, visit);
    }
  }

  template <typename Visit>
  void pairsWithin(const Grid& grid, Visit&& visit) const {
    Batch batch;
    for (Cursor cursor{grid.firstItem}; cursor.place < grid.firstItem + grid.count;) {
      for (const IdPair& pair : nextPairs(grid, cursor, batch)) visit(pair.first, pair.second);
    }
  }

  template <typename Visit>
  void pairsAcross(const Grid& fine, const Grid& coarse, Visit&& visit) const {
    const double cellsUnder = (coarse.cell.x * fine.perPixel.x + 2) * (coarse.cell.y * fine.perPixel.y + 2);
    const bool coarseAsks = coarse.count * std::min<double>(cellsUnder, fine.count) < fine.count * 9.0;
    for (const Item& item : itemsOf(coarseAsks ? coarse : fine)) {
      search(coarseAsks ? fine : coarse, item.bounds, [&](std::uint32_t id) { visit(item.id, id); });
    }
  }

  std::span<const IdPair> nextPairs(const Grid& grid, Cursor& cursor, Batch& batch) const;
  void chooseGrids();
  void sizeGrids();
  void addStray(std::uint32_t handle, const Bounds& bounds);
  void sortAgain();

  std::vector<Item> added_;
  std::uint32_t count_ = 0;
  bool sorted_ = false;
  Bounds bounds_;

  Vec2 origin_;
  std::vector<Grid> grids_;
  std::vector<Item> filed_;
  std::vector<Item> strays_;            ///< Boxes that have left the reach of their cell.
  std::vector<std::uint32_t> placeOf_;  ///< By handle: a place in `filed_`, or past its end in `strays_`.
  std::vector<std::uint32_t> cellStarts_;
};

}  // namespace xge
