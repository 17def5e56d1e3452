#include "sim/tethers.hpp"

namespace xge {

void drawTether(const Reader& reader, const Tether& tether, Vec2 shift, Sketch& sketch) {
  Vec2 from;
  try {
    from = withinLimits(Vec2{reader(tether.from[xAxis]), reader(tether.from[yAxis])});
  } catch (const Halt&) {
    return;
  }
  const Wrap& wrap = reader.world.model->wrap;
  const Vec2 way = reader.centre(reader.self()) - from;
  sketch.addLine(from + wrap.lapNear(way) + shift, wrap.shortest(way), tether.thickness, tether.color);
}

}  // namespace xge
