#include "sim/questions.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "collide/pixels.hpp"
#include "sim/actions.hpp"
#include "sim/interpreter.hpp"

namespace xge {
namespace {

// Far above the tolerance, and far below a pixel.
constexpr double nudge = 1.0 / 256;
constexpr std::uint32_t searchesWorthAChart = 8;

Figure figureOf(const Reader& reader, ObjectId id) {
  return {reader.position(id), reader.world.body(id).size, reader.world.isRound(id)};
}

std::array<std::span<const Patch>, 2> patchesOf(const Reader& reader, ObjectId a, ObjectId b) {
  Senses& senses = reader.senses;
  if (senses.masks == nullptr) {
    senses.ownMasks = std::make_unique<MaskCache>(*reader.world.model);
    senses.masks = senses.ownMasks.get();
  }
  return senses.masks->patchesOf(reader.world, a, b);
}

[[gnu::noinline]] bool shapeCovers(const Reader& reader, ObjectId id, Vec2 point) {
  const Figure figure = figureOf(reader, id);
  if (figure.round) return separation({point}, figure) <= 0;
  return !reader.world.model->objects[id].pixel ||
         pixelsOverlap({{point, {nudge, nudge}}, {}}, {figure, patchesOf(reader, id, id)[0]});
}

inline bool boxCovers(Vec2 position, Vec2 size, Vec2 point) {
  const Vec2 inside = point - position;
  return inside.y >= 0 && inside.y < size.y && inside.x >= 0 && inside.x < size.x;
}

[[gnu::noinline]] double countRemaining(const Reader& outer, const Question& question) {
  int count = 0;
  if (question.test.empty()) {
    outer.forEachWordOf(question.first, question.site, [&](std::uint32_t word, Bits bits) {
      count += std::popcount(bits & outer.world.flags[word].inPlay);
      return true;
    });
    return count;
  }
  const Nesting nesting(outer.senses.depth, question.site);
  Reader reader = outer;
  outer.forEach(question.first, &Flags::inPlay, question.site, [&](ObjectId id) {
    reader.it() = id;
    reader.senses.spend(question.test.size() / 4, question.site);
    count += reader.finite(reader.raw(question.test), question.site) != 0 ? 1 : 0;
    return true;
  });
  return count;
}

/// Whether `test` holds for any of a target's objects whose bit in `among` is set.
template <typename Among, typename Test>
bool anyOf(const Reader& reader, const Whom& target, Among among, std::uint32_t site, Test&& test) {
  bool found = false;
  reader.forEach(target, among, site, [&](ObjectId id) { return !(found = test(id)); });
  return found;
}

/// The question's chart, if there is one and it is worth having by now.
const BoxIndex* chartOf(const Reader& reader, const Question& question, const Whom& searched) {
  Recall* recall = reader.senses.recall;
  if (question.index == none || recall == nullptr) return nullptr;
  Recall::Chart& chart = recall->charts[question.index];
  if (chart.epoch != recall->epoch || chart.revision != reader.senses.paths->revision()) {
    chart.epoch = recall->epoch;
    chart.revision = reader.senses.paths->revision();
    chart.searches = 0;
  }
  if (chart.searches < searchesWorthAChart && ++chart.searches == searchesWorthAChart) {
    chart.index.fill([&](auto add) {
      reader.forEach(searched, &Flags::active, question.site, [&](ObjectId id) {
        add(id, Bounds::swept(reader.position(id), reader.world.body(id).size, {}));
        return true;
      });
    });
    chart.index.sort();
  }
  return chart.searches == searchesWorthAChart ? &chart.index : nullptr;
}

/// Whether `test` holds for any active object that is searched. It can hold only for those that meet the box.
template <typename Test>
bool anyNear(const Reader& reader, const Question& question, const Whom& searched, Vec2 corner, Vec2 size,
             Test&& test) {
  const BoxIndex* chart = chartOf(reader, question, searched);
  if (chart == nullptr) return anyOf(reader, searched, &Flags::active, question.site, test);
  bool found = false;
  chart->search(Bounds::swept(corner, size, {}), [&](ObjectId id) {
    reader.senses.spend(1, question.site);
    found = found || test(id);
  });
  return found;
}

[[gnu::noinline]] bool anyCovers(const Reader& reader, const Question& question, Vec2 point) {
  // No box reaches so far, and an undefined point is nowhere.
  if (!isWithinLimits(point * 0.25)) return false;
  const WorldView& world = reader.world;
  const auto anyAt = [&](auto positionOf) {
    return anyNear(reader, question, question.first, point, {}, [&](ObjectId id) {
      return boxCovers(positionOf(id), world.body(id).size, point) && shapeCovers(reader, id, point);
    });
  };
  if (reader.isInMidMove()) return anyAt([&](ObjectId id) { return reader.position(id); });
  return anyAt([&](ObjectId id) { return world.body(id).position; });
}

bool isOne(const Whom& target) { return target.runs.empty() && target.objects.size() <= 1; }

bool isInMode(const Reader& reader, const Question& question) {
  const WorldView& world = reader.world;
  const auto isInIt = [&](ObjectId id) {
    const std::uint32_t mode =
        reader.program->lookups[question.index].in(world.model->objects[id].family).index;
    return mode != none && mode == world.lifeOf(id)->mode;
  };
  if (!isOne(question.first)) return anyOf(reader, question.first, &Flags::inPlay, question.site, isInIt);
  const Range one = reader.objectsOf(question.first);
  return !one.empty() && isInIt(one.first);
}

[[gnu::noinline]] bool anyAreTouching(const Reader& reader, const Question& question) {
  // An object may ask about itself while it is out of play, as in its <while> or <dies>.
  const auto among = [&](const Flags& flags) {
    return question.first.who == Who::self ? ~Bits{0} : flags.active();
  };
  return anyOf(reader, question.first, among, question.site, [&](ObjectId a) {
    return anyNear(reader, question, question.second, reader.position(a), reader.world.body(a).size,
                   [&](ObjectId b) { return a != b && areTouching(reader, a, b); });
  });
}

/// Of several, the first that is in play, or failing that the first.
ObjectId oneOf(const Reader& reader, const Whom& target, std::uint32_t site) {
  const Range first =
      target.runs.empty() ? reader.objectsOf(target) : reader.program->runs[target.runs.first];
  ObjectId found = first.empty() ? none : first.first;
  if (isOne(target)) return found;
  reader.forEach(target, &Flags::inPlay, site, [&](ObjectId id) {
    found = id;
    return false;
  });
  return found;
}

bool isInSight(const Reader& reader, ObjectId a, ObjectId b, std::uint32_t site) {
  const Model& model = *reader.world.model;
  const Figure eye{reader.centre(a), {nudge, nudge}};
  const Vec2 way = reader.centre(b) - eye.position;
  const Reader ofModel{reader.world, reader.senses};
  return model.solids.runs.empty() || !anyOf(ofModel, model.solids, &Flags::tangible, site, [&](ObjectId id) {
           if (id == a || id == b) return false;
           const Figure solid = figureOf(reader, id);
           return sweep(eye, solid, way, 1) &&
                  (!model.objects[id].pixel ||
                   sweepPixels({eye, {}}, {solid, patchesOf(reader, id, id)[0]}, way, 1));
         });
}

[[gnu::noinline]] double askOfNearest(const Reader& reader, const Question& question) {
  const ObjectId from = oneOf(reader, question.first, question.site);
  ObjectId nearest = none;
  double least = std::numeric_limits<double>::infinity();
  if (from != none) {
    const Vec2 centre = reader.centre(from);
    reader.forEach(question.second, &Flags::active, question.site, [&](ObjectId id) {
      const Vec2 way = reader.centre(id) - centre;
      if (id != from && dot(way, way) < least) {
        least = dot(way, way);
        nearest = id;
      }
      return true;
    });
  }
  if (question.kind == Question::Kind::distance) {
    return nearest == none ? limits::coordinate : std::sqrt(least);
  }
  if (nearest == none) return 0;
  if (question.kind == Question::Kind::sees) return truth(isInSight(reader, from, nearest, question.site));
  return headingOf(reader.centre(nearest) - reader.centre(from));
}

/// For a question whose answer may depend only on who is in play, and in what mode.
template <typename WorkOut>
double recalled(const Reader& reader, const Question& question, WorkOut workOut) {
  Recall* recall = reader.senses.recall;
  if (recall == nullptr || question.first.who != Who::fixed || !question.test.empty()) return workOut();
  Recall::Answer& known =
      recall->answers[static_cast<std::size_t>(&question - reader.program->questions.data())];
  if (known.epoch != recall->epoch) known = {recall->epoch, workOut()};
  return known.value;
}

}  // namespace

bool areTouching(const Reader& reader, ObjectId a, ObjectId b) {
  const Vec2 first = reader.position(a);
  const Vec2 second = reader.position(b);
  const Vec2 before = second - (first + reader.world.body(a).size);
  const Vec2 beyond = first - (second + reader.world.body(b).size);
  const Vec2 gap{std::max(before.x, beyond.x), std::max(before.y, beyond.y)};
  if (std::max(gap.x, gap.y) > tolerance || std::min(gap.x, gap.y) >= -tolerance) return false;
  const Figure mine = figureOf(reader, a);
  const Figure theirs = figureOf(reader, b);
  if (separation(mine, theirs) > tolerance) return false;
  if (!reader.world.model->objects[a].pixel && !reader.world.model->objects[b].pixel) return true;
  const auto patches = patchesOf(reader, a, b);
  return std::ranges::any_of(std::array{Side::top, Side::bottom, Side::left, Side::right}, [&](Side side) {
    // Masks are compared at the centres of pixels.
    const Figure nudged{mine.position + outward(side) * (0.5 + nudge), mine.size, mine.round};
    return overlaps(nudged, theirs) && pixelsOverlap({nudged, patches[0]}, {theirs, patches[1]});
  });
}

double answer(const Reader& reader, const Question& question, Vec2 point) {
  switch (question.kind) {
    case Question::Kind::remaining:
      return recalled(reader, question, [&] { return countRemaining(reader, question); });
    case Question::Kind::is:
      return recalled(reader, question, [&] { return truth(isInMode(reader, question)); });
    case Question::Kind::touching: return truth(anyAreTouching(reader, question));
    case Question::Kind::held: return truth(isHeld(reader, question.index, question.site));
    case Question::Kind::at: return truth(anyCovers(reader, question, point));
    default: return askOfNearest(reader, question);
  }
}

}  // namespace xge
