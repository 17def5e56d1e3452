#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "collide/bounds.hpp"
#include "collide/box_columns.hpp"
#include "collide/trail.hpp"

namespace xge {

/// Finds which boxes meet. It is a plain list until `sort` files the boxes in grids, one for each range of
/// sizes. A grid's rows are scattered through a table, so empty space costs nothing, wherever it lies.
/// A search may report a box twice. Nothing allocates once the capacity is set.
class BoxIndex {
public:
  struct Item {
    Bounds bounds;
    std::uint32_t id = 0;
  };
  struct IdPair {
    std::uint32_t first, second;
  };

  /// Takes what `findPairs` finds.
  class PairSink {
  public:
    virtual ~PairSink() = default;
    /// Gives whether to go on.
    virtual bool take(std::span<IdPair> pairs) = 0;
    /// The part of its box that matters.
    virtual Trail trailOf(std::uint32_t id) const = 0;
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
    using Sides = std::array<float, 4>;
    auto least = std::bit_cast<Sides>(Bounds{});
    Sides most = least;
    list([&](std::uint32_t id, const Bounds& bounds) {
      items[count].bounds = bounds;
      items[count].id = id;
      const auto sides = std::bit_cast<Sides>(bounds);
      // Left as a loop, it becomes two instructions.
#pragma GCC unroll 1
      for (std::size_t side = 0; side < sides.size(); ++side) {
        least[side] = least[side] < sides[side] ? least[side] : sides[side];
        most[side] = most[side] > sides[side] ? most[side] : sides[side];
      }
      return count++;
    });
    count_ = count;
    bounds_ = {least[0], least[1], most[2], most[3]};
    sorted_ = false;
  }

  void sort();
  void update(std::uint32_t handle, const Bounds& bounds);
  /// Updates the box with that id if the handle is still its own. If not it adds one, within the capacity.
  void put(std::uint32_t id, std::uint32_t& handle, const Bounds& bounds) {
    if (handle < count_ && added_[handle].id == id) return update(handle, bounds);
    handle = insert(id, bounds);
  }

  std::uint32_t size() const { return count_; }
  bool sorted() const { return sorted_; }
  const Bounds& bounds() const { return bounds_; }
  /// A short way to look round a point: some boxes across, and above 0.
  double spacing() const { return sorted_ ? grids_.front().cell.y : 1 + bounds_.width() + bounds_.height(); }
  /// As they were added.
  std::span<const Item> items() const { return {added_.data(), count_}; }

  /// Calls `visit(id)` for each box that meets `area`. It may leave out those that are clear of a `trail`.
  template <typename Visit>
  void search(const Bounds& area, Visit&& visit, const Trail* trail = nullptr) const {
    if (!bounds_.meets(area)) return;
    if (sorted_) {
      return searchGrids(area, trail, [&visit](std::span<const std::uint32_t> ids) {
        for (const std::uint32_t id : ids) visit(id);
      });
    }
    const BoundsProbe probe(area);
    for (const Item& item : items()) {
      if (probe.meets(item.bounds)) visit(item.id);
    }
  }

  /// Finds each two boxes that meet, unless one is clear of the other's trail. Some may come twice, and a few
  /// that only lie close may come too. Gives false if the sink stopped it. Only straight after `sort`.
  bool findPairs(PairSink& sink) const;

private:
  /// A box is filed under the cell of its top left corner, and is no larger than a cell. Cells are tall, so
  /// that few boxes reach into the next row.
  struct Grid {
    Vec2 origin;
    Vec2 largest;
    Vec2 cell;
    Vec2 perPixel;
    Vec2 reachOn;    ///< How far right of and below its filed corner any box now reaches.
    Vec2 reachBack;  ///< And how far left and above.
    std::uint32_t count = 0;
    std::uint32_t firstItem = 0;
    std::uint32_t firstCell = 0;
    std::uint32_t cellMask = 0;
    std::uint32_t rowStride = 0;

    std::int64_t cellAlong(Axis axis, double place) const {
      return static_cast<std::int64_t>((place - origin[axis]) * perPixel[axis]);
    }
    /// From its first cell.
    std::uint32_t slotOf(std::int64_t column, std::int64_t row) const {
      return (static_cast<std::uint32_t>(row) * rowStride + static_cast<std::uint32_t>(column)) & cellMask;
    }
  };

  /// Only ever holds one reference, which it does without allocating.
  using TakeIds = std::function<void(std::span<const std::uint32_t>)>;
  class Search;
  class PairSearch;

  void searchGrids(const Bounds& area, const Trail* trail, const TakeIds& take) const;
  template <typename Visit>
  void inRun(Bounds area, std::uint32_t first, std::uint32_t end, Visit visit) const;
  template <typename Visit>
  void inCells(const Grid& grid, Bounds area, std::uint32_t slot, std::uint32_t count, Visit visit) const;
  std::uint32_t insert(std::uint32_t id, const Bounds& bounds);
  void chooseGrids();
  void sizeGrids();
  void addStray(std::uint32_t handle, const Bounds& bounds);
  void sortAgain();

  std::vector<Item> added_;
  std::uint32_t count_ = 0;
  bool sorted_ = false;
  Bounds bounds_;

  std::vector<Grid> grids_;
  struct Label {
    std::uint32_t id, cell;
  };
  BoxColumns filed_;
  std::vector<Label> labels_;           ///< Of those in `filed_`.
  std::vector<Item> strays_;            ///< Boxes that have left the reach of their cell.
  std::vector<std::uint32_t> placeOf_;  ///< By handle: a place in `filed_`, or past its end in `strays_`.
  std::vector<std::uint32_t> cellStarts_;
};

}  // namespace xge
