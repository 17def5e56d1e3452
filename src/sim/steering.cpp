#include "sim/steering.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/nearest.hpp"
#include "sim/pushes.hpp"
#include "sim/ties.hpp"
#include "sim/vacancies.hpp"
#include "sim/wayfinding.hpp"

namespace xge {
namespace {

using Kind = Steer::Kind;

constexpr double wanderingTurn = 15;

inline const Routines::Routine& routineOf(const Frame& frame, ObjectId id) {
  return frame.plans.routines.routineAt(frame.plans.routines.stationOf(id), frame.world.lives());
}

[[gnu::always_inline]] inline const Steer* firstThatHolds(const Reader& reader,
                                                          std::span<const Steer> steers) {
  for (const Steer& steer : steers) {
    if (steer.kind != Kind::attract && reader.holds(steer.when)) return &steer;
  }
  return nullptr;
}

[[gnu::always_inline]] inline Vec2 pointOf(const Reader& reader, const Coordinates& point, Vec2 otherwise) {
  return withinLimits(Vec2{point[xAxis] ? reader(*point[xAxis]) : otherwise.x,
                           point[yAxis] ? reader(*point[yAxis]) : otherwise.y});
}

/// Passes the points that lie within `reach` already.
Vec2 wayToWaypoint(const Reader& reader, const Steer& steer, double reach) {
  const WorldView& world = reader.world;
  const ObjectId id = reader.self();
  const std::size_t count = steer.points.size();
  const std::size_t round = steer.end == Steer::End::back && count > 1 ? 2 * count - 2 : count;
  double& waypoint = world.courseOf(id)->waypoint;
  for (std::size_t tried = 0;; ++tried) {
    const auto reached = static_cast<std::uint32_t>(waypoint);
    const std::size_t leg = reached < round ? reached : reached % round;
    const Vec2 point = pointOf(reader, steer.points[leg < count ? leg : round - leg], {});
    const Vec2 way = world.model->wrap.shortest(
        point + (steer.isRelative ? world.courseStartOf(id) : Vec2{}) - reader.position(id));
    const bool isLast = steer.end == Steer::End::stop && leg + 1 == count;
    if (std::max(std::abs(way.x), std::abs(way.y)) > reach || isLast || tried == count) return way;
    waypoint = static_cast<double>((leg + 1) % round);
  }
}

[[gnu::always_inline]] inline std::optional<Vec2> wayToChase(const Reader& reader, ObjectId from,
                                                             const Steer& steer) {
  const Wrap& wrap = reader.world.model->wrap;
  const Vec2 centre = reader.centre(from);
  const Coordinates& point = steer.points.front();
  if (!steer.target) return wrap.shortest(pointOf(reader, point, centre) - centre);
  const Sighting nearest = nearestTo(reader, {centre, from}, *steer.target, steer.site);
  if (!nearest.isOfAnything()) return std::nullopt;
  return wrap.shortest(nearest.way + (point[xAxis] || point[yAxis] ? pointOf(reader, point, {}) : Vec2{}));
}

[[gnu::always_inline]] inline std::optional<Vec2> wayToGoal(const Reader& reader, const Steer& steer,
                                                            double reach) {
  return steer.kind == Kind::chase ? wayToChase(reader, reader.self(), steer)
                                   : wayToWaypoint(reader, steer, reach);
}

bool facesAnyWay(const WorldView& world, ObjectId id) {
  return world.model->familyOf(id).hasHeading || !isZero(world.bodies[id].velocity);
}

[[gnu::noinline]] void wander(Frame& frame, const Reader& reader, const Steer& steer, bool walks) {
  const WorldView& world = frame.world;
  const ObjectId id = reader.self();
  const double speed = reader(steer.speed);
  const double most = steer.turn ? std::clamp(reader(*steer.turn), 0.0, 180.0) : wanderingTurn;
  const double share = reader.draw();
  const Vec2 velocity = world.bodies[id].velocity;
  if (walks) {
    const bool turns = share < (velocity.x == 0 ? 0.5 : most / 360);
    return frame.paths.setVelocity(
        id, frame.limited(Vec2{(velocity.x < 0) == turns ? speed : -speed, velocity.y}, id));
  }
  // What a solid has turned aside goes on that way, whatever its heading.
  frame.helm.swerve(id, facesAnyWay(world, id) ? (2 * share - 1) * most : 360 * share, speed);
}

[[gnu::noinline]] void steerFreely(Frame& frame, const Reader& reader, const Steer& steer) {
  const WorldView& world = frame.world;
  const ObjectId id = reader.self();
  const bool walks = frame.model.objects[id].grips && falls(world, id);
  if (steer.kind == Kind::wander) return wander(frame, reader, steer, walks);
  const double speed = reader(steer.speed);
  const auto goal = wayToGoal(reader, steer, steer.turn || walks ? std::abs(speed) : nearMargin);
  if (!goal) return;
  if (walks) {
    const double across = speed < 0 ? std::copysign(speed, -goal->x) : std::clamp(goal->x, -speed, speed);
    return frame.paths.setVelocity(id, frame.limited(Vec2{across, world.bodies[id].velocity.y}, id));
  }
  const Leg leg = steer.kind == Kind::chase ? firstLeg(frame, id, *goal, speed < 0) : Leg{*goal, true};
  if (steer.turn && facesAnyWay(world, id)) {
    return frame.helm.turnTowards(id, leg.way, std::max(reader(*steer.turn), 0.0), std::abs(speed));
  }
  const bool arrives = leg.stopsThere && lengthOf(leg.way) <= std::abs(speed);
  const Vec2 velocity = arrives ? leg.way : directionOf(leg.way) * std::abs(speed);
  if (canTurn(frame.model, id) && !isZero(velocity)) frame.helm.face(id, velocity);
  frame.paths.setVelocity(id, frame.limited(velocity, id));
}

[[gnu::noinline]] void attract(Frame& frame, const Reader& reader, const Steer& steer) {
  const ObjectId id = reader.self();
  const double strength = reader(steer.speed);
  Vec2 pull;
  forEachSighting(reader, id, steer.target.value(), steer.site, [&](Vec2 way, Vec2 size) {
    // Within the other, the pull falls off towards its centre, as in a planet.
    const double distance = std::max({lengthOf(way), size.x / 2, size.y / 2, 1.0});
    pull = pull + way * (1 / (distance * distance * distance));
  });
  frame.paths.setVelocity(id,
                          frame.limited(frame.world.bodies[id].velocity + pull * withinLimits(strength), id));
}

[[gnu::always_inline]] inline void steerEach(Frame& frame) {
  const WorldView& world = frame.world;
  Reader reader = frame.reader(none);
  for (const auto& word : occupied(world, frame.model.steered)) {
    forEachBit(word.index, word.bits & world.flags[word.index].active(), [&](ObjectId id) {
      const Routines::Routine& routine = routineOf(frame, id);
      const std::span<const Steer> steers = routine.steers;
      if (steers.empty() || (frame.model.objects[id].tied && isAttached(world, id))) return;
      reader.actors = acting(id);
      if (routine.seesCourses) frame.helm.settle();
      if (const Steer* chosen = firstThatHolds(reader, steers)) steerFreely(frame, reader, *chosen);
      if (!routine.attracts) return;
      frame.helm.settle();
      for (const Steer& each : steers) {
        if (each.kind == Kind::attract && reader.holds(each.when)) attract(frame, reader, each);
      }
    });
  }
}

Side anyOf(unsigned sides, double share) {
  for (auto skipped = static_cast<int>(share * std::popcount(sides)); skipped > 0; --skipped) {
    sides &= sides - 1;
  }
  return static_cast<Side>(std::countr_zero(sides));
}

}  // namespace

std::optional<Vec2> wayToQuarry(const Reader& reader, ObjectId from, const Steer& steer) {
  return wayToChase(reader, from, steer);
}

const Steer* steerOf(Frame& frame, ObjectId id) {
  return firstThatHolds(frame.reader(id), routineOf(frame, id).steers);
}

void steer(Frame& frame) {
  try {
    steerEach(frame);
  } catch (const Halt&) {
    frame.helm.settle();
    throw;
  }
  frame.helm.settle();
}

std::optional<Vec2> steerFromCell(Frame& frame, ObjectId id, const Steer& steer, unsigned open) {
  const Reader reader = frame.reader(id);
  const double speed = reader(steer.speed);
  const Vec2 velocity = frame.world.bodies[id].velocity;
  const bool keepsOn = steer.turn ? reader(*steer.turn) < 180 : steer.kind == Kind::wander;
  const unsigned back = keepsOn && !isZero(velocity) ? maskOf(sideFacing(-velocity, xAxis)) : 0;
  const unsigned sides = (open & ~back) != 0 ? open & ~back : open;
  const auto leaveBy = [&](Side side) {
    if (frame.model.familyOf(id).hasHeading) {
      frame.world.motorOf(id)->heading = std::round(headingOf(outward(side)));
    }
    return outward(side) * std::abs(speed);
  };
  if (sides == 0) return Vec2{};
  if (steer.kind == Kind::wander) {
    return leaveBy(anyOf(sides, areMoreThan<1>(sides) ? reader.draw() : 0));
  }
  const double reach = frame.model.conductOf(id)->cell / 2;
  const auto way = wayToGoal(reader, steer, reach);
  if (!way) return std::nullopt;
  if (!keepsOn && speed >= 0 && std::max(std::abs(way->x), std::abs(way->y)) <= reach) return Vec2{};
  const Leads leads = areMoreThan<1>(sides) ? leadsOf(frame, id, *way) : Leads{};
  const unsigned best = sides & (speed < 0 ? leads.farther : leads.nearer);
  return leaveBy(bestSide(best != 0 ? best : sides, speed < 0 ? -*way : *way));
}

}  // namespace xge
