#include "sim/wayfinding.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "sim/near_solids.hpp"

namespace xge {
namespace {

/// The first active map under an object's centre that has walls for it.
class Wayfinder {
public:
  Wayfinder(Frame& frame, ObjectId id) : frame_(frame), id_(id), walls_(frame.walls) {
    const WorldView& world = frame.world;
    if (!frame.model.objects[id].touchesTiles || !frame.model.objects[id].sticks || !world.collides(id)) {
      return;
    }
    centre_ = frame.model.wrap.within(frame.reader(id).centre(id));
    for (const Map& map : world.header->activeMaps.of(frame.model.maps)) {
      if (!world.active(map.object) || separation(Figure{centre_}, {map.origin, map.size}) > 0) continue;
      walls_.clear();
      for (ObjectId standIn = map.standIns.first; standIn < map.standIns.end; standIn += standInsForAClass) {
        const TileManner& manner = frame.model.mannersOf(id)[standIn];
        // A guard may read anything.
        if (manner.isGuarded) frame.helm.settle();
        if (manner.stuckSides != 0 && solidSides(frame, id, Tile{.standIn = standIn}) == allSides) {
          walls_.push_back(standIn);
        }
      }
      if (walls_.empty()) continue;
      map_ = &map;
      return;
    }
  }

  Leads leadsTo(Vec2 goal) const {
    if (map_ == nullptr) return {};
    const Leads leads = frame_.routes.leadsFrom(frame_.world, *map_, walls_, placeOf(*map_, centre_),
                                                placeOf(*map_, frame_.model.wrap.within(centre_ + goal)));
    frame_.countTests(frame_.routes.effort.takeTests(), {id_, id_});
    return leads;
  }

  bool isClear(Vec2 way) const {
    if (map_ == nullptr) return true;
    const Figure mine = shapeAt(frame_.world, id_, centre_ - frame_.world.bodies[id_].size * 0.5).figure;
    const Trail trail = Trail{mine.position, mine.size, way}.padded({-2 * nearMargin, -2 * nearMargin});
    const auto isWall = [&](ObjectId standIn) { return std::ranges::find(walls_, standIn) != walls_.end(); };
    return !anyTileAlong(frame_.world, *map_, trail, isWall, [](const Tile&) { return true; });
  }

  Leg towardsNextCell(unsigned sides, Vec2 goal, bool flees) const {
    const GridPlace here = placeOf(*map_, centre_);
    const Vec2 toMiddle = map_->cornerOf(here.column, here.row) + map_->cell * 0.5 - centre_;
    // Judged from the middle, so that the choice stands all the way across the cell.
    const Side side = bestSide(sides, flees ? toMiddle - goal : goal - toMiddle);
    const Vec2 toNext = toMiddle + outward(side) * map_->cell[axisOf(side)];
    // A body that fills a passage must be in line with it.
    return isClear(toNext) || lengthOf(toMiddle) <= tolerance ? Leg{toNext, false} : Leg{toMiddle, true};
  }

private:
  Frame& frame_;
  ObjectId id_;
  std::vector<ObjectId>& walls_;
  const Map* map_ = nullptr;
  Vec2 centre_;
};

}  // namespace

Leads leadsOf(Frame& frame, ObjectId id, Vec2 goal) { return Wayfinder(frame, id).leadsTo(goal); }

Side bestSide(unsigned sides, Vec2 way) {
  constexpr std::array inATie{Side::top, Side::left, Side::bottom, Side::right};
  return *std::ranges::max_element(
      inATie, {}, [&](Side side) { return std::pair((sides & maskOf(side)) != 0, dot(way, outward(side))); });
}

std::optional<Leg> legRoundWalls(Frame& frame, ObjectId id, Vec2 goal, bool flees) {
  const Wayfinder finder(frame, id);
  if (!flees && finder.isClear(goal)) return std::nullopt;
  const Leads leads = finder.leadsTo(goal);
  const unsigned sides = flees ? leads.farther : leads.nearer;
  if (sides == 0) return std::nullopt;
  return finder.towardsNextCell(sides, goal, flees);
}

}  // namespace xge
