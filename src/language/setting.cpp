#include "language/setting.hpp"

#include <cmath>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/expressions/binder.hpp"
#include "language/expressions/references.hpp"
#include "sim/texts.hpp"
#include "sim/writes.hpp"

namespace xge {
namespace {

using Kind = Reference::Kind;

bool isMotion(Source property) {
  return (property >= Source::position && property <= Source::acceleration) || property == Source::heading;
}

void setVariable(const WorldView& world, const Reference& variable, double value) {
  Program unused;
  Code code;
  Binder(*world.model, unused).emit(variable, code);
  world.variables[code.back().index] = value;
}

void setMotion(const WorldView& world, const Reference& place, std::string_view name, double value) {
  const Model& model = *world.model;
  const Range objects = objectsOf(model, place.owner.named);
  if (objects.empty()) {
    throw Error(describeMissingCell(*model.cast, place.owner.named,
                                    gridOf(model.parts[place.owner.named.parts.first])));
  }
  if (objects.size() > 1) {
    throw Error(fmt::format("{} stands for {} objects; name one of them, such as {}", inQuotes(name),
                            objects.size(), inQuotes(nameOfObject(model, objects.first))));
  }
  if (!canSet(model, objects.first, place.property)) {
    throw Error(fmt::format("nothing in the game can change {}, so it is fixed; change it in the game's file",
                            inQuotes(name)));
  }
  if (!isWithinLimits(value)) {
    throw Error(fmt::format("{} can be at most {:.0f} either way", inQuotes(name), limits::coordinate));
  }
  Faults unheard;
  unheard.prepare(model);
  Frame frame(model, unheard);
  frame.world = world;
  write(frame, {.source = place.property, .axis = place.axis}, objects.first, value);
}

}  // namespace

bool canSet(const Model& model, ObjectId id, Source property) {
  const Family& family = model.familyOf(id);
  if (id >= model.movableCount || model.cast->families[model.objects[id].family].isDriver()) return false;
  switch (property) {
    case Source::position: return true;
    case Source::velocity:
    case Source::speed:
    case Source::course: return model.travellers.contains(id);
    case Source::acceleration: return family.isPulled;
    case Source::heading: return family.hasHeading;
    default: return false;
  }
}

void World::set(std::string_view name, double value) {
  const WorldView view(*this);
  const Cast& cast = *view.model->cast;
  const auto place = findReference(cast, {}, name);
  if (!place) throw Error(describeUnknownName(cast, {}, name, true));
  const bool isVariable = place->kind == Kind::global || place->kind == Kind::variable;
  if (!isVariable &&
      (place->kind != Kind::property || !place->owner.isNamed() || !isMotion(place->property))) {
    throw Error(fmt::format(
        "{} cannot be set; a <variable> can, and so can an object's x, y, vx, vy, speed, course, ax, ay and "
        "heading",
        inQuotes(name)));
  }
  if (!std::isfinite(value)) {
    throw Error(fmt::format("{} can be set only to a finite number", inQuotes(name)));
  }
  isVariable ? setVariable(view, *place, value) : setMotion(view, *place, name, value);
  view.noteChange();
  try {
    Senses senses;
    refreshTexts(view, senses);
  } catch (const Halt&) {
    view.header->tiesStale = true;
  }
  // So that the next frame reports a text that this has made infinite, or too costly.
  view.noteChange();
}

}  // namespace xge
