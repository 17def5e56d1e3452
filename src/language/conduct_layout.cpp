#include <algorithm>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/compilation.hpp"
#include "language/definition/structure_check.hpp"
#include "language/likeness/models.hpp"
#include "language/needs.hpp"

namespace xge {
namespace {

ObjectId startOfLink(Compilation& compilation, const Element& link) {
  if (link.text.empty()) return none;
  const Cast& cast = compilation.cast;
  const auto named = cast.findObjects(link.text);
  const Range objects = named ? objectsOf(compilation.model, *named) : Range{};
  if (!objects.empty() && compilation.model.objects[objects.first].isTerrain) {
    compilation.reporter.error(link, "{} an object, and {} is a map or its tiles",
                               isBuiltIn(link) ? "a body is" : "a link holds", inQuotes(link.text));
  }
  if (!objects.empty()) return objects.first;
  if (link.text == "nobody") return none;
  const bool suggests = compilation.reporter.maySuggestAmong(4 * cast.parts.size());
  if (const std::string trait = suggests ? explainTrait(*cast.document, link.text) : ""; !trait.empty()) {
    compilation.reporter.error(link, "{}", trait);
    return none;
  }
  compilation.reporter.error(
      link, "{}, and no object is named {}{}",
      isBuiltIn(link) ? "'body' is an object's name" : "a link starts with an object's name or with nothing",
      inQuotes(link.text), suggests ? cast.suggestObject(link.text) : "");
  return none;
}

void addModes(Compilation& compilation, Conduct& conduct) {
  Model& model = compilation.model;
  Family& family = model.families[conduct.family];
  const auto isLive = [&](std::uint32_t look) { return model.looks[look].font != nullptr; };
  const bool showsLiveText = std::ranges::any_of(family.parts.of(model.parts), isLive, &Part::look);
  for (const Cast::Mode& source : compilation.cast.families[conduct.family].modes) {
    Mode& mode = conduct.modes.emplace_back();
    if (const Element* enabled = childOf(source.element->child("collisions"), "enabled")) {
      mode.collides = isTrue(enabled);
    }
    family.mayCollide |= mode.collides.value_or(false);
    if (source.wardrobe == none) continue;
    mode.look = compilation.values.lookOfMode(source.wardrobe);
    if (isLive(mode.look) || showsLiveText) {
      compilation.reporter.error(
          *source.element->child("sprite"),
          "a text whose numbers change cannot take turns with a mode's sprite; make it an object of its own");
    }
  }
}

void addMirroredArts(Look& look, ArtStore& store) {
  if (!look.mirroredArts.empty()) return;
  for (const auto& art : look.arts) look.mirroredArts.push_back(look.font ? art : store.mirrored(art));
}

void addConduct(Compilation& compilation, std::uint32_t index, unsigned needs) {
  Model& model = compilation.model;
  Family& family = model.families[index];
  const Element* modes = compilation.cast.families[index].element->child("modes");
  family.conduct = static_cast<std::uint32_t>(model.conducts.size());
  Conduct& conduct = model.conducts.emplace_back(Conduct{
      .family = index,
      .objects = family.objects,
      .ownerLink = compilation.cast.find(Cast::Space::link, index, "owner"),
      .firstLife = model.lifeCount,
      .firstLink = model.linkCount,
      .collidesByDefault = family.mayCollide,
      .staysCentred = modes != nullptr && modes->attribute("align") != nullptr,
  });
  for (ObjectId id = family.objects.first; id < family.objects.end; ++id) {
    model.objects[id].life = model.lifeCount++;
  }
  for (const Element* link : compilation.cast.families[index].links) {
    conduct.links.push_back(startOfLink(compilation, *link));
  }
  model.linkCount += family.objects.size() * static_cast<std::uint32_t>(conduct.links.size());
  if ((needs & need::tied) != 0) {
    model.tieOfMovable.resize(model.movableCount);
    for (ObjectId id = family.objects.first; id < family.objects.end; ++id) {
      model.tieOfMovable[id] = model.tieCount++;
    }
  }
  addModes(compilation, conduct);
}

}  // namespace

void layOutConducts(Compilation& compilation, const std::vector<unsigned>& needs, ArtStore& store) {
  Model& model = compilation.model;
  for (const Element* link : compilation.cast.globalLinks) {
    model.globalLinks.push_back(startOfLink(compilation, *link));
  }
  model.linkCount = static_cast<std::uint32_t>(model.globalLinks.size());
  std::vector<Range> tied;
  for (std::uint32_t index = 0; index < model.families.size(); ++index) {
    if ((needs[index] & need::conduct) == 0) continue;
    addConduct(compilation, index, needs[index]);
    if ((needs[index] & need::tied) != 0) tied.push_back(model.families[index].objects);
    if ((needs[index] & need::mirrors) == 0) continue;
    try {
      for (const Part& part : model.families[index].parts.of(model.parts)) {
        addMirroredArts(model.looks[part.look], store);
      }
      for (const Mode& mode : model.conducts.back().modes) {
        if (mode.look != none) addMirroredArts(model.looks[mode.look], store);
      }
    } catch (const Error& error) {
      compilation.reporter.error(*compilation.cast.families[index].element, "{}", error.what());
    }
  }
  model.tied = IdSet(std::move(tied));
}

}  // namespace xge
