#include "sim/layering.hpp"

#include <cmath>

namespace xge {
namespace {

// Fewer objects are as quick to draw again.
constexpr std::uint32_t fewestInScenery = 8;

std::optional<Mark::Face> faceOf(const Look& look) {
  if (look.font || look.framesPerPicture != 0 || !look.mirroredArts.empty()) return std::nullopt;
  if (!look.arts.empty()) {
    const Art& art = *look.arts.front();
    // Whether it shows goes by its body, which a circle's picture may be larger than.
    const bool isItsSize = toVec2(art.size) == look.size && look.size.x * look.size.y != 0;
    return isItsSize && !art.turning ? std::optional(faceOf(art, 0)) : std::nullopt;
  }
  const auto fits = [](double side) {
    return side >= 1 && side <= limits::pictureSide && side == std::floor(side);
  };
  if (!fits(look.size.x) || !fits(look.size.y) || look.color.a == 0) return std::nullopt;
  return Mark::Face{.width = static_cast<std::uint16_t>(look.size.x),
                    .height = static_cast<std::uint16_t>(look.size.y),
                    .color = look.color};
}

}  // namespace

Layering::Layering(const Model& model) {
  faces.reserve(model.looks.size());
  for (const Look& look : model.looks) faces.push_back(faceOf(look));
  looks.reserve(model.parts.size());
  for (const Part& part : model.parts) looks.push_back(part.look);
  families.reserve(model.families.size());
  for (const Family& family : model.families) {
    const Conduct* const conduct = family.conduct == none ? nullptr : &model.conducts[family.conduct];
    const bool isPlain = conduct == nullptr || (!conduct->tether && !conduct->opacity);
    families.push_back(
        {family.scroll, family.objects.end,
         isPlain && !family.objects.empty() && !model.objects[family.objects.first].isTerrain});
  }

  Kind kind = Kind::live;
  std::uint32_t first = 0;
  const auto endLayer = [&](std::uint32_t end) {
    const bool isLive =
        (kind == Kind::scenery && end - first < fewestInScenery) || layers.size() >= mostKeyedLayers;
    if (isLive) kind = Kind::live;
    if (kind == Kind::live && !layers.empty() && layers.back().kind == kind) {
      layers.back().ranks.end = end;
    } else if (end > first) {
      layers.push_back({kind, {first, end}});
    }
    first = end;
  };

  for (std::uint32_t rank = 0; rank < model.byRank.size(); ++rank) {
    const ObjectId id = model.byRank[rank];
    const Object& object = model.objects[id];
    const bool isScenery = id >= model.movableCount && families[object.family].isOnlySprites &&
                           !object.changesLook && faces[looks[object.part]];
    const Kind own = object.isTerrain ? Kind::map : isScenery ? Kind::scenery : Kind::live;
    if (own != kind || own == Kind::map) endLayer(rank);
    kind = own;
  }
  endLayer(static_cast<std::uint32_t>(model.byRank.size()));
}

}  // namespace xge
