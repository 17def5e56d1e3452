#include "sim/forecast.hpp"

#include <algorithm>

#include "sim/plans.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// Whether nothing happens at an edge to a steady object, which may be close to one or flush with it.
inline bool staysInside(const Model& model, ObjectId id, const Body& body, Duo way) {
  constexpr Duo margin{nearMargin, nearMargin};
  const Duo position = duoOf(body.position);
  // Rounding never adds more than the way itself.
  const Duo end = position + (way + leastOf(mostOf(way, -margin), margin));
  const Duo least = leastOf(position, end);
  const Duo most = mostOf(position, end);
  const Duo period = duoOf(model.wrap.period);
  return !(model.wrap.any() && onEitherAxis((period != 0) & ((least < 0) | (most >= period)))) &&
         !model.plans->fences[model.objects[id].family].isPassed(least, most, duoOf(body.size));
}

}  // namespace

void restartForecast(const WorldView& world) {
  world.header->forecastLeft = forecastFrames - 1;
  forEachOccupiedWord(world, {0, world.model->movableCount},
                      [&](std::uint32_t word, Bits) { world.flags[word].steady = knownStill(world, word); });
}

void extendForecast(const WorldView& world) {
  const Model& model = *world.model;
  forEachOccupiedWord(world, {0, model.movableCount}, [&](std::uint32_t word, Bits movable) {
    const Bits kept = world.flags[word].steady;
    Bits fresh = movable & world.flags[word].active() & ~kept;
    Outlook outlook{knownStill(world, word), knownInside(world, word)};
    forEachBit(word, fresh, [&](ObjectId id) {
      const Body& body = world.bodies[id];
      const Duo way = wayAhead(world, body);
      if (isZero(body.velocity)) outlook.still |= bitOf(id);
      if (!isWithinLimits((duoOf(body.position) + way) * 2)) {
        fresh &= ~bitOf(id);
      } else if (staysInside(model, id, body, way)) {
        outlook.inside |= bitOf(id);
      }
    });
    world.outlooks[word] = outlook;
    Flags& flags = world.flags[word];
    flags.steady = kept | fresh;
    if (world.marksVacancies() && (flags.alive() | flags.grounded | flags.crushed) == 0) {
      world.vacancies()[wordOf(word)] |= bitOf(word);
    }
  });
}

}  // namespace xge
