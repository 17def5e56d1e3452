#include "studio/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/expressions/references.hpp"
#include "language/setting.hpp"
#include "sim/world_view.hpp"
#include "studio/trace.hpp"

namespace xge {
namespace {

using Kind = Reference::Kind;

const Cast& castOf(const Moment& moment) { return *moment.version->model().cast; }

/// A global or a variable can hide what a name would otherwise mean.
bool means(const Cast& cast, const std::string& name, Kind kind) {
  const auto reference = findReference(cast, {}, name);
  return reference && reference->kind == kind;
}

Field formulaField(const Moment& moment, const Element& formula, const std::string& prefix) {
  Field field{.name = std::string(attributeOf(formula, "name")), .offset = formula.offset};
  try {
    field.text = numberText(moment.world.evaluate(moment.world.compile(prefix + field.name)));
    field.expression = prefix + field.name;
  } catch (const Error&) {
    field.text = "?";  // No expression can spell the name of its object.
  }
  return field;
}

Field linkField(const Element& link, const std::string& held) {
  return {.name = std::string(attributeOf(link, "name")),
          .text = held.empty() ? "nobody" : held,
          .offset = link.offset};
}

/// The cast lists them together.
std::span<const Cast::Formula> formulasOf(const Cast& cast, std::uint32_t family) {
  const auto first = std::ranges::find(cast.formulas, family, &Cast::Formula::family);
  return {first,
          std::find_if(first, cast.formulas.end(), [&](const auto& each) { return each.family != family; })};
}

std::optional<std::uint32_t> offsetOf(const Element* element) {
  return element == nullptr ? std::nullopt : std::optional(element->offset);
}

void addMotion(const Moment& moment, ObjectId id, const ObjectInfo& info, std::vector<Field>& fields) {
  const WorldView world = WorldView::reading(moment.world);
  const Model& model = *world.model;
  const Cast::Family& family = model.cast->families[model.objects[id].family];
  const Cast::Part& part = model.cast->parts[model.objects[id].part];
  const auto add = [&](const char* name, double value, Source source, const Element* written) {
    Field& field =
        fields.emplace_back(Field{.name = name, .text = numberText(value), .offset = offsetOf(written)});
    if (const std::string full = info.name + "." + name; means(*model.cast, full, Kind::property)) {
      field.expression = full;
      field.canBeSet = canSet(model, id, source);
    }
  };
  add("x", info.x, Source::position, part.position[xAxis]);
  add("y", info.y, Source::position, part.position[yAxis]);
  if (model.travellers.contains(id)) {
    add("vx", info.vx, Source::velocity, part.velocity[xAxis]);
    add("vy", info.vy, Source::velocity, part.velocity[yAxis]);
  }
  if (model.familyOf(id).isPulled) {
    add("ax", world.motorOf(id)->acceleration.x, Source::acceleration, family.acceleration[xAxis]);
    add("ay", world.motorOf(id)->acceleration.y, Source::acceleration, family.acceleration[yAxis]);
  }
  if (model.familyOf(id).hasHeading) add("heading", info.heading, Source::heading, family.heading);
  add("width", info.width, Source::size, nullptr);
  add("height", info.height, Source::size, nullptr);
  if (model.stickers.contains(id)) add("grounded", world.grounded(id) ? 1 : 0, Source::grounded, nullptr);
}

}  // namespace

std::vector<Field> gameFields(const Moment& moment) {
  const Game& game = moment.version->game();
  const WindowSettings& window = game.window();
  const auto written = offsetOf(castOf(moment).document->root.child("window"));
  std::vector<std::string_view> stack;
  for (const std::size_t state : moment.world.stack()) stack.push_back(game.states()[state].name);
  return {{.name = "title", .text = window.title, .offset = written},
          {.name = "window", .text = fmt::format("{} × {}", window.width, window.height), .offset = written},
          {.name = "framerate", .text = std::to_string(window.framerate), .offset = written},
          {.name = "seed", .text = std::to_string(moment.world.seed())},
          {.name = "frame", .text = std::to_string(moment.frame())},
          {.name = "states",
           .text = fmt::format("{}", fmt::join(stack, " > ")),
           .offset = castOf(moment).states[moment.world.state()]->offset}};
}

std::size_t globalCount(const Moment& moment) {
  const Cast& cast = castOf(moment);
  return cast.globals.size() + cast.globalLinks.size() + formulasOf(cast, none).size();
}

Field globalField(const Moment& moment, std::size_t index) {
  const WorldView world = WorldView::reading(moment.world);
  const Cast& cast = castOf(moment);
  if (index < cast.globals.size()) {
    const std::string name(cast.globals[index].name);
    return {.name = name,
            .text = numberText(world.variables[index]),
            .expression = name,
            .canBeSet = true,
            .offset = cast.globals[index].declarations.back()->offset};
  }
  index -= cast.globals.size();
  if (index >= cast.globalLinks.size()) {
    return formulaField(moment, *formulasOf(cast, none)[index - cast.globalLinks.size()].element, "");
  }
  const ObjectId held = world.linked(world.links()[index]);
  return linkField(*cast.globalLinks[index], held == none ? "" : nameOfObject(*world.model, held));
}

std::size_t familyCount(const Moment& moment) {
  const auto& families = castOf(moment).families;
  const auto isReal = [](const Cast::Family& family) { return !family.standsIn(); };
  return static_cast<std::size_t>(std::ranges::partition_point(families, isReal) - families.begin());
}

FamilySpan familySpan(const Moment& moment, std::size_t family) {
  const Model& model = moment.version->model();
  const Range objects = model.families[family].objects;
  if (objects.empty()) return {};
  return {model.objects[objects.first].rank, objects.size(),
          objects.size() == 1 && !model.families[family].isGroup};
}

Field familyField(const Moment& moment, std::size_t family) {
  const FamilySpan span = familySpan(moment, family);
  if (span.isSingle) return objectField(moment, span.first);
  const WorldView world = WorldView::reading(moment.world);
  const Cast::Family& written = castOf(moment).families[family];
  int inPlay = 0;
  forEachWord(world.model->families[family].objects, [&](std::uint32_t word, Bits bits) {
    inPlay += std::popcount(bits & world.flags[word].inPlay);
  });
  return {.name = std::string(written.name),
          .text = fmt::format("{} of {} in play", inPlay, span.count),
          .expression = fmt::format("remaining({})", written.name),
          .isIdle = inPlay == 0,
          .offset = written.element->offset};
}

std::size_t familyOfObject(const Moment& moment, std::size_t object) {
  const Model& model = moment.version->model();
  return model.objects[model.byRank[object]].family;
}

Field objectField(const Moment& moment, std::size_t object) {
  const WorldView world = WorldView::reading(moment.world);
  const Model& model = *world.model;
  const ObjectId id = model.byRank[object];
  const Cast::Family& family = model.cast->families[model.objects[id].family];
  const Vec2 place = world.body(id).position;
  std::string text = family.isDriver() || family.isMap() ? std::string(family.element->name)
                                                         : fmt::format("{:.0f}, {:.0f}", place.x, place.y);
  return {.name = nameOfObject(model, id),
          .text = world.inPlay(id) ? std::move(text) : "out of play",
          .isIdle = !world.active(id),
          .offset = model.cast->parts[model.objects[id].part].element->offset};
}

std::vector<Field> objectFields(const Moment& moment, std::size_t object) {
  const Model& model = moment.version->model();
  const Cast& cast = *model.cast;
  const ObjectId id = model.byRank[object];
  const Cast::Family& family = cast.families[model.objects[id].family];
  const ObjectInfo info = moment.world.object(object);
  const std::string prefix = info.name + ".";
  std::vector<Field> fields;
  if (!info.className.empty()) fields.push_back({.name = "class", .text = info.className});
  fields.push_back({.name = "alive", .text = info.alive ? "1" : "0", .expression = prefix + "alive"});
  if (!family.modes.empty()) {
    const std::uint32_t mode = WorldView::reading(moment.world).lifeOf(id)->mode;
    fields.push_back({.name = "mode", .text = info.mode, .offset = family.modes[mode].element->offset});
  }
  if (!family.isDriver()) addMotion(moment, id, info, fields);
  for (std::size_t own = 0; own < info.variables.size(); ++own) {
    const auto& [name, value] = info.variables[own];
    const bool hasItsName = means(cast, prefix + name, Kind::variable);
    fields.push_back({.name = name,
                      .text = numberText(value),
                      .expression = hasItsName ? prefix + name : "",
                      .canBeSet = hasItsName,
                      .offset = family.variables[own]->offset});
  }
  for (std::size_t own = 0; own < info.links.size(); ++own) {
    fields.push_back(linkField(*family.links[own], info.links[own].object));
  }
  for (const Cast::Formula& formula : formulasOf(cast, model.objects[id].family)) {
    fields.push_back(formulaField(moment, *formula.element, prefix));
  }
  return fields;
}

Field stateField(const Moment& moment, std::size_t state) {
  const bool isCurrent = moment.world.state() == state;
  const bool isUnder = std::ranges::count(WorldView::reading(moment.world).stack(), state) != 0;
  return {.name = moment.version->game().states()[state].name,
          .text = isCurrent ? "current"
                  : isUnder ? "on the stack"
                            : "",
          .isIdle = !isCurrent,
          .offset = castOf(moment).states[state]->offset};
}

std::vector<Field> stateFields(const Moment& moment, std::size_t state) {
  std::vector<Field> fields;
  for (const KeyInfo& key : moment.version->game().states()[state].keys) {
    fields.push_back({.name = std::string(nameOf(key.control)), .text = key.effect});
  }
  return fields;
}

std::optional<std::size_t> objectNamed(const Moment& moment, std::string_view name) {
  const Model& model = moment.version->model();
  const auto named = model.cast->findObjects(name);
  const Range objects = named ? objectsOf(model, *named) : Range{};
  if (objects.size() != 1 || model.isStandIn(objects.first)) return std::nullopt;
  return model.objects[objects.first].rank;
}

std::optional<std::size_t> searchObjects(const Moment& moment, std::string_view text,
                                         std::optional<std::size_t> after) {
  const Model& model = moment.version->model();
  const std::string wanted = lowerCase(text);
  const std::size_t count = model.byRank.size();
  for (std::size_t step = 0; step < count; ++step) {
    const std::size_t object = (step + (after ? *after + 1 : 0)) % count;
    if (lowerCase(nameOfObject(model, model.byRank[object])).find(wanted) != std::string::npos) return object;
  }
  return std::nullopt;
}

}  // namespace xge
