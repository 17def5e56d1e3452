#include "studio/tracer.hpp"

#include <algorithm>
#include <utility>

#include "sim/commands.hpp"
#include "sim/witness.hpp"

namespace xge {
namespace {

/// In the order of `Change::Field`.
std::vector<double> fieldsOf(const Frame& frame, ObjectId id) {
  const WorldView& world = frame.world;
  const Vec2 position = frame.paths.position(id);
  const Vec2 velocity = world.body(id).velocity;
  const Life* const life = world.lifeOf(id);
  const Motor motor = world.movable(id) && world.motorOf(id) != nullptr ? *world.motorOf(id) : Motor{};
  std::vector<double> fields{position.x,
                             position.y,
                             velocity.x,
                             velocity.y,
                             world.heading(id),
                             motor.acceleration.x,
                             motor.acceleration.y,
                             motor.drag,
                             world.mirrored(id) ? 1.0 : 0.0,
                             world.alive(id) ? 1.0 : 0.0,
                             life == nullptr ? 0.0 : life->mode};
  const Range variables = frame.model.variablesOf(id);
  fields.insert(fields.end(), world.variables + variables.first, world.variables + variables.end);
  if (const Conduct* conduct = frame.model.conductOf(id)) {
    for (const Link link : std::span(world.linksOf(*conduct, id), conduct->links.size())) {
      fields.push_back(valueOfObject(world.linked(link)));
    }
  }
  return fields;
}

/// The one object that a command is about to act on, or `none`.
ObjectId subjectOf(Frame& frame, const Command& command, const Cause& cause) {
  const Reader reader = frame.reader(cause.actors);
  switch (command.verb) {
    case Verb::inc:
    case Verb::dec:
    case Verb::set: {
      if (command.place.empty()) return none;
      const Instruction& place = frame.model.program.code[command.place.end - 1];
      const bool isComputed = place.who == Who::computed;
      return reader.objectOf(place,
                             isComputed ? reader.raw({command.place.first, command.place.end - 1}) : 0);
    }
    case Verb::resetObjects:
    case Verb::die:
    case Verb::stop:
    case Verb::reverse:
    case Verb::become: {
      const Range objects = reader.objectsOf(command.target);
      return objects.size() == 1 ? objects.first : none;
    }
    case Verb::resetPlace:
    case Verb::shift:
    case Verb::jump:
    case Verb::bounce:
    case Verb::deflect:
    case Verb::reflect:
    case Verb::stick:
    case Verb::wrap: return cause.self();
    default: return none;
  }
}

Vec2 pointOf(const Frame& frame, const Cause& cause) {
  const WorldView& world = frame.world;
  const Vec2 size = world.body(cause.self()).size;
  const Vec2 corner = frame.paths.position(cause.self());
  Vec2 point = corner + size * 0.5;
  if (cause.contact != nullptr && world.isRound(cause.self())) {
    return point - cause.contact->normal * (size.x / 2);
  }
  const Axis across = axisOf(cause.side);
  const Axis along = otherAxis(across);
  point[across] += signOf(cause.side) * size[across] / 2;
  if (cause.contact == nullptr || frame.model.isStandIn(cause.other())) return point;
  // The middle of the stretch that the two share.
  const double theirs = frame.paths.position(cause.other())[along];
  const auto within = [&](double place) {
    return std::clamp(place, corner[along], corner[along] + size[along]);
  };
  point[along] = (within(theirs) + within(theirs + world.body(cause.other()).size[along])) / 2;
  return point;
}

class Scribe : public Witness {
public:
  explicit Scribe(Trace& trace) : trace_(trace) {}

  void enter(Frame& frame, std::uint32_t list, const Cause& cause) override {
    const std::size_t outer = openRuns_.empty() ? leftOut : openRuns_.back();
    // The commands in a <with> or a <spawn> belong to the list that holds it.
    if (list == 0) return openRuns_.push_back(outer);
    if (trace_.runs.size() == Trace::mostRuns || trace_.deeds >= Trace::mostDeeds) {
      ++trace_.runsLeftOut;
      return openRuns_.push_back(leftOut);
    }
    Run run{.list = list, .depth = outer == leftOut ? 0 : trace_.runs[outer].depth + 1, .self = cause.self()};
    if (cause.key < frame.model.keys.size()) run.key = frame.model.keys[cause.key];
    if (outer == leftOut && cause.kind >= Cause::Kind::edge) {
      run.other = cause.other();
      run.side = cause.side;
      run.point = pointOf(frame, cause);
    }
    openRuns_.push_back(trace_.runs.size());
    trace_.runs.push_back(std::move(run));
  }

  void leave() override { openRuns_.pop_back(); }

  void beforeCommand(Frame& frame, const Command& command, const Cause& cause) override {
    OpenDeed& open = openDeeds_.emplace_back();
    if (openRuns_.empty() || openRuns_.back() == leftOut || trace_.deeds >= Trace::mostDeeds) return;
    open.run = openRuns_.back();
    open.deed = trace_.runs[open.run].deeds.size();
    trace_.runs[open.run].deeds.push_back({command.site});
    ++trace_.deeds;
    if (command.verb <= Verb::set) {
      const Instruction* place =
          command.place.empty() ? nullptr : &frame.model.program.code[command.place.end - 1];
      if (place == nullptr || place->source == Source::globalLink) {
        open.variable = place == nullptr ? command.index : place->index;
        open.isOfGlobalLink = place != nullptr;
        open.before = valuesOf(frame, open);
        return;
      }
    }
    // Finding the subject may draw or search, and the command itself must be the one to do that.
    const auto draws = frame.world.header->draws;
    const std::size_t tests = frame.senses.tests;
    const ObjectId subject = subjectOf(frame, command, cause);
    frame.world.header->draws = draws;
    frame.senses.tests = tests;
    if (subject == none || frame.model.objects[subject].isTerrain) return;
    open.subject = subject;
    open.before = valuesOf(frame, open);
  }

  void afterCommand(Frame& frame) override {
    const OpenDeed open = std::move(openDeeds_.back());
    openDeeds_.pop_back();
    if (open.before.empty()) return;
    const std::vector<double> after = valuesOf(frame, open);
    for (std::uint32_t field = 0; field < after.size(); ++field) {
      if (after[field] == open.before[field]) continue;
      trace_.runs[open.run].deeds[open.deed].changes.push_back(
          {open.subject, open.subject == none ? open.variable : field, open.before[field], after[field],
           open.isOfGlobalLink});
    }
  }

private:
  static constexpr std::size_t leftOut = ~std::size_t{0};

  struct OpenDeed {
    std::size_t run = 0, deed = 0;
    ObjectId subject = none;
    std::uint32_t variable = none;
    bool isOfGlobalLink = false;
    std::vector<double> before;
  };

  static std::vector<double> valuesOf(const Frame& frame, const OpenDeed& deed) {
    const WorldView& world = frame.world;
    if (deed.subject != none) return fieldsOf(frame, deed.subject);
    return {deed.isOfGlobalLink ? valueOfObject(world.linked(world.links()[deed.variable]))
                                : world.variables[deed.variable]};
  }

  Trace& trace_;
  std::vector<std::size_t> openRuns_;
  std::vector<OpenDeed> openDeeds_;
};

}  // namespace

Trace Tracer::step(Stepper& stepper, Moment& moment, std::span<const Input> inputs) {
  Trace trace{.version = moment.version, .frame = moment.frame() + 1};
  Scribe scribe(trace);
  stepper.frame().witness = &scribe;
  stepper.step(moment.world, inputs);
  stepper.frame().witness = nullptr;
  return trace;
}

void Tracer::forgetRun(Stepper& stepper, std::uint32_t list) { stepper.frame().listsRun[list] = 0; }

}  // namespace xge
