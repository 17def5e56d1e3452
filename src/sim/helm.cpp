#include "sim/helm.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "sim/frame.hpp"

namespace xge {

void Helm::turnTowards(ObjectId id, Vec2 way, double most, double speed) {
  const bool hasHeading = frame_.model.familyOf(id).hasHeading;
  const std::uint8_t start = hasHeading ? noPlace : noteBearing(frame_.world.bodies[id].velocity);
  add(isZero(way) ? Turn{0, speed, id, start} : Turn{most, speed, id, start, noteBearing(way)});
}

void Helm::swerve(ObjectId id, double degrees, double speed) {
  const Vec2 velocity = frame_.world.bodies[id].velocity;
  const bool takesHeading = isZero(velocity) && frame_.model.familyOf(id).hasHeading;
  add({degrees, speed, id, takesHeading ? noPlace : noteBearing(velocity)});
}

inline double Helm::degreesAfter(const Turn& turn) {
  const double now = turn.start == noPlace ? frame_.world.heading(turn.id) : bearings_.degrees(turn.start);
  if (turn.goal == noPlace) return normalHeading(now + turn.degrees);
  const double off = normalHeading(bearings_.degrees(turn.goal) - now + 180) - 180;
  return normalHeading(now + std::clamp(off, -turn.degrees, turn.degrees));
}

void Helm::makeTurns() {
  const WorldView& world = frame_.world;
  bearings_.findDegrees(std::exchange(bearingCount_, 0));
  std::array<const Turn*, mostTurns> moving;
  std::size_t count = 0;
  for (const Turn& turn : std::span(turns_).first(std::exchange(count_, 0))) {
    const double degrees = degreesAfter(turn);
    if (canTurn(frame_.model, turn.id)) world.motorOf(turn.id)->heading = degrees;
    if (!turn.setsVelocity) continue;
    courses_.degrees(count) = degrees;
    moving[count++] = &turn;
  }
  courses_.findWays(count);
  for (std::size_t place = 0; place < count; ++place) {
    const Turn& turn = *moving[place];
    frame_.paths.setVelocity(turn.id, frame_.limited(courses_.way(place) * turn.speed, turn.id));
  }
}

}  // namespace xge
