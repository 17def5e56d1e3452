#include "sim/camera.hpp"

#include <algorithm>
#include <cmath>

#include "sim/questions.hpp"

namespace xge {

Vec2 viewCorner(const Reader& outer) {
  const WorldView& world = outer.world;
  const Model& model = *world.model;
  Vec2 corner;
  if (world.state().camera != none) {
    const Camera& camera = model.cameras[world.state().camera];
    const Nesting nesting(outer.senses.depth, camera.site);
    const Reader reader{world, outer.senses};
    const ObjectId followed = camera.follows ? oneOf(reader, *camera.follows, camera.site) : none;
    for (const Axis axis : {xAxis, yAxis}) {
      corner[axis] = nearestPixel(withinLimits(reader(camera.shift[axis])));
      if (followed == none) continue;
      // Rounded apart, so that what it follows does not tremble.
      corner[axis] += nearestPixel(reader.position(followed)[axis]) +
                      nearestPixel((world.body(followed).size[axis] - model.window[axis]) / 2);
    }
  }
  for (const Axis axis : {xAxis, yAxis}) {
    const double spare = model.world[axis] - model.window[axis];
    if (model.wrap.period[axis] == 0)
      corner[axis] = spare < 0 ? std::ceil(spare / 2) : std::clamp(corner[axis], 0.0, spare);
  }
  return model.wrap.within(corner);
}

Vec2 viewOf(const WorldView& world) {
  Senses senses;
  try {
    return viewCorner({world, senses});
  } catch (const Halt&) {
    return {};
  }
}

}  // namespace xge
