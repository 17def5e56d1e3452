#include <algorithm>

#include "language/addresses.hpp"
#include "language/compilation.hpp"
#include "language/wardrobe.hpp"

namespace xge {
namespace {

/// A coordinate as it starts, but with the present sizes of live texts and of what they have placed.
Formula placeOf(Compilation& compilation, const Element& element) {
  const Initial initial = compilation.values.initial(&element);
  if (element.child("random") != nullptr) {
    return compilation.store({{.op = Op::read, .source = Source::drawnCell, .index = initial.draw}}, element);
  }
  const auto value = readValue(compilation.cast, element, compilation.reporter);
  if (!value) return {};
  const Model& model = compilation.model;
  const auto emitRead = [&](const Reference& reference, Code& code) {
    const std::uint32_t part = reference.owner.parts.first;
    const bool isProperty = reference.kind == Reference::Kind::property;
    if (isProperty && reference.property == Source::size && model.parts[part].text != none) {
      code.push_back(readNow(model, reference));
    } else if (isProperty && reference.property == Source::position &&
               compilation.values.followsText(part, reference.axis)) {
      code.push_back(readNow(model, reference));
      code.back().source = Source::home;
    } else {
      compilation.values.emit(reference, element, code);
    }
  };
  return compilation.store(bindNames(value->low, emitRead), element);
}

}  // namespace

void compileTexts(Compilation& compilation) {
  if (compilation.reporter.failed()) return;
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  for (std::uint32_t index = 0; index < model.parts.size(); ++index) {
    Part& part = model.parts[index];
    if (model.looks[part.look].font) {
      const Element& sprite = *cast.wardrobes[cast.parts[index].wardrobe].sprites.front();
      part.text = static_cast<std::uint32_t>(model.texts.size());
      model.texts.push_back({index, compilation.formulaOf(*shapeOf(sprite)->child("number"))});
      model.textsWatchMotion |= compilation.watchesMotion(model.texts.back().number);
    }
    for (const Axis axis : {xAxis, yAxis}) {
      if (!compilation.values.followsText(index, axis)) continue;
      model.placements.push_back({index, axis});
      if (part.firstHome != none) continue;
      part.firstHome = model.homeCount;
      model.homeCount += part.objects.size();
    }
  }
  std::ranges::stable_sort(model.placements, {}, [&](const Placement& each) {
    return compilation.values.orderOf(each.part, each.axis);
  });
  for (Placement& placement : model.placements) {
    placement.place = placeOf(compilation, *cast.parts[placement.part].position[placement.axis]);
  }
}

}  // namespace xge
