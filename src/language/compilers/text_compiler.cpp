#include <algorithm>

#include "language/addresses.hpp"
#include "language/compilation.hpp"
#include "language/looks/wardrobe.hpp"

namespace xge {
namespace {

/// A coordinate as it starts, but with the present sizes of live texts and of what they have placed.
Formula placeOf(Compilation& compilation, const Element& element, std::uint32_t part) {
  StartValues& values = compilation.values;
  const Initial initial = values.initial(&element, part);
  const Value* value = values.valueOf(element);
  if (value == nullptr) return {initial.constant};
  if (value->high) {
    return compilation.store({{.op = Op::read, .source = Source::drawnCell, .index = initial.draw}}, element);
  }
  const auto emitRead = [&](const Reference& reference, Code& code) {
    const std::uint32_t owner = StartValues::ownerOf(reference, part);
    if (reference.reads(Source::size) && compilation.model.parts[owner].text != none) {
      compilation.binder.emit(reference, code);
    } else if (reference.reads(Source::position) && values.followsText(owner, reference.axis)) {
      compilation.binder.emit(reference, code);
      code.back().source = Source::home;
    } else {
      values.emit(reference, element, part, code);
    }
  };
  return compilation.store(bindNames(value->low, emitRead), element);
}

void addLiveText(Compilation& compilation, std::uint32_t index) {
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  const Element& text = *shapeOf(*cast.wardrobes[cast.parts[index].wardrobe].sprites.front());
  const auto first = static_cast<std::uint32_t>(model.textNumbers.size());
  for (const Element* number :
       childrenNamed(text.child("template") != nullptr ? *text.child("template") : text, "number")) {
    model.textNumbers.push_back(compilation.watchedBy(byTexts, *number, {.self = cast.parts[index].family}));
    model.textsWatchMotion |= compilation.watchesMotion(model.textNumbers.back());
  }
  model.parts[index].text = static_cast<std::uint32_t>(model.texts.size());
  model.texts.push_back({index, {first, static_cast<std::uint32_t>(model.textNumbers.size())}});
}

}  // namespace

void compileTexts(Compilation& compilation) {
  if (compilation.reporter.failed()) return;
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  for (std::uint32_t index = 0; index < model.parts.size(); ++index) {
    Part& part = model.parts[index];
    if (model.looks[part.look].font) addLiveText(compilation, index);
    for (const Axis axis : {xAxis, yAxis}) {
      if (!compilation.values.followsText(index, axis)) continue;
      model.placements.push_back({index, axis});
      if (part.firstHome != none) continue;
      part.firstHome = model.homeCount;
      model.homeCount += part.objects.size();
    }
  }
  std::ranges::stable_sort(model.placements, {}, [&](const Placement& each) {
    return compilation.values.nodeFor(cast.parts[each.part].position[each.axis], each.part).order;
  });
  for (Placement& placement : model.placements) {
    placement.place =
        placeOf(compilation, *cast.parts[placement.part].position[placement.axis], placement.part);
  }
}

}  // namespace xge
