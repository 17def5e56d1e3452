#include "studio/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "language/addresses.hpp"

namespace xge {
namespace {

std::string whoText(const Model& model, ObjectId id) {
  if (id == none) return "nobody";
  if (!model.isStandIn(id)) return nameOfObject(model, id);
  return fmt::format("a {} tile", model.cast->classes[model.familyOf(id).classId]);
}

std::string nameOfVariable(const Model& model, std::uint32_t index) {
  if (index < model.globalCount) return std::string(model.cast->globals[index].name);
  // Objects have their variables in the order of their ids.
  const auto endsEarlier = [&](const Object& object) {
    return model.variablesOf(static_cast<ObjectId>(&object - model.objects.data())).end <= index;
  };
  const auto id =
      static_cast<ObjectId>(std::ranges::partition_point(model.objects, endsEarlier) - model.objects.begin());
  const auto& variables = model.cast->families[model.objects[id].family].variables;
  return fmt::format("{}.{}", nameOfObject(model, id),
                     attributeOf(*variables[index - model.variablesOf(id).first], "name"));
}

std::string changeText(const Model& model, const Change& change) {
  const auto written = [&](std::string_view name, auto textOf) {
    return fmt::format("{} {} → {}", name, textOf(change.from), textOf(change.to));
  };
  const auto heldText = [&](double value) { return whoText(model, objectOfValue(value)); };
  if (change.isOfGlobalLink) {
    return written(attributeOf(*model.cast->globalLinks[change.field], "name"), heldText);
  }
  if (change.object == none) return written(nameOfVariable(model, change.field), numberText);
  const std::string owner = whoText(model, change.object);
  const Cast::Family& family = model.cast->families[model.objects[change.object].family];
  if (change.field == Change::alive) return owner + (change.to != 0 ? " comes into play" : " leaves play");
  if (change.field == Change::mode) {
    return written(owner + "'s mode", [&](double mode) {
      return attributeOf(*family.modes[static_cast<std::size_t>(mode)].element, "name");
    });
  }
  if (change.field < Change::firstVariable) {
    constexpr std::array names{"x", "y", "vx", "vy", "heading", "ax", "ay", "drag", "mirrored"};
    return written(fmt::format("{}.{}", owner, names[change.field]), numberText);
  }
  const std::size_t own = change.field - Change::firstVariable;
  const bool isLink = own >= family.variables.size();
  const Element& element = isLink ? *family.links[own - family.variables.size()] : *family.variables[own];
  return written(fmt::format("{}.{}", owner, attributeOf(element, "name")),
                 [&](double value) { return isLink ? heldText(value) : numberText(value); });
}

std::string commandText(const Model& model, std::uint32_t site) {
  const Element& command = *pathTo(*model.cast->document, model.siteOffsets[site]).back();
  std::string text = command.name;
  for (const Attribute& attribute : command.attributes) text += " " + attribute.value;
  return isOneOf(command.name, {"set", "inc", "dec"}) ? text + " (no change)" : text;
}

}  // namespace

std::string causeText(const Trace& trace, const Run& run) {
  constexpr std::array sides{"top", "bottom", "left", "right"};
  const Model& model = trace.version->model();
  std::string self = run.self == none ? "" : whoText(model, run.self);
  if (run.key) return fmt::format("{}{}key {}", self, self.empty() ? "" : ", by ", nameOf(*run.key));
  if (!run.side) return self;
  const char* const side = sides[static_cast<std::size_t>(*run.side)];
  if (run.other == none) return fmt::format("{} at the {} edge", self, side);
  return fmt::format("{}, its {} against {}", self, side, whoText(model, run.other));
}

std::string effectText(const Trace& trace, const Run& run) {
  constexpr std::size_t longest = 2000;
  const Model& model = trace.version->model();
  std::string text;
  const auto add = [&](const std::string& effect) { text += (text.empty() ? "" : "; ") + effect; };
  for (const Deed& deed : run.deeds) {
    if (text.size() > longest) return text + "; …";
    if (deed.changes.empty()) add(commandText(model, deed.site));
    for (const Change& change : deed.changes) add(changeText(model, change));
  }
  return text;
}

std::string numberText(double value) {
  // Adding zero turns -0 into 0.
  const bool isWhole = value == std::round(value) && std::abs(value) < 1e15;
  return isWhole ? fmt::format("{:.0f}", value + 0.0) : fmt::format("{:.7g}", value);
}

}  // namespace xge
