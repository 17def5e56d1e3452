#include "sim/camera.hpp"

#include <algorithm>
#include <cmath>

#include "sim/questions.hpp"

namespace xge {

namespace {

struct Stretch {
  double from, to;
};

Stretch stretchOfMaps(const WorldView& world, Axis axis, Stretch otherwise) {
  std::optional<Stretch> all;
  for (const std::uint32_t shown : world.state().maps) {
    const Map& map = world.model->maps[shown];
    if (!world.inPlay(map.object) || world.model->familyOf(map.object).scroll != 1) continue;
    const Stretch own{map.origin[axis], map.origin[axis] + map.size[axis]};
    all = all ? Stretch{std::min(all->from, own.from), std::max(all->to, own.to)} : own;
  }
  return all.value_or(otherwise);
}

}  // namespace

Vec2 viewCorner(const Reader& outer) {
  const WorldView& world = outer.world;
  const Model& model = *world.model;
  Vec2 corner;
  bool keepsToMaps = false;
  if (world.state().camera != none) {
    const Camera& camera = model.cameras[world.state().camera];
    keepsToMaps = camera.keepsToMaps;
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
    if (model.wrap.period[axis] != 0) continue;
    const Stretch whole{0, model.world[axis]};
    const auto [from, to] = keepsToMaps ? stretchOfMaps(world, axis, whole) : whole;
    const double last = to - model.window[axis];
    corner[axis] = std::ceil(last < from ? (from + last) / 2 : std::clamp(corner[axis], from, last));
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
