#include "studio/overlay.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "picture/lister.hpp"
#include "picture/pixels.hpp"
#include "sim/shaping.hpp"
#include "sim/sketch.hpp"
#include "sim/tiles.hpp"
#include "studio/sights.hpp"

namespace xge {
namespace {

constexpr std::uint64_t framesThatTouchesLast = 20;

/// The solid pixels that lie beside clear ones.
Picture rimOf(const Picture& picture) {
  const auto isSolidAt = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < picture.width && y < picture.height && isSolid(rowOf(picture, y)[x]);
  };
  Picture rim = blankPicture({picture.width, picture.height});
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const bool isInside =
          isSolidAt(x - 1, y) && isSolidAt(x + 1, y) && isSolidAt(x, y - 1) && isSolidAt(x, y + 1);
      if (isSolidAt(x, y) && !isInside) rowOf(rim, y)[x] = Overlay::shapeColor;
    }
  }
  return rim;
}

}  // namespace

class Overlay::Parts {
public:
  const DrawList& over(const DrawList& frame, const Moment& moment, const Journal& journal, Overlays shown,
                       std::optional<std::size_t> selected) {
    begin(frame, moment);
    if (shown.shapes || shown.velocities) markObjects(shown);
    if (shown.touches) markTouches(moment, journal);
    if (selected) markSelection(world_.model->byRank[*selected]);
    addTo(frame);
    return covered_;
  }

private:
  std::span<const Pane> panes() const { return std::span(panes_.all).first(panes_.count); }

  void begin(const DrawList& frame, const Moment& moment) {
    world_ = WorldView::reading(moment.world);
    panes_ = panesOf(world_);
    // A large game is seen shrunk, and thin lines would fade.
    thickness_ = 1 + std::max(frame.width, frame.height) / 600;
    sketch_.begin(world_.model->window, frame.background);
  }

  void addTo(const DrawList& frame) {
    covered_ = frame;
    const DrawList& own = lister_.list(sketch_.marks);
    for (Quad quad : own.quads) {
      if (quad.picture >= 0) quad.picture += static_cast<int>(frame.pictures.size());
      covered_.quads.push_back(quad);
    }
    std::erase_if(rims_, [](const auto& entry) { return entry.first.use_count() == 1; });
    for (const auto& picture : own.pictures) {
      auto& rim = rims_[picture];
      if (!rim) rim = std::make_shared<const Picture>(rimOf(*picture));
      covered_.pictures.push_back(rim);
    }
  }

  /// Calls `draw(backdrop)` for each pane, and cuts what it draws to that.
  template <typename Draw>
  void inEachPane(double scroll, Draw draw) {
    forEachSight(*world_.model, panes(), scroll, [&](const Pane& pane, const Backdrop& backdrop) {
      const std::size_t first = sketch_.size();
      draw(backdrop);
      if (panes_.count > 1) sketch_.moveInto(first, pane.place, pane.size);
    });
  }

  /// Calls `draw(place)` wherever the box shows, and gives whether it does.
  template <typename Draw>
  bool whereverItShows(ObjectId id, Vec2 position, Vec2 size, Draw draw) {
    const std::size_t earlier = sketch_.size();
    inEachPane(world_.model->familyOf(id).scroll,
               [&](const Backdrop& backdrop) { backdrop.forEachPlace(position, size, draw); });
    return sketch_.size() > earlier;
  }

  void markObjects(Overlays shown) {
    std::size_t shapes = 0;
    std::size_t arrows = 0;
    for (const ObjectId id : visibility_.find(world_, panes())) {
      if (!world_.active(id)) continue;
      if (world_.model->objects[id].isTerrain) {
        if (shown.shapes) markTiles(id);
        continue;
      }
      const Body& body = world_.body(id);
      const auto mark = [&](auto draw) {
        return whereverItShows(id, body.position, body.size, draw) ? 1 : 0;
      };
      if (shown.shapes && shapes < mostMarks && world_.tangible(id)) {
        shapes += mark([&](Vec2 place) { drawShapeOf(id, place); });
      }
      if (shown.velocities && arrows < mostMarks && !isZero(world_.pace(id))) {
        arrows +=
            mark([&](Vec2 place) { drawArrow(place + body.size * 0.5, world_.pace(id) * framesAhead); });
      }
    }
  }

  void markTiles(ObjectId map) {
    const Model& model = *world_.model;
    std::size_t marks = 0;
    inEachPane(model.familyOf(map).scroll, [&](const Backdrop& backdrop) {
      anyTileAlong(
          world_, model.maps[model.partOf(map).map], {backdrop.corner, backdrop.window},
          [](ObjectId) { return true; },
          [&](const Tile& tile) {
            backdrop.forEachPlace(tile.body.position, tile.body.size, [&](Vec2 place) {
              drawShape(shapeOf(model, tile).movedBy(place - tile.body.position), tileColor);
            });
            return ++marks >= mostMarks;
          });
    });
  }

  void markTouches(const Moment& moment, const Journal& journal) {
    const double reach = 4.0 * thickness_;
    std::size_t marks = 0;
    for (std::size_t left = journal.traces().size(); left > 0; --left) {
      const Trace& trace = *journal.traces()[left - 1];
      const std::uint64_t age = moment.frame() - trace.frame;
      if (age >= framesThatTouchesLast || trace.version != moment.version) return;
      Color color = touchColor;
      color.a = static_cast<std::uint8_t>(255 - 200 * age / framesThatTouchesLast);
      for (const Run& run : trace.runs) {
        if (!run.side) continue;
        if (++marks > mostMarks) return;
        const Vec2 size{2 * reach, 2 * reach};
        whereverItShows(run.self, run.point - size * 0.5, size, [&](Vec2 place) {
          sketch_.addLine(place, size, thickness_ + 1, color);
          sketch_.addLine(place + Vec2{0, size.y}, {size.x, -size.y}, thickness_ + 1, color);
        });
      }
    }
  }

  void markSelection(ObjectId id) {
    const Model& model = *world_.model;
    Body box = world_.body(id);
    if (model.objects[id].isTerrain) {
      const Map& map = model.maps[model.partOf(id).map];
      box = {map.origin, {}, map.size};
    }
    if (!world_.inPlay(id) || isZero(box.size)) return;
    const Vec2 margin{2.0 * thickness_, 2.0 * thickness_};
    whereverItShows(id, box.position, box.size,
                    [&](Vec2 place) { drawBox(place - margin, box.size + margin * 2, selectionColor); });
  }

  void drawShapeOf(ObjectId id, Vec2 place) {
    const Look& look = world_.lookOf(id);
    if (world_.model->objects[id].pixel && !look.solid && !look.font) {
      return sketch_.addArt(world_.artOf(id), world_.wholeDegrees(id), place);
    }
    drawShape(shapeAt(world_, id, place), shapeColor);
  }

  void drawShape(const Shape& shape, Color color) {
    const Figure& figure = shape.figure;
    if (shape.hull == nullptr) {
      return figure.round ? drawRing(figure, color) : drawBox(figure.position, figure.size, color);
    }
    for (std::size_t piece = 0; piece < shape.pieceCount(); ++piece) {
      const Convex convex = shape.piece(piece, {});
      Vec2 from = convex.corners().back().point();
      for (const Convex::Corner& corner : convex.corners()) {
        sketch_.addLine(from, corner.point() - from, thickness_, color);
        from = corner.point();
      }
    }
  }

  void drawBox(Vec2 corner, Vec2 size, Color color) {
    const Vec2 across{size.x, std::min<double>(thickness_, size.y)};
    const Vec2 down{std::min<double>(thickness_, size.x), size.y};
    for (const Vec2 side : {across, down}) {
      sketch_.addRectangle(corner, side, color);
      sketch_.addRectangle(corner + size - side, side, color);
    }
  }

  void drawRing(const Figure& circle, Color color) {
    const int sides =
        4 * static_cast<int>(std::clamp(std::sqrt(circle.radius() / thickness_) * 1.2, 2.0, 32.0));
    const auto corner = [&](int index) {
      return circle.centre() +
             portable::headingVector(360.0 * index / sides) * std::max(circle.radius() - 0.5, 0.0);
    };
    for (int side = 0; side < sides; ++side) {
      sketch_.addLine(corner(side), corner(side + 1) - corner(side), thickness_, color);
    }
  }

  void drawArrow(Vec2 from, Vec2 way) {
    const double length = lengthOf(way);
    const Vec2 back = way * (-std::min(5.0 * thickness_, length / 2) / length);
    sketch_.addLine(from, way, thickness_, velocityColor);
    for (const double side : {-0.6, 0.6}) {
      sketch_.addLine(from + way, back + Vec2{back.y, -back.x} * side, thickness_, velocityColor);
    }
  }

  WorldView world_;
  Panes panes_;
  int thickness_ = 1;
  Sketch sketch_;
  Lister lister_;
  Visibility visibility_;
  std::map<std::shared_ptr<const Picture>, std::shared_ptr<const Picture>> rims_;
  DrawList covered_;
};

Overlay::Overlay() : parts_(std::make_unique<Parts>()) {}
Overlay::~Overlay() = default;

const DrawList& Overlay::over(const DrawList& frame, const Moment& moment, const Journal& journal,
                              Overlays shown, std::optional<std::size_t> selected) {
  return shown == Overlays{} && !selected ? frame : parts_->over(frame, moment, journal, shown, selected);
}

}  // namespace xge
