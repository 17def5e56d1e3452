#include "sim/tethers.hpp"

#include "sim/reader.hpp"

namespace xge {

void drawTether(const WorldView& world, ObjectId id, const Tether& tether, Vec2 shift, Sketch& sketch) {
  Senses senses;
  const Reader reader{world, senses, acting(id)};
  Vec2 from;
  try {
    from = withinLimits(Vec2{reader(tether.from[xAxis]), reader(tether.from[yAxis])});
  } catch (const Halt&) {
    return;
  }
  const Vec2 way = world.model->wrap.shortest(reader.centre(id) - from);
  sketch.addLine(from + world.model->wrap.lapNear(reader.centre(id) - from) + shift, way, tether.thickness,
                 tether.color);
}

}  // namespace xge
