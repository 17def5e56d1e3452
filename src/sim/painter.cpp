#include "xge/painter.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <utility>

#include "sim/tethers.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

constexpr std::size_t turnedPixelBudget = std::size_t{16} << 20U;

double nearestPixel(double place) { return std::floor(place + 0.5); }

}  // namespace

struct Painter::Parts {
  DrawList list;
  std::unordered_map<const Picture*, int> listed;
  std::shared_ptr<const Model> model;  ///< Keeps alive the arts that `turned` is keyed by.
  std::map<std::pair<const Art*, int>, std::shared_ptr<const Picture>> turned;
  std::size_t turnedPixels = 0;

  std::vector<Bits> drawn;

  void findDrawn(const WorldView& world) {
    drawn.resize(wordsFor(model->objectCount()));
    for (std::size_t word = 0; word < drawn.size(); ++word) drawn[word] = world.flags[word].active();
    for (const std::uint32_t still : world.state().stills) {
      for (const Range run : model->states[still].shown) {
        forEachWord(run,
                    [&](std::uint32_t word, Bits bits) { drawn[word] |= bits & world.flags[word].inPlay; });
      }
    }
  }

  void forgetTurned() {
    turned.clear();
    turnedPixels = 0;
  }

  const std::shared_ptr<const Picture>& pictureOf(const Art& art, int degrees) {
    if (!art.turning) return art.picture;
    auto& picture = turned[{&art, degrees}];
    if (!picture) {
      picture = std::make_shared<const Picture>(xge::draw(*art.turning, degrees));
      turnedPixels += picture->pixels.size();
    }
    return picture;
  }

  void addPicture(const std::shared_ptr<const Picture>& picture, Vec2 place) {
    if (picture->pixels.empty()) return;
    const auto [entry, isNew] = listed.try_emplace(picture.get(), static_cast<int>(list.pictures.size()));
    if (isNew) list.pictures.push_back(picture);
    list.quads.push_back({static_cast<int>(nearestPixel(place.x)), static_cast<int>(nearestPixel(place.y)),
                          picture->width, picture->height, entry->second});
  }

  void addRectangle(const Body& body, Color color) {
    if (color.a == 0 || body.size.x == 0 || body.size.y == 0) return;
    const auto span = [&](Axis axis) {
      const double from = nearestPixel(body.position[axis]);
      const double to = std::max(nearestPixel(body.position[axis] + body.size[axis]), from + 1);
      return std::pair{static_cast<int>(std::max(from, 0.0)),
                       static_cast<int>(std::min(to, model->window[axis]))};
    };
    const auto [left, right] = span(xAxis);
    const auto [top, bottom] = span(yAxis);
    if (left < right && top < bottom) {
      list.quads.push_back({left, top, right - left, bottom - top, -1, color});
    }
  }

  void addObject(const WorldView& world, ObjectId id) {
    if (const Conduct* conduct = model->conductOf(id); conduct != nullptr && conduct->tether) {
      drawTether(world, id, *conduct->tether, list.quads);
    }
    const Body& body = world.body(id);
    const Vec2 far = body.position + body.size;
    if (far.x <= 0 || far.y <= 0 || body.position.x >= list.width || body.position.y >= list.height) return;
    const Look& look = world.lookOf(id);
    if (look.arts.empty()) return addRectangle(body, look.color);
    if (!look.font) return addPicture(pictureOf(world.artOf(id), world.wholeDegrees(id)), body.position);
    look.font->layOut(world.numbersOf(id), [&](std::size_t glyph, int x, int y) {
      addPicture(look.arts[glyph]->picture, body.position + toVec2({x, y}));
    });
  }
};

Painter::Painter() : parts_(std::make_unique<Parts>()) {}
Painter::~Painter() = default;

const DrawList& Painter::draw(const World& world) {
  const WorldView view = WorldView::reading(world);
  Parts& parts = *parts_;
  if (parts.model.get() != view.model || parts.turnedPixels > turnedPixelBudget) parts.forgetTurned();
  parts.model = view.opening->model;
  parts.listed.clear();
  parts.list.pictures.clear();
  parts.list.quads.clear();
  parts.list.width = static_cast<int>(view.model->window.x);
  parts.list.height = static_cast<int>(view.model->window.y);
  parts.list.background = view.model->background;
  parts.findDrawn(view);
  for (const ObjectId id : view.model->byRank) {
    if ((parts.drawn[wordOf(id)] & bitOf(id)) != 0) parts.addObject(view, id);
  }
  return parts.list;
}

}  // namespace xge
