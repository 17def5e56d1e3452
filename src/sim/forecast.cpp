#include "sim/forecast.hpp"

#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// Whether nothing happens at an edge to an object that stays between those two places.
bool staysInside(const Model& model, ObjectId id, Vec2 least, Vec2 most, Vec2 size) {
  const Vec2 period = model.wrap.period;
  if (period.x != 0 && (least.x < 0 || most.x >= period.x)) return false;
  if (period.y != 0 && (least.y < 0 || most.y >= period.y)) return false;
  const Vec2 room = model.world - size;
  const auto edgesWhere = [](bool top, bool bottom, bool left, bool right) {
    return (top ? maskOf(Side::top) : 0) | (bottom ? maskOf(Side::bottom) : 0) |
           (left ? maskOf(Side::left) : 0) | (right ? maskOf(Side::right) : 0);
  };
  const unsigned edges = model.objects[id].edges;
  if (edges == 0) return true;
  const unsigned passed = edges & edgesWhere(least.y<0, most.y> room.y, least.x<0, most.x> room.x);
  if (passed == 0) return true;
  const unsigned left = edgesWhere(least.y + size.y <= 0, most.y >= model.world.y, least.x + size.x <= 0,
                                   most.x >= model.world.x);
  return (passed & (left | ~unsigned{model.familyOf(id).wrappingEdges})) == 0;
}

}  // namespace

void renewOutlooks(const WorldView& world) {
  const Model& model = *world.model;
  world.header->forecastLeft = forecastFrames - 1;
  forEachOccupiedWord(world, {0, model.movableCount}, [&](std::uint32_t word, Bits movable) {
    const Bits kept = knownStill(world, word);
    const Bits fresh = movable & world.flags[word].active() & ~kept;
    Outlook outlook{kept, world.outlooks()[word].inside & kept};
    forEachBit(word, fresh, [&](ObjectId id) {
      const auto& [position, velocity, size] = world.bodies[id];
      const Vec2 end = position + wayAhead(velocity);
      const Vec2 least{std::min(position.x, end.x), std::min(position.y, end.y)};
      const Vec2 most{std::max(position.x, end.x), std::max(position.y, end.y)};
      outlook.still |= isZero(velocity) ? bitOf(id) : 0;
      outlook.inside |= staysInside(model, id, least, most, size) ? bitOf(id) : 0;
    });
    world.outlooks()[word] = outlook;
    Flags& flags = world.flags[word];
    flags.steady = kept | fresh;
    if (world.marksVacancies() && (flags.alive() | flags.grounded | flags.crushed) == 0)
      world.vacancies()[wordOf(word)] |= bitOf(word);
  });
}

}  // namespace xge
