#include "xge/painter.hpp"

#include <algorithm>
#include <utility>

#include "sim/camera.hpp"
#include "sim/sketch.hpp"
#include "sim/tethers.hpp"
#include "sim/tiles.hpp"
#include "sim/visibility.hpp"

namespace xge {
namespace {

void addTile(Sketch& sketch, const Look& look, std::uint64_t frame, Vec2 place) {
  if (look.arts.empty()) return sketch.addRectangle(place, look.size, look.color);
  const std::uint64_t step = look.framesPerPicture == 0 ? 0 : frame / look.framesPerPicture;
  const std::uint64_t picture =
      look.playsOnce ? std::min<std::uint64_t>(step, look.arts.size() - 1) : step % look.arts.size();
  sketch.addArt(*look.arts[picture], 0, place);
}

/// `corner` is the map's, in a view of that size.
void addMap(Sketch& sketch, const WorldView& world, const Map& map, Vec2 corner, Vec2 view) {
  const Trail seen = Trail{map.origin - corner, view}.padded(map.overhang);
  for (const TileLayer& layer : map.layers) {
    anyRowAlong(map, seen, [&](std::uint32_t row, Range columns) {
      for (std::uint32_t column = columns.first; column < columns.end; ++column) {
        const std::uint32_t cell = row * map.columns + column;
        const std::uint16_t number = kindAt(world, map, layer, cell);
        const TileKind& kind = map.kinds[number];
        if (number == 0 || (kind.standIn != none && isGone(world, kind.standIn, layer.firstTile + cell))) {
          continue;
        }
        addTile(sketch, world.model->looks[kind.look], world.header->frame,
                corner + Vec2{column * map.cell.x, row * map.cell.y} + kind.offset);
      }
      return sketch.isFull();
    });
    if (sketch.isFull()) return;
  }
}

void addSprite(Sketch& sketch, const WorldView& world, ObjectId id, Vec2 place) {
  const Look& look = world.lookOf(id);
  if (look.arts.empty()) return sketch.addRectangle(place, world.body(id).size, look.color);
  if (!look.font) return sketch.addArt(world.artOf(id), world.wholeDegrees(id), place);
  look.font->layOut(world.numbersOf(id), [&](std::size_t glyph, int x, int y) {
    sketch.addArt(*look.arts[glyph], 0, place + toVec2({x, y}));
  });
}

/// One picture has one frame's limits. But what an object draws at random does not depend on who came before.
Reader readerFor(const WorldView& world, Senses& senses, ObjectId id) {
  senses.drawsAside = 0;
  return {world, senses, acting(id)};
}

void addObject(Sketch& sketch, const WorldView& world, Senses& senses, ObjectId id,
               const Backdrop& backdrop) {
  const Model& model = *world.model;
  const Body& body = world.body(id);
  if (model.objects[id].isTerrain) {
    const Map& map = model.maps[model.partOf(id).map];
    return backdrop.forEachPlace(map.origin - map.overhang, map.size + map.overhang * 2, [&](Vec2 place) {
      addMap(sketch, world, map, place + map.overhang, backdrop.window);
    });
  }
  if (const Conduct* conduct = model.conductOf(id); conduct != nullptr && conduct->tether) {
    const Vec2 lap = backdrop.wrap.lapNear(backdrop.corner + backdrop.window * 0.5 - body.position);
    drawTether(readerFor(world, senses, id), *conduct->tether, lap - backdrop.corner, sketch);
  }
  backdrop.forEachPlace(body.position, body.size, [&](Vec2 place) { addSprite(sketch, world, id, place); });
}

double opacityOf(const WorldView& world, Senses& senses, ObjectId id) {
  const Conduct* conduct = world.model->conductOf(id);
  if (conduct == nullptr || !conduct->opacity) return 1;
  try {
    return std::clamp(readerFor(world, senses, id)(*conduct->opacity), 0.0, 1.0);
  } catch (const Halt&) {
    return 1;
  }
}

/// `front` is the first pane's backdrop at the object's scroll.
void addToPanes(Sketch& sketch, const WorldView& world, Senses& senses, ObjectId id,
                std::span<const Pane> panes, const Backdrop& front) {
  const double opacity = opacityOf(world, senses, id);
  if (opacity == 0) return;
  const std::size_t earlier = sketch.list.quads.size();
  if (panes.size() == 1 || world.model->familyOf(id).scroll == 0) {
    addObject(sketch, world, senses, id, front);
  } else {
    for (const Pane& pane : panes) {
      const std::size_t first = sketch.list.quads.size();
      addObject(sketch, world, senses, id, {*world.model, pane, world.model->familyOf(id).scroll});
      sketch.moveInto(first, pane.place, pane.size);
    }
  }
  if (opacity < 1) sketch.fade(earlier, opacity);
}

}  // namespace

struct Painter::Parts {
  std::shared_ptr<const Model> model;  ///< Keeps alive the arts that the sketch has turned.
  Sketch sketch;
  Visibility visibility;
};

Painter::Painter() : parts_(std::make_unique<Parts>()) {}
Painter::~Painter() = default;

const DrawList& Painter::draw(const World& world) {
  const WorldView now = WorldView::reading(world);
  Sketch& sketch = parts_->sketch;
  if (parts_->model.get() != now.model) sketch.forgetTurned();
  parts_->model = now.opening->model;
  sketch.begin(now.model->window, now.model->background);
  const Panes shown = panesOf(now);
  const auto panes = std::span(shown.all).first(shown.count);
  Senses senses;
  double scroll = 1;
  Backdrop front(*now.model, panes.front(), scroll);
  for (const ObjectId id : parts_->visibility.find(now, panes)) {
    if (const double own = now.model->familyOf(id).scroll; own != std::exchange(scroll, own)) {
      front = {*now.model, panes.front(), own};
    }
    addToPanes(sketch, now, senses, id, panes, front);
    if (sketch.isFull()) break;
  }
  sketch.dropExcessPaint();
  return sketch.list;
}

void saveScreenshot(const World& world, const std::filesystem::path& file) {
  Picture picture;
  render(Painter().draw(world), picture);
  savePng(picture, file);
}

}  // namespace xge
