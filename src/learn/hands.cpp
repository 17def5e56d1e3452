#include "learn/hands.hpp"

#include <algorithm>
#include <cmath>

namespace xge {

void point(const WorldView& view, const Grip& grip, std::vector<Input>& inputs) {
  const Vec2 place{valueOf(view, grip.fresh->x), valueOf(view, grip.fresh->y)};
  if (std::isnan(place.x) || std::isnan(place.y)) return;
  for (const Axis axis : {xAxis, yAxis}) {
    const double pixel = std::floor(std::clamp(place[axis], 0.0, view.model->window[axis]));
    inputs.push_back({axis == xAxis ? pointerX : pointerY, pixel, grip.seat});
  }
}

}  // namespace xge
