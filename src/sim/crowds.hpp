#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "collide/box_index.hpp"
#include "sim/blocks.hpp"
#include "sim/paths.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// The broad phase of one move. A crowd that can move is gathered only when something asks about it, and
/// sorted into a grid only when enough does. What it reports may not be colliding, or come twice.
class Crowds {
public:
  Crowds(const WorldView& world, const Paths& paths, const Model& model);

  /// Forgets what was gathered.
  void restart() { ++move_; }

  /// Calls `visit(pair)` for each two objects that may answer to each other and whose paths come close.
  template <typename Visit>
  void forEachPair(Visit&& visitPair) {
    const Model& model = *world_.model;
    const bool plain = pathsArePlain();
    for (const Pair pair : model.lonePairs) {
      if (!plain || mayMeet(world_.body(pair.first), world_.body(pair.second))) visitPair(pair);
    }
    const auto visit = [&](ObjectId a, ObjectId b) {
      if (a != b) visitPair(model.pairOf(a, b));
    };
    for (const Join& join : model.joins) {
      const BoxIndex* askers = &indexOf(join.first);
      if (askers->size() == 0) continue;
      if (join.first == join.second) {
        moving_[join.first].index.sort();
        askers->forEachPair(visit);
        continue;
      }
      std::uint32_t asked = join.second;
      if (staysClearOf(world_, model.crowds[asked].block, askers->bounds())) continue;
      if (!askers->bounds().meets(indexOf(asked).bounds())) continue;
      if (indexOf(asked).size() < askers->size()) {
        askers = &indexOf(asked);
        asked = join.first;
      }
      for (const BoxIndex::Item& item : askers->items()) {
        search(asked, item.bounds, [&](ObjectId other) { visit(item.id, other); });
      }
    }
  }

  /// Calls `visit(id)` for each member of the crowd whose path comes close to `area`.
  template <typename Visit>
  void search(std::uint32_t crowd, const Bounds& area, Visit&& visit) {
    if (staysClearOf(world_, world_.model->crowds[crowd].block, area)) return;
    const BoxIndex& index = indexOf(crowd);
    if (!index.sorted() && ++moving_[crowd].scans > scansWorthASort) moving_[crowd].index.sort();
    index.search(area, visit);
  }

  /// Follows the paths' fresh changes.
  void catchUp();

private:
  static constexpr std::uint32_t scansWorthASort = 8;

  struct Moving {
    BoxIndex index;
    std::uint64_t move = 0;  ///< That it was gathered for.
    std::uint32_t scans = 0;
  };

  /// Whether every object is at its anchor, and moves at its own velocity.
  bool pathsArePlain() const { return paths_.now() == 0 && !world_.header->carriesOrHops; }

  static bool mayMeet(const Body& a, const Body& b) {
    const auto along = [&](Axis axis) {
      const double reach = std::abs(a.velocity[axis] - b.velocity[axis]) + nearMargin;
      const double offset = a.position[axis] - b.position[axis];
      return offset - reach <= b.size[axis] && offset + reach >= -a.size[axis];
    };
    return along(xAxis) && along(yAxis);
  }

  const BoxIndex& indexOf(std::uint32_t crowd) {
    if (world_.model->crowds[crowd].fixed) return world_.opening->scenery->crowds[crowd];
    if (moving_[crowd].move != move_) gather(crowd);
    return moving_[crowd].index;
  }
  void gather(std::uint32_t crowd);

  const WorldView& world_;
  const Paths& paths_;
  std::uint64_t move_ = 1;
  std::vector<Moving> moving_;
  std::vector<std::uint32_t> handleOf_;
};

}  // namespace xge
