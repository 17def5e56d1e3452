#include "sim/layering.hpp"

#include <cmath>
#include <utility>

#include "sim/atlas.hpp"
#include "sim/memory.hpp"
#include "sim/plans.hpp"

namespace xge {
namespace {

// Fewer objects are as quick to draw again.
constexpr std::uint32_t fewestInALayer = 8;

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

using Kind = Layering::Kind;

Kind kindOf(const Model& model, const Layering& layering, ObjectId id) {
  const Object& object = model.objects[id];
  const std::uint32_t look = layering.looks[object.part];
  if (object.isTerrain) return Kind::map;
  if (!layering.families[object.family].isOnlySprites) return Kind::live;
  if (id >= model.movableCount && !object.changesLook && layering.faces[look]) return Kind::scenery;
  return model.looks[look].framesPerPicture != 0 || model.travellers.contains(id) ? Kind::live : Kind::quiet;
}

void findState(const Model& model, Layering::Layer& layer) {
  const auto add = [&](std::size_t array, std::size_t each, Range entries) {
    layer.state.push_back({static_cast<std::uint32_t>(array + each * entries.first),
                           static_cast<std::uint32_t>(array + each * entries.end)});
  };
  for (const ObjectId id : layer.ranks.of(model.byRank)) {
    const std::uint32_t life = model.objects[id].life;
    const Part& part = model.partOf(id);
    const std::uint32_t tick = part.firstTick + model.cellOf(id);
    if (id < model.movableCount) add(model.memory.bodies, sizeof(Body), {id, id + 1});
    if (life != none) add(model.memory.lives, sizeof(Life), {life, life + 1});
    if (part.firstTick != none) add(model.memory.ticks, sizeof(std::uint32_t), {tick, tick + 1});
    if (part.text != none) add(model.memory.numbers, sizeof(double), model.texts[part.text].numbers);
  }
  layer.state = merged(std::move(layer.state));
  for (const Range bytes : layer.state) layer.stateSize += bytes.size();
}

}  // namespace

const Layering& Layering::of(const Model& model) {
  return model.plans->layering.get([&] { return Layering(model); });
}

Layering::Layering(const Model& model) : usesAtlas(Atlas::suits(model)) {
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
  bool hasText = false;
  const auto endLayer = [&](std::uint32_t end) {
    const bool isSmall = !std::exchange(hasText, false) && end - first < fewestInALayer;
    const bool isLive = (kind != Kind::map && isSmall) || layers.size() >= mostKeyedLayers;
    if (isLive) kind = Kind::live;
    if (kind == Kind::live && !layers.empty() && layers.back().kind == kind) {
      layers.back().ranks.end = end;
    } else if (end > first) {
      layers.push_back({kind, {first, end}});
      if (kind == Kind::quiet) findState(model, layers.back());
    }
    first = end;
  };

  for (std::uint32_t rank = 0; rank < model.byRank.size(); ++rank) {
    const ObjectId id = model.byRank[rank];
    const Kind own = kindOf(model, *this, id);
    if (own != kind || own == Kind::map) endLayer(rank);
    kind = own;
    hasText |= model.partOf(id).text != none;
  }
  endLayer(static_cast<std::uint32_t>(model.byRank.size()));
  if (usesAtlas) return;
  for (const ObjectId id : model.byRank) append(all, id, model.objects[id].rank);
}

}  // namespace xge
