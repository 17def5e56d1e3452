#include "language/compilers/world_compiler.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/expressions/placelessness.hpp"

namespace xge {
namespace {

void requirePlace(Compilation& compilation, const Element& element, const Subject& subject,
                  std::string_view attribute) {
  const std::string objection =
      objectionToPlacing(compilation.cast, subject, attributeOf(element, attribute));
  if (!objection.empty()) compilation.reporter.error(element, "{}", objection);
}

std::optional<Whom> targetOf(Compilation& compilation, const Element& element, const Scope& scope) {
  const bool byName = element.attribute("object") != nullptr;
  const bool byClass = element.attribute("class") != nullptr;
  if (byName && byClass) {
    compilation.reporter.error(element, "<{}> takes an 'object' or a 'class', not both", element.name);
  }
  if (!byName && !byClass) return std::nullopt;
  const std::uint32_t classId = compilation.classNamedBy(element, "class");
  const auto subject = classId != none ? Subject{.classId = classId} : compilation.subjectOf(element, scope);
  if (subject) requirePlace(compilation, element, *subject, "object");
  return subject ? compilation.binder.searchOf(*subject) : Whom{.who = Who::fixed};
}

Steer steerOf(Compilation& compilation, const Element& element, const Scope& scope) {
  using enum Steer::Kind;
  const auto optional = [&](std::string_view tag) {
    return element.child(tag) == nullptr ? std::nullopt
                                         : std::optional(compilation.formulaOf(*element.child(tag), scope));
  };
  const std::string_view end = attributeOf(element, "end");
  Steer steer{.kind = isOneOf(element.name, {"chase", "seek"}) ? chase
                      : element.name == "wander"               ? wander
                      : element.name == "follow"               ? follow
                                                               : attract,
              .end = end == "back"   ? Steer::End::back
                     : end == "stop" ? Steer::End::stop
                                     : Steer::End::loop,
              .isRelative = isSet(element, "relative"),
              .when = compilation.guardOf(element, scope).when,
              .speed = optional(element.name == "attract" ? "strength" : "speed").value_or(Formula{}),
              .turn = optional("turn"),
              .target = targetOf(compilation, element, scope),
              .site = compilation.siteOf(element)};
  for (const Element* point : childrenNamed(element, "point")) {
    steer.points.push_back(compilation.coordinatesOf(point, scope));
  }
  if (steer.kind == chase) steer.points.push_back(compilation.coordinatesOf(&element, scope));
  if (steer.kind == chase && !steer.target && !steer.points.front()[xAxis] && !steer.points.front()[yAxis]) {
    compilation.reporter.error(
        element, "<{}> needs something to head for: an 'object', a 'class', or an <x> and a <y>",
        element.name);
  }
  if (steer.kind == attract && !steer.target) {
    compilation.reporter.error(element, "<attract> needs an 'object' or a 'class' to be drawn to");
  }
  if (steer.kind == attract && compilation.cast.families[scope.self].element->child("cell") != nullptr) {
    compilation.reporter.error(element,
                               "an object with a <cell> keeps to its lines, so nothing can <attract> it");
  }
  if (steer.turn && steer.turn->constant < 0) {
    compilation.reporter.error(*element.child("turn"), "<turn> cannot be below 0 degrees, but is {}",
                               steer.turn->constant);
  }
  if (steer.kind == follow && steer.speed.constant < 0) {
    compilation.reporter.error(*element.child("speed"), "a path cannot be followed at a <speed> below 0");
  }
  compilation.model.usesSeed |= steer.kind == wander;
  return steer;
}

/// A seat's follows its body, unless it says otherwise.
std::uint32_t addCamera(Compilation& compilation, const Element* element, const Scope& scope) {
  if (element == nullptr) return none;
  Model& model = compilation.model;
  const Coordinates shift = compilation.coordinatesOf(element, scope);
  Camera camera{.shift = {shift[xAxis].value_or(Formula{}), shift[yAxis].value_or(Formula{})},
                .keepsToMaps = attributeOf(*element, "within") == "maps",
                .site = compilation.siteOf(*element)};
  const bool followsBody = scope.self != none && element->attribute("follow") == nullptr;
  const Element follow{
      .name = "camera",
      .attributes = {{"object", std::string(followsBody ? "self.body" : attributeOf(*element, "follow"))}},
      .offset = element->offset};
  if (const auto subject = compilation.subjectOf(follow, scope)) {
    camera.follows = compilation.binder.targetOf(*subject);
    requirePlace(compilation, *element, *subject, "follow");
  }
  if (camera.follows && model.isStandIn(camera.follows->objects.first)) {
    compilation.reporter.error(*element, "{} is a class of tile, which a camera cannot follow",
                               inQuotes(attributeOf(*element, "follow")));
  }
  const auto readsCamera = [](const Instruction& each) {
    return each.source == Source::camera || each.source == Source::seatCamera;
  };
  for (const Formula& each : camera.shift) {
    if (std::ranges::none_of(each.code.of(model.program.code), readsCamera)) continue;
    compilation.reporter.error(*element,
                               "the camera's place cannot be worked out from 'camera.x' or 'camera.y'");
  }
  model.cameras.push_back(camera);
  return static_cast<std::uint32_t>(model.cameras.size() - 1);
}

bool draws(const Model& model, const State& state, ObjectId id) {
  return state.shows(id) || std::ranges::any_of(state.stills, [&](std::uint32_t still) {
           return model.states[still].shows(id);
         });
}

void compileCameras(Compilation& compilation) {
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  for (std::size_t index = 0; index < model.states.size(); ++index) {
    model.states[index].camera = addCamera(compilation, cast.states[index]->child("camera"), {});
  }
  for (Seat& seat : model.seats) {
    const std::uint32_t family = model.objects[seat.object].family;
    seat.camera = addCamera(compilation, cast.families[family].element->child("camera"), {.self = family});
  }
  for (State& state : model.states) {
    for (const std::uint32_t still : state.stills) {
      if (state.camera == none && cast.states[still]->child("camera") != nullptr) {
        state.camera = model.states[still].camera;
      }
    }
    for (std::uint32_t seat = 0; seat < model.seats.size() && state.camera == none; ++seat) {
      if (model.seats[seat].camera != none && draws(model, state, model.seats[seat].object)) {
        state.viewers.push_back(seat);
      }
    }
  }
}

/// Maps are in the order of their objects.
void listShownMaps(Model& model) {
  for (State& state : model.states) {
    const auto addThoseOf = [&](const State& showing) {
      for (const Range objects : showing.shown) {
        for (auto map = std::ranges::lower_bound(model.maps, objects.first, {}, &Map::object);
             map != model.maps.end() && map->object < objects.end; ++map) {
          state.maps.push_back(static_cast<std::uint32_t>(map - model.maps.begin()));
        }
      }
    };
    addThoseOf(state);
    for (const std::uint32_t still : state.stills) addThoseOf(model.states[still]);
    std::ranges::sort(state.maps);
    state.maps.erase(std::unique(state.maps.begin(), state.maps.end()), state.maps.end());
  }
}

void compileScroll(Compilation& compilation, const Cast::Family& source, Family& family) {
  const Model& model = compilation.model;
  const Element* element = source.element->child("scroll");
  family.scroll = compilation.constantOf(element, source.parts.first, 0, limits::scroll).value_or(1);
  for (const Axis axis : {xAxis, yAxis}) {
    const double period = model.wrap.period[axis] * family.scroll;
    if (element == nullptr || period == 0 || period * limits::repeatsInWindow >= model.window[axis]) continue;
    compilation.reporter.error(*element,
                               "in this wrapping world it would repeat every {} pixels, past the limit of {} "
                               "times across the window",
                               period, limits::repeatsInWindow);
    break;
  }
  if (family.scroll != 1 && family.mayCollide) {
    compilation.reporter.warning(
        *element,
        "{} is touched where its position is in the world, which with this <scroll> is not where it is drawn",
        inQuotes(source.name));
  }
}

}  // namespace

Steer compileChase(Compilation& compilation, const Element& element, const Scope& scope) {
  return steerOf(compilation, element, scopeInside(compilation.cast, element, scope));
}

std::optional<Range> compileSteering(Compilation& compilation, const Element& owner, std::uint32_t family) {
  const Element* list = owner.child("steering");
  if (list == nullptr) return std::nullopt;
  std::vector<Steer>& steers = compilation.model.steers;
  const auto first = static_cast<std::uint32_t>(steers.size());
  for (const Element& element : list->children) {
    steers.push_back(steerOf(compilation, element, {.self = family, .drawsEach = true}));
  }
  return Range{first, static_cast<std::uint32_t>(steers.size())};
}

void compileCell(Compilation& compilation, Conduct& conduct) {
  const Cast::Family& source = compilation.cast.families[conduct.family];
  const Element* cell = source.element->child("cell");
  if (cell != nullptr) {
    conduct.cell = compilation.constantOf(cell, source.parts.first, 1, limits::coordinate).value_or(1);
    conduct.steps = isSet(*cell, "step");
  }
  if (cell == nullptr && !conduct.steers()) return;
  conduct.firstCourse = compilation.model.courseCount;
  compilation.model.courseCount += conduct.objects.size();
}

void compileWorld(Compilation& compilation) {
  Model& model = compilation.model;
  for (std::uint32_t index = 0; index < model.families.size(); ++index) {
    const Cast::Family& source = compilation.cast.families[index];
    Family& family = model.families[index];
    family.mass =
        compilation.constantOf(source.element->child("mass"), source.parts.first, 0, limits::coordinate);
    compileScroll(compilation, source, family);
    const Element* gate = source.element->child("while");
    family.isGated = gate != nullptr;
    if (gate == nullptr || !source.isMap()) continue;
    model.maps[source.map].gate = compilation.watchedBy(byGates, *gate, {.drawsEach = true}, Want::test);
    model.mapsWatchMotion |= compilation.watchesMotion(model.maps[source.map].gate);
    model.gatesWatchMotion |= model.mapsWatchMotion;
  }
  if (model.tileClasses.size() * model.objectRules.size() > limits::rulesTimesTileClasses) {
    compilation.reporter.error(*compilation.cast.families.back().element,
                               "the game's {} rules about objects, times its {} classes of tile (each map's "
                               "counted apart), pass the limit of {}",
                               model.objectRules.size(), model.tileClasses.size(),
                               limits::rulesTimesTileClasses);
  }
  compileCameras(compilation);
  listShownMaps(model);
}

}  // namespace xge
