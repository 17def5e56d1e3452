#include "sim/forecast.hpp"

#include <algorithm>

#include "sim/edges.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// Whether nothing happens at an edge to a steady object, which may be close to one or flush with it.
[[gnu::noinline]] bool staysInside(const Model& model, ObjectId id, const Body& body, Vec2 way) {
  const Vec2 position = body.position;

  // Rounding never adds more than the way itself.
  const auto padded = [](double length) { return length + std::clamp(length, -nearMargin, nearMargin); };
  const Vec2 end = position + Vec2{padded(way.x), padded(way.y)};
  const Vec2 least{std::min(position.x, end.x), std::min(position.y, end.y)};
  const Vec2 most{std::max(position.x, end.x), std::max(position.y, end.y)};
  const Vec2 period = model.wrap.period;
  if (period.x != 0 && (least.x < 0 || most.x >= period.x)) return false;
  if (period.y != 0 && (least.y < 0 || most.y >= period.y)) return false;
  const Body first{least, {}, body.size};
  const Body last{most, {}, body.size};
  return !mattersAt(model, id, Side::top, first) && !mattersAt(model, id, Side::left, first) &&
         !mattersAt(model, id, Side::bottom, last) && !mattersAt(model, id, Side::right, last);
}

}  // namespace

void restartForecast(const WorldView& world) {
  world.header->forecastLeft = forecastFrames - 1;
  forEachOccupiedWord(world, {0, world.model->movableCount},
                      [&](std::uint32_t word, Bits) { world.flags[word].steady = knownStill(world, word); });
}

void extendForecast(const WorldView& world) {
  const Model& model = *world.model;
  const Vec2 room = model.world - Vec2{nearMargin, nearMargin};
  forEachOccupiedWord(world, {0, model.movableCount}, [&](std::uint32_t word, Bits movable) {
    const Bits kept = world.flags[word].steady;
    Bits fresh = movable & world.flags[word].active() & ~kept;
    Outlook outlook{knownStill(world, word), knownInside(world, word)};
    forEachBit(word, fresh, [&](ObjectId id) {
      const Body& body = world.bodies[id];
      const Vec2 way = wayAhead(world, body.velocity);
      const Vec2 end = body.position + way;
      const auto isWellInside = [&](Axis axis) {
        return std::min(body.position[axis], end[axis]) > nearMargin &&
               std::max(body.position[axis], end[axis]) + body.size[axis] < room[axis];
      };
      if (isZero(body.velocity)) outlook.still |= bitOf(id);
      const bool isClear = isWellInside(xAxis) && isWellInside(yAxis);
      if (!isClear && !isWithinLimits(end * 2)) {
        fresh &= ~bitOf(id);
      } else if (isClear || staysInside(model, id, body, way)) {
        outlook.inside |= bitOf(id);
      }
    });
    world.outlooks()[word] = outlook;
    Flags& flags = world.flags[word];
    flags.steady = kept | fresh;
    if (world.marksVacancies() && (flags.alive() | flags.grounded | flags.crushed) == 0) {
      world.vacancies()[wordOf(word)] |= bitOf(word);
    }
  });
}

}  // namespace xge
