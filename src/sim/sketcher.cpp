#include "sim/sketcher.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sim/camera.hpp"
#include "sim/layer_keys.hpp"
#include "sim/tethers.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

using Runs = std::span<const Visibility::Run>;

/// The drawing of one frame.
class Sitting {
public:
  Sitting(Sketch& sketch, const WorldView& world, const Layering& layering, std::span<const Pane> panes)
      : sketch_(sketch),
        world_(world),
        model_(*world.model),
        layering_(layering),
        panes_(panes),
        senses_(sensesAside(world)),
        front_(model_, panes.front(), scroll_) {}

  /// Layers get keys only for a caller who keeps them.
  void addLayers(Runs runs, std::optional<KnownLayers> known) {
    sketch_.begin(model_.window, model_.background);
    const std::uint64_t view = known ? keyOfView(world_, panes_) : 0;
    for (std::uint32_t index = 0; index < layering_.layers.size(); ++index) {
      const Layering::Layer& layer = layering_.layers[index];
      std::size_t count = 0;
      while (count < runs.size() && runs[count].layer == index) ++count;
      const Runs own = runs.first(count);
      runs = runs.subspan(count);

      const bool isLive = !known || !isWorthAKey(layer, own);
      const ObjectId first = isLive ? none : firstIn(own.front().word, own.front().bits);
      const std::uint64_t key =
          isLive ? 0 : keyOfLayer(world_, view, layer, own, opacityOf(model_.conductOf(first), first));
      const bool isKnown = !isLive && index < known->size() && (*known)[index] == key;
      if (!isKnown) addObjects(own);
      sketch_.endLayer(key, isKnown);
    }
  }

private:
  void addObjects(Runs runs) {
    for (const Visibility::Run& run : runs) {
      for (Bits left = run.bits; left != 0 && !sketch_.isFull();) {
        const ObjectId first = firstIn(run.word, left);
        const Object& object = model_.objects[first];
        const Layering::OfFamily& family = layering_.families[object.family];
        if (family.scroll != scroll_) front_ = {model_, panes_.front(), scroll_ = family.scroll};
        const Bits own = left & bitsFrom(first, family.end);
        left &= ~own;
        if (!family.isOnlySprites || (panes_.size() > 1 && scroll_ != 0)) {
          addEach(run.word, own);
        } else {
          addSprites(run.word, own, object);
        }
      }
    }
  }

  /// They are of one family, and `first` is the first.
  [[gnu::always_inline]] void addSprites(std::uint32_t word, Bits bits, const Object& first) {
    const ObjectId firstId = firstIn(word, bits);
    const std::uint32_t toRank = first.rank - firstId;
    const Body* const bodies = &world_.body(firstId);
    const Life* const lives = first.changesLook ? world_.lifeOf(firstId) : nullptr;
    const auto faceOf = [&, looks = layering_.looks.data()](ObjectId id) -> const std::optional<Mark::Face>& {
      return layering_.faces[lives != nullptr ? lives[id - firstId].look : looks[model_.objects[id].part]];
    };
    const auto addAt = [&, &sketch = sketch_](ObjectId id, Vec2 place) {
      sketch.owner = id + toRank;
      const std::optional<Mark::Face>& face = faceOf(id);
      face ? sketch.addFace(*face, place) : addLook(id, bodies[id - firstId].size, place);
    };
    if (!front_.wrap.any()) {
      return forEachBit(word, bits, [&, corner = front_.corner](ObjectId id) {
        const Body& body = bodies[id - firstId];
        const Vec2 place = body.position - corner;
        if (front_.showsAt(place, body.size)) addAt(id, place);
      });
    }
    // Not of `Vec2`, which would be cleared each time.
    std::array<double, 64> lefts;
    std::array<double, 64> tops;
    Bits shown = 0;
    forEachBit(word, bits, [&, backdrop = front_](ObjectId id) {
      const Body& body = bodies[id - firstId];
      const Vec2 place = backdrop.firstPlace(body.position, body.size);
      lefts[id % 64] = place.x;
      tops[id % 64] = place.y;
      shown |= Bits{backdrop.showsAt(place, body.size)} << (id % 64);
    });
    forEachBit(word, shown, [&](ObjectId id) {
      front_.forEachPlaceFrom({lefts[id % 64], tops[id % 64]}, [&](Vec2 place) { addAt(id, place); });
    });
  }

  [[gnu::noinline]] void addBody(ObjectId id, const Backdrop& backdrop) {
    const Body& body = world_.body(id);
    backdrop.forEachPlace(body.position, body.size, [&](Vec2 place) { addLook(id, body.size, place); });
  }

  [[gnu::always_inline]] void addLook(ObjectId id, Vec2 size, Vec2 place) {
    const Look& look = world_.lookOf(id);
    if (look.arts.empty()) return sketch_.addRectangle(place, size, look.color);
    if (look.font) return addText(id, look, place);
    const Art& art = world_.artOf(id, look);
    sketch_.addArt(art, art.turning ? world_.wholeDegrees(id) : 0, place);
  }

  [[gnu::noinline]] void addText(ObjectId id, const Look& look, Vec2 place) {
    look.font->layOut(world_.numbersOf(id), [&](std::size_t glyph, int x, int y) {
      sketch_.addArt(*look.arts[glyph], 0, place + toVec2({x, y}));
    });
  }

  [[gnu::noinline]] void addChangingTile(const Look& look, Vec2 place) {
    if (look.arts.empty()) return sketch_.addRectangle(place, look.size, look.color);
    const std::uint64_t step = look.framesPerPicture == 0 ? 0 : world_.header->frame / look.framesPerPicture;
    const std::uint64_t picture =
        look.playsOnce ? std::min<std::uint64_t>(step, look.arts.size() - 1) : step % look.arts.size();
    sketch_.addArt(*look.arts[picture], 0, place);
  }

  /// `corner` is the map's, in a view of that size.
  [[gnu::noinline]] void addMap(const Map& map, Vec2 corner, Vec2 view) {
    const Trail seen = Trail{map.origin - corner, view}.padded(map.overhang);
    for (const TileLayer& layer : map.layers) {
      anyRowAlong(map, seen, [&](std::uint32_t row, Range columns) {
        for (std::uint32_t column = columns.first; column < columns.end; ++column) {
          const std::uint32_t cell = row * map.columns + column;
          const std::uint16_t number = kindAt(world_, map, layer, cell);
          const TileKind& kind = map.kinds[number];
          if (number == 0 || (kind.standIn != none && isGone(world_, kind.standIn, layer.firstTile + cell))) {
            continue;
          }
          const Vec2 place = corner + Vec2{column * map.cell.x, row * map.cell.y} + kind.offset;
          const std::optional<Mark::Face>& face = layering_.faces[kind.look];
          face ? sketch_.addFace(*face, place) : addChangingTile(model_.looks[kind.look], place);
        }
        return sketch_.isFull();
      });
      if (sketch_.isFull()) return;
    }
  }

  /// One picture has one frame's limits. But what an object draws at random does not depend on who came
  /// before.
  Reader readerFor(ObjectId id) {
    senses_.drawsAside = 0;
    return {world_, senses_, acting(id)};
  }

  void addObject(ObjectId id, const Backdrop& backdrop) {
    if (model_.objects[id].isTerrain) {
      const Map& map = model_.maps[model_.partOf(id).map];
      return backdrop.forEachPlace(map.origin - map.overhang, map.size + map.overhang * 2,
                                   [&](Vec2 place) { addMap(map, place + map.overhang, backdrop.window); });
    }
    if (const Conduct* conduct = model_.conductOf(id); conduct != nullptr && conduct->tether) {
      const Vec2 lap =
          backdrop.wrap.lapNear(backdrop.corner + backdrop.window * 0.5 - world_.body(id).position);
      drawTether(readerFor(id), *conduct->tether, lap - backdrop.corner, sketch_);
    }
    addBody(id, backdrop);
  }

  [[gnu::always_inline]] double opacityOf(const Conduct* conduct, ObjectId id) {
    if (conduct == nullptr || !conduct->opacity) return 1;
    try {
      return std::clamp(readerFor(id)(*conduct->opacity), 0.0, 1.0);
    } catch (const Halt&) {
      return 1;
    }
  }

  /// They are of one family.
  [[gnu::noinline]] void addEach(std::uint32_t word, Bits bits) {
    const ObjectId first = firstIn(word, bits);
    const Conduct* const conduct = model_.conductOf(first);
    const bool isOneBox = panes_.size() == 1 && !model_.objects[first].isTerrain && !conduct->tether;
    forEachBit(word, bits, [&](ObjectId id) {
      const Body& body = world_.placedBody(id);
      const Vec2 start = isOneBox ? front_.firstPlace(body.position, body.size) : Vec2{};
      if (sketch_.isFull() || (isOneBox && !front_.showsAt(start, body.size))) return;
      const double opacity = opacityOf(conduct, id);
      if (opacity == 0) return;
      const std::size_t earlier = sketch_.size();
      sketch_.owner = model_.objects[id].rank;
      if (isOneBox) {
        front_.forEachPlaceFrom(start, [&](Vec2 place) { addLook(id, body.size, place); });
      } else {
        addToPanes(id);
      }
      if (opacity < 1) sketch_.fade(earlier, opacity);
    });
  }

  [[gnu::noinline]] void addToPanes(ObjectId id) {
    if (panes_.size() == 1 || scroll_ == 0) {
      addObject(id, front_);
    } else {
      for (const Pane& pane : panes_) {
        const std::size_t first = sketch_.size();
        addObject(id, {model_, pane, scroll_});
        sketch_.moveInto(first, pane.place, pane.size);
      }
    }
  }

  Sketch& sketch_;
  const WorldView& world_;
  const Model& model_;
  const Layering& layering_;
  std::span<const Pane> panes_;
  Senses senses_;
  double scroll_ = 1;
  Backdrop front_;  ///< The first pane's, at that scroll.
};

}  // namespace

const Marks& Sketcher::draw(const World& world, std::optional<KnownLayers> known) {
  const WorldView now = WorldView::reading(world);
  if (sketch_.marks.keeper.get() != now.model) sketch_.marks.keeper = now.opening->model;
  const Panes shown = panesOf(now);
  const auto panes = std::span(shown.all).first(shown.count);
  const Layering& layering = Layering::of(*now.model);
  const Runs runs = visibility_.findRuns(now, layering, panes);

  Sitting(sketch_, now, layering, panes).addLayers(runs, known);
  // The limits are on all of a frame.
  if (sketch_.isNearALimit()) {
    if (std::ranges::any_of(sketch_.marks.layers, &Marks::Layer::isLeftOut)) {
      Sitting(sketch_, now, layering, panes).addLayers(runs, {});
    }
    sketch_.keepWithinLimits();
  }
  return sketch_.marks;
}

}  // namespace xge
