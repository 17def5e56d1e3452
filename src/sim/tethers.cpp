#include "sim/tethers.hpp"

#include <algorithm>
#include <cmath>

#include "picture/drawing.hpp"
#include "sim/reader.hpp"

namespace xge {

void drawTether(const WorldView& world, ObjectId id, const Tether& tether, Vec2 shift,
                std::vector<Quad>& quads) {
  Senses senses;
  const Reader reader{world, senses, acting(id)};
  Vec2 from;
  try {
    from = withinLimits(Vec2{reader(tether.from[xAxis]), reader(tether.from[yAxis])});
  } catch (const Halt&) {
    return;
  }
  const Vec2 way = world.model->wrap.shortest(reader.centre(id) - from);
  from = from + world.model->wrap.lapNear(reader.centre(id) - from) + shift;
  const double margin = tether.thickness;
  double first = 0;
  double last = 1;
  for (const Axis axis : {xAxis, yAxis}) {
    const double before = -margin - from[axis];
    const double beyond = world.model->window[axis] + margin - from[axis];
    if (way[axis] == 0 && (before > 0 || beyond < 0)) return;
    if (way[axis] == 0) continue;
    first = std::max(first, std::min(before / way[axis], beyond / way[axis]));
    last = std::min(last, std::max(before / way[axis], beyond / way[axis]));
  }
  if (first > last) return;

  // A line's coordinates are never negative, and each stamp has its top left on them.

  const auto at = [&](double share, Axis axis) {
    return static_cast<int>(std::floor(from[axis] + way[axis] * share + margin));
  };
  const int back = tether.thickness + tether.thickness / 2;
  const std::size_t earlier = quads.size();
  forEachRun({std::max(at(first, xAxis), 0), std::max(at(first, yAxis), 0), std::max(at(last, xAxis), 0),
              std::max(at(last, yAxis), 0), tether.thickness},
             [&](int y, int left, int right) {
               const Quad run{left - back, y - back, right - left, 1, -1, tether.color};
               if (quads.size() > earlier && quads.back().x == run.x && quads.back().width == run.width) {
                 ++quads.back().height;
               } else {
                 quads.push_back(run);
               }
             });
}

}  // namespace xge
