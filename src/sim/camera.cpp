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

Vec2 cornerOf(const Reader& outer, std::uint32_t index, ObjectId self, Vec2 size) {
  const WorldView& world = outer.world;
  const Model& model = *world.model;
  Vec2 corner;
  bool keepsToMaps = false;
  if (index != none) {
    const Camera& camera = model.cameras[index];
    keepsToMaps = camera.keepsToMaps;
    const Nesting nesting(outer.senses.depth, camera.site);
    const Reader reader{world, outer.senses, acting(self)};
    const ObjectId followed = camera.follows ? oneOf(reader, *camera.follows, camera.site) : none;
    for (const Axis axis : {xAxis, yAxis}) {
      corner[axis] = nearestPixel(withinLimits(reader(camera.shift[axis])));
      if (followed == none) continue;
      // Rounded apart, so that what it follows does not tremble.
      corner[axis] += nearestPixel(reader.position(followed)[axis]) +
                      nearestPixel((world.body(followed).size[axis] - size[axis]) / 2);
    }
  }
  for (const Axis axis : {xAxis, yAxis}) {
    if (model.wrap.period[axis] != 0) continue;
    const Stretch whole{0, model.world[axis]};
    const auto [from, to] = keepsToMaps ? stretchOfMaps(world, axis, whole) : whole;
    const double last = to - size[axis];
    corner[axis] = std::ceil(last < from ? (from + last) / 2 : std::clamp(corner[axis], from, last));
  }
  return model.wrap.within(corner);
}

/// The seats that have a pane now.
struct Viewers {
  std::array<std::uint32_t, limits::seats> seats{};
  std::size_t count = 0;

  explicit Viewers(const WorldView& world) {
    for (const std::uint32_t seat : world.state().viewers) {
      if (world.inPlay(world.model->seats[seat].object)) seats[count++] = seat;
    }
  }
};

/// Panes fill rows that are as near as can be to a square grid; a short last row has wider ones.
Pane placeOfPane(Vec2 window, std::size_t index, std::size_t count) {
  const Axis along = window.x >= window.y ? xAxis : yAxis;
  const auto perRow = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count))));
  const std::size_t row = index / perRow;
  Pane pane;
  const auto share = [&](Axis axis, std::size_t part, std::size_t parts) {
    const auto edge = [&](std::size_t before) {
      return std::floor(window[axis] * static_cast<double>(before) / static_cast<double>(parts));
    };
    pane.place[axis] = edge(part);
    pane.size[axis] = edge(part + 1) - edge(part);
  };
  share(along, index % perRow, std::min(perRow, count - row * perRow));
  share(otherAxis(along), row, (count + perRow - 1) / perRow);
  return pane;
}

Pane paneOf(const Reader& reader, const Viewers& viewers, std::size_t index) {
  const Model& model = *reader.world.model;
  if (viewers.count == 0) {
    return {{}, model.window, cornerOf(reader, reader.world.state().camera, none, model.window)};
  }
  const Seat& seat = model.seats[viewers.seats[index]];
  Pane pane = placeOfPane(model.window, index, viewers.count);
  pane.corner = cornerOf(reader, seat.camera, seat.object, pane.size);
  return pane;
}

Pane paneAside(const WorldView& world, const Viewers& viewers, std::size_t index) {
  Senses senses = sensesAside(world);
  try {
    return paneOf({world, senses}, viewers, index);
  } catch (const Halt&) {
    return placeOfPane(world.model->window, index, std::max<std::size_t>(viewers.count, 1));
  }
}

}  // namespace

Vec2 viewCorner(const Reader& outer, std::uint32_t seat) {
  const Viewers viewers(outer.world);
  const auto seats = std::span(viewers.seats).first(viewers.count);
  const auto index = static_cast<std::size_t>(std::ranges::find(seats, seat) - seats.begin());
  const Pane pane = paneOf(outer, viewers, index < viewers.count ? index : 0);
  return pane.corner - pane.place;
}

Vec2 viewOf(const WorldView& world) { return paneAside(world, Viewers(world), 0).corner; }

Panes panesOf(const WorldView& world) {
  const Viewers viewers(world);
  Panes panes{.count = std::max<std::size_t>(viewers.count, 1)};
  for (std::size_t index = 0; index < panes.count; ++index) {
    panes.all[index] = paneAside(world, viewers, index);
  }
  return panes;
}

}  // namespace xge
