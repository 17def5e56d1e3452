#include "sim/questions.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "collide/lap_search.hpp"
#include "collide/pixels.hpp"
#include "sim/actions.hpp"
#include "sim/closeness.hpp"
#include "sim/interpreter.hpp"
#include "sim/nearest.hpp"
#include "sim/shaping.hpp"
#include "sim/sieve.hpp"

namespace xge {
namespace {

// Far above the tolerance, and far below a pixel.
constexpr double nudge = 1.0 / 256;

Shape shapeNow(const Reader& reader, ObjectId id) { return shapeAt(reader.world, id, reader.position(id)); }

std::array<std::span<const Patch>, 2> patchesOf(const Reader& reader, ObjectId a, ObjectId b) {
  Senses& senses = reader.senses;
  if (senses.masks == nullptr) {
    senses.ownMasks = std::make_unique<MaskCache>(*reader.world.model);
    senses.masks = senses.ownMasks.get();
  }
  return senses.masks->patchesOf(reader.world, a, b, senses.tests);
}

inline bool boxCovers(Vec2 position, Vec2 size, Vec2 point) {
  const Vec2 inside = point - position;
  return inside.y >= 0 && inside.y < size.y && inside.x >= 0 && inside.x < size.x;
}

bool covers(const Shape& shape, Vec2 point) {
  return boxCovers(shape.figure.position, shape.figure.size, point) &&
         ((!shape.figure.round && shape.hull == nullptr) || separation(Shape{{point}}, shape) <= 0);
}

[[gnu::noinline]] bool shapeCovers(const Reader& reader, ObjectId id, Vec2 point) {
  const Shape shape = shapeBeside(reader.world, id, reader.position(id), point);
  if (shape.figure.round || !reader.world.model->objects[id].pixel) return covers(shape, point);
  return boxCovers(shape.figure.position, shape.figure.size, point) &&
         pixelsOverlap({{{point, {nudge, nudge}}}, {}}, {shape, patchesOf(reader, id, id)[0]});
}

bool shapesTouch(const Reader& reader, ObjectId a, const Shape& mine, ObjectId b, const Shape& theirs) {
  const Vec2 before = theirs.figure.position - (mine.figure.position + mine.figure.size);
  const Vec2 beyond = mine.figure.position - (theirs.figure.position + theirs.figure.size);
  if (std::min(std::max(before.x, beyond.x), std::max(before.y, beyond.y)) >= -tolerance) return false;
  if (!reader.world.model->isPixelPair(a, b)) return separation(mine, theirs) <= tolerance;
  if (separation(mine.figure, theirs.figure) > tolerance) return false;
  const auto patches = patchesOf(reader, a, b);
  return std::ranges::any_of(sidesInOrder, [&](Side side) {
    // Masks are compared at the centres of pixels.
    return pixelsOverlap({mine.movedBy(outward(side) * (0.5 + nudge)), patches[0]}, {theirs, patches[1]});
  });
}

/// Whether any of a target's tiles, but that one, touches a shape of `id`.
bool tilesTouch(const Reader& reader, ObjectId id, const Shape& mine, std::uint32_t except,
                const Whom& target, std::uint32_t site) {
  const Model& model = *reader.world.model;
  return anyTileNear(reader, target, Trail{mine.figure.position, mine.figure.size}.padded(), site,
                     [&](const Tile& tile) {
                       return tile.number != except &&
                              shapesTouch(reader, id, mine, tile.standIn, shapeBeside(model, tile, mine));
                     });
}

[[gnu::noinline]] double countPassing(const Reader& reader, const Question& question) {
  const Nesting nesting(reader.senses.depth, question.site);
  const Formula test{.code = question.test, .site = question.site};
  const std::size_t effort = question.test.size() / 4;
  std::uint32_t count = 0;
  const auto tally = [&](ObjectId id) { count += reader.withIt(id).holds(test) ? 1 : 0; };
  reader.forEachWordOf(question.first, question.site, [&](std::uint32_t word, Bits bits) {
    bits &= reader.world.flags[word].inPlay;
    reader.senses.spend(countOf(bits) * (1 + effort), question.site);
    const auto [left, allPass] = sift(test, reader, Who::it, word, bits);
    count += allPass ? countOf(left) : 0;
    forEachBit(word, allPass ? 0 : left, tally);
    return true;
  });
  anyTileOf(reader, question.first, &Flags::inPlay, question.site, [&](const Tile& tile) {
    reader.senses.spend(effort, question.site);
    tally(TileInView(reader.world, tile, TileInView::asIt).id);
    return false;
  });
  return count;
}

[[gnu::noinline]] double countRemaining(const Reader& reader, const Question& question) {
  std::uint32_t count = countTiles(reader, question.first, &Flags::inPlay);
  reader.forEachWordOf(question.first, question.site, [&](std::uint32_t word, Bits bits) {
    count += countOf(bits & reader.world.flags[word].inPlay);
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

/// Those of some objects, which lie where their bodies say, whose boxes come close to that one.
[[gnu::noinline]] Bits closeTo(const WorldView& world, std::uint32_t word, Bits bits, Vec2 corner,
                               Vec2 size) {
  const Outline box = Outline::of({corner, {}, size});
  Bits close = 0;
  const auto lookAt = [&](auto bodyAt) {
    for (; bits != 0; bits &= bits - 1) {
      const Body& body = bodyAt(static_cast<unsigned>(std::countr_zero(bits)));
      if (mayMeet(box, Outline::of(body), Duo{}, nullptr)) [[unlikely]] {
        close |= bits & ~(bits - 1);
      }
    }
  };
  if (world.movable(lastIn(word, bits))) {
    lookAt([bodies = world.bodies + std::size_t{word} * 64](std::size_t place) -> const Body& {
      return bodies[place];
    });
  } else {
    lookAt([&](ObjectId place) -> const Body& { return world.body(word * 64 + place); });
  }
  return close;
}

/// Whether `test` holds for any active object that is searched. It can hold only for those that meet the box.
template <typename Test>
bool anyNear(const Reader& reader, const Question& question, const Whom& searched, Vec2 corner, Vec2 size,
             Test&& test) {
  const BoxIndex* chart = reader.chartOf(searched, Charts::Use::place, question.site);
  bool found = false;
  if (chart == nullptr) {
    reader.forEachWordOf(searched, question.site, [&](std::uint32_t word, Bits bits) {
      bits &= reader.world.flags[word].active();
      if (bits == 0) return true;
      Bits left = arePlacesPlain(reader) ? closeTo(reader.world, word, bits, corner, size) : bits;
      while (left != 0 && !(found = test(firstIn(word, left)))) left &= left - 1;
      reader.senses.spend(countBefore(left, bits), question.site);
      return !found;
    });
    return found;
  }
  searchEachLap(reader.world.model->wrap, *chart, Bounds::swept(corner, size, {}), true, [&](ObjectId id) {
    if (found || !reader.world.active(id)) return;
    reader.senses.spend(1, question.site);
    found = test(id);
  });
  return found;
}

[[gnu::noinline]] bool anyCovers(const Reader& reader, const Question& question, Vec2 point) {
  // No box reaches so far, and an undefined point is nowhere.
  if (!isWithinLimits(point * 0.25)) return false;
  const WorldView& world = reader.world;
  const Model& model = *world.model;
  const auto tileCovers = [&](const Tile& tile) { return covers(shapeBeside(model, tile, point), point); };
  if (question.first.hasTiles && anyTileAt(reader, question.first, point, question.site, tileCovers)) {
    return true;
  }
  if (question.first.isOnlyTiles) return false;
  return anyNear(reader, question, question.first, point, {}, [&](ObjectId id) {
    return (model.wrap.any() || boxCovers(reader.position(id), world.body(id).size, point)) &&
           shapeCovers(reader, id, point);
  });
}

/// `none` if the object has no mode of that name.
[[gnu::always_inline]] inline std::uint32_t modeAskedOf(const Reader& reader, const Question& question,
                                                        ObjectId id) {
  return reader.program->lookups[question.index].in(reader.world.model->objects[id].family).index;
}

[[gnu::always_inline]] inline bool isInMode(const Reader& reader, const Question& question) {
  const Range one = reader.objectsOf(question.first);
  const Life* const life = one.empty() ? nullptr : reader.world.lifeOf(one.first);
  return life != nullptr && life->mode == modeAskedOf(reader, question, one.first);
}

[[gnu::noinline]] bool anyIsInMode(const Reader& reader, const Question& question) {
  const WorldView& world = reader.world;
  Range family;
  std::uint32_t mode = none;
  const Life* lives = nullptr;
  return anyOf(reader, question.first, &Flags::inPlay, question.site, [&](ObjectId id) {
    if (!family.contains(id)) {
      family = world.model->familyOf(id).objects;
      mode = modeAskedOf(reader, question, id);
      lives = world.lifeOf(family.first);
    }
    return mode != none && mode == lives[id - family.first].mode;
  });
}

[[gnu::noinline]] bool anyAreTouching(const Reader& reader, const Question& question) {
  const auto touchesAny = [&](ObjectId a) {
    return (question.second.hasTiles && touchesTileOf(reader, a, question.second, question.site)) ||
           anyNear(reader, question, question.second, reader.position(a), reader.world.body(a).size,
                   [&](ObjectId b) { return a != b && areTouching(reader, a, b); });
  };
  // An object may ask about itself while it is out of play, as in its <while> or <dies>.
  if (question.first.who == Who::self
          ? reader.self() != none && touchesAny(reader.self())
          : anyOf(reader, question.first, &Flags::active, question.site, touchesAny)) {
    return true;
  }
  if (!question.first.hasTiles) return false;
  const auto touchesFirst = [&](ObjectId b) {
    return touchesTileOf(reader, b, question.first, question.site);
  };
  const auto touchesSecond = [&](const Tile& tile) {
    return tilesTouch(reader, tile.standIn, shapeOf(*reader.world.model, tile), tile.number, question.second,
                      question.site);
  };
  return anyOf(reader, question.second, &Flags::active, question.site, touchesFirst) ||
         (mayHaveTiles(reader, question.second) &&
          anyTileOf(reader, question.first, &Flags::active, question.site, touchesSecond));
}

bool isInSight(const Reader& reader, const Viewpoint& from, const Sighting& seen, std::uint32_t site) {
  const Model& model = *reader.world.model;
  const Shape eye{{from.centre, {nudge, nudge}}};
  const Vec2 middle = eye.figure.position + seen.way * 0.5;
  const Reader ofModel{reader.world, reader.senses};
  const auto tileHides = [&](const Tile& tile) {
    return tile.number != seen.tile && tile.number != from.tile &&
           sweep(eye, shapeBeside(model, tile, middle), seen.way, 1);
  };
  const auto hides = [&](ObjectId id) {
    if (id == from.object || id == seen.object) return false;
    const Shape solid = shapeBeside(reader.world, id, reader.position(id), middle);
    if (!model.objects[id].pixel) return sweep(eye, solid, seen.way, 1).has_value();
    return sweep(eye.figure, solid.figure, seen.way, 1) &&
           sweepPixels({eye, {}}, {solid, patchesOf(reader, id, id)[0]}, seen.way, 1);
  };
  const Trail line{eye.figure.position, eye.figure.size, seen.way};
  const auto anyHides = [&] {
    const BoxIndex* chart =
        model.wrap.any() ? nullptr : ofModel.chartOf(model.solids, Charts::Use::place, site);
    if (chart == nullptr) return anyOf(ofModel, model.solids, &Flags::tangible, site, hides);
    bool found = false;
    const auto check = [&](ObjectId id) {
      if (found || !reader.world.tangible(id)) return;
      reader.senses.spend(1, site);
      found = hides(id);
    };
    chart->search(line.bounds(), check, &line);
    return found;
  };
  return model.solids.runs.empty() ||
         (!anyTileNear(ofModel, model.solids, line, site, tileHides) && !anyHides());
}

/// Of several, the first object or else tile that is in play; failing that, the first object.
[[gnu::noinline]] std::optional<Viewpoint> viewpointOf(const Reader& reader, const Whom& target,
                                                       std::uint32_t site) {
  const WorldView& world = reader.world;
  const ObjectId id = target.who < Who::fixed ? reader.actors[static_cast<std::size_t>(target.who)]
                                              : oneOf(reader, target, site);
  std::optional<Viewpoint> from;
  const auto take = [&](const Tile& tile) {
    from = {tile.body.position + tile.body.size * 0.5, none, tile.number};
    return true;
  };
  if (id == none) return from;
  if (!world.model->isStandIn(id)) {
    from = {reader.centre(id), id};
  } else if (target.who != Who::fixed) {
    take(world.tileOf(id));
  }
  if (target.who == Who::fixed && !world.inPlay(id)) anyTileOf(reader, target, &Flags::inPlay, site, take);
  return from;
}

/// The one object that a target is, if that takes no search; otherwise `none`.
[[gnu::always_inline]] inline ObjectId objectAtHand(const Reader& reader, const Whom& target) {
  if (target.who < Who::fixed) return reader.actors[static_cast<std::size_t>(target.who)];
  const bool isOneByName = target.who == Who::fixed && target.runs.empty() && target.objects.size() == 1;
  return isOneByName && !target.hasTiles ? target.objects.first : none;
}

[[gnu::always_inline]] inline double askOfNearest(Question::Kind kind, const Reader& reader,
                                                  const Question& question) {
  const double ofNothing = kind == Question::Kind::distance ? limits::coordinate : 0;
  Viewpoint from{.object = objectAtHand(reader, question.first)};
  if (reader.world.movable(from.object)) [[likely]] {
    from.centre = reader.centre(from.object);
  } else if (const auto found = viewpointOf(reader, question.first, question.site)) {
    from = *found;
  } else {
    return ofNothing;
  }
  const Sighting nearest = nearestTo(reader, from, question.second, question.site);
  if (!nearest.isOfAnything()) return ofNothing;
  if (kind == Question::Kind::distance) return lengthOf(nearest.way);
  return kind == Question::Kind::sees ? truth(isInSight(reader, from, nearest, question.site))
                                      : headingOf(nearest.way);
}

/// For a question whose answer depends only on who is in play, and in what mode.
template <typename WorkOut>
[[gnu::noinline]] double recalled(const Reader& reader, const Question& question, WorkOut workOut) {
  Recall* recall = reader.senses.recall;
  if (recall == nullptr || question.first.who != Who::fixed) return workOut();
  Recall::Answer& known =
      recall->answerTo(static_cast<std::size_t>(&question - reader.program->questions.data()));
  if (known.epoch != recall->epoch) known = {recall->epoch, workOut()};
  return known.value;
}

/// The kind is passed apart, so that a caller who knows it is left with just that case.
[[gnu::always_inline]] inline double answerOfKind(Question::Kind kind, const Reader& reader,
                                                  const Question& question, Vec2 point) {
  switch (kind) {
    case Question::Kind::remaining:
      if (!question.test.empty()) return countPassing(reader, question);
      return recalled(reader, question, [&] { return countRemaining(reader, question); });
    case Question::Kind::is:
      if (question.first.isOne()) return truth(isInMode(reader, question));
      return recalled(reader, question, [&] { return truth(anyIsInMode(reader, question)); });
    case Question::Kind::touching: return truth(anyAreTouching(reader, question));
    case Question::Kind::held: return truth(isHeld(reader, question.index, question.site));
    case Question::Kind::at: return truth(anyCovers(reader, question, point));
    default: return askOfNearest(kind, reader, question);
  }
}

template <Question::Kind Kind>
double asking(const Term& term, const Reader& reader) {
  const double x = Kind == Question::Kind::at ? (*term.operands[0])(reader) : 0;
  const double y = Kind == Question::Kind::at ? (*term.operands[1])(reader) : 0;
  return answerOfKind(Kind, reader, *term.question, {x, y});
}

double askingOfOne(const Term& term, const Reader& reader) { return truth(isInMode(reader, *term.question)); }

/// Only `limit` objects from `first` on can be in the mode, which is `constant`. Their lives start at `slot`.
template <bool IsOfActor>
double askingOfFamily(const Term& term, const Reader& reader) {
  const ObjectId member = IsOfActor ? reader.actors[term.actor] - term.first : 0;
  return truth(member < term.limit && reader.world.lives()[term.slot + member].mode == term.constant);
}

/// For an `is` of one object, if only one family can be in that mode. Null otherwise.
Term::Work workForAskingOfFamily(const Model& model, const Lookup& modes, Term& term) {
  const Whom& whom = term.question->first;
  const bool isNamed = whom.who == Who::fixed;
  if (isNamed ? whom.objects.empty() : whom.who == Who::computed || modes.entries.size() != 1) return nullptr;
  const std::uint32_t family = isNamed ? model.objects[whom.objects.first].family : modes.entries[0].family;
  const Range objects = isNamed ? whom.objects : model.families[family].objects;
  if (objects.empty() || model.objects[objects.first].life == none) return nullptr;
  term.actor = static_cast<std::uint8_t>(whom.who);
  term.first = objects.first;
  term.limit = objects.size();
  term.slot = model.objects[objects.first].life;
  term.constant = modes.in(family).index;
  return isNamed ? askingOfFamily<false> : askingOfFamily<true>;
}

}  // namespace

bool areTouching(const Reader& reader, ObjectId a, ObjectId b) {
  const Model& model = *reader.world.model;
  const Figure first{reader.position(a), reader.world.body(a).size};
  const Figure second{reader.position(b), reader.world.body(b).size};
  const Vec2 apart = model.wrap.shortest(first.centre() - second.centre());
  const Vec2 reach = (first.size + second.size) * 0.5;
  if (std::abs(apart.x) > reach.x + nearMargin || std::abs(apart.y) > reach.y + nearMargin) return false;
  const Shape mine = shapeNow(reader, a);
  return shapesTouch(reader, a, mine, b, shapeBeside(reader.world, b, reader.position(b), mine));
}

bool touchesTileOf(const Reader& reader, ObjectId id, const Whom& target, std::uint32_t site) {
  return tilesTouch(reader, id, shapeNow(reader, id), none, target, site);
}

ObjectId oneOf(const Reader& reader, const Whom& target, std::uint32_t site) {
  const Range first =
      target.runs.empty() ? reader.objectsOf(target) : reader.program->runs[target.runs.first];
  ObjectId found = first.empty() ? none : first.first;
  if (target.isOne()) return found;
  reader.forEach(target, &Flags::inPlay, site, [&](ObjectId id) {
    found = id;
    return false;
  });
  return found;
}

double answer(const Reader& reader, const Question& question, Vec2 point) {
  return answerOfKind(question.kind, reader, question, point);
}

Term::Work workForAsking(const Model& model, const Program& program, Term& term) {
  using enum Question::Kind;
  constexpr std::array works{asking<remaining>, asking<is>,      asking<touching>, asking<at>,
                             asking<distance>,  asking<bearing>, asking<sees>,     asking<held>};
  const Question& question = *term.question;
  if (question.kind != is || !question.first.isOne()) return works[static_cast<std::size_t>(question.kind)];
  const Term::Work quick = workForAskingOfFamily(model, program.lookups[question.index], term);
  return quick != nullptr ? quick : askingOfOne;
}

}  // namespace xge
