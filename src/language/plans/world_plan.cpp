#include <algorithm>

#include "language/compilation.hpp"
#include "language/definition/structure_check.hpp"
#include "sim/gone_tiles.hpp"

// Works out which of the steps for worlds a game needs, and for which objects.
namespace xge {
namespace {

TileManner mannerOf(const Model& model, const Family& family, ObjectId standIn) {
  TileManner manner;
  int landings = 0;
  bool alwaysDoesMore = false;
  for (const ObjectRule& rule : family.objectRules.of(model.objectRules)) {
    if (!rule.filter.matches(standIn, model.familyOf(standIn).classId)) continue;
    const bool isOpen = rule.guard.isOpen() && rule.partner.empty();
    manner.hasRule = true;
    manner.isOnlyOneWay &= rule.sticks && rule.sides != allSides;
    manner.stuckSides |= rule.sticks ? rule.sides : 0;
    manner.isGuarded |= rule.sticks && !isOpen;
    if (!rule.once && (rule.sides & maskOf(Side::bottom)) == 0) continue;
    const bool isBare = rule.sticks && rule.commands.size() == 1;
    const bool alwaysRuns = isOpen && !rule.slower && !rule.faster;
    alwaysDoesMore |= rule.once || rule.unless != none || !rule.partner.empty() || (alwaysRuns && !isBare);
    manner.floorRule =
        ++landings == 1 && isBare && alwaysRuns && !alwaysDoesMore ? rule.commands.number : none;
  }
  manner.mayOnlyStick = !alwaysDoesMore && (manner.stuckSides & maskOf(Side::bottom)) != 0;
  return manner;
}

/// Empty if it has no rule for any tile.
std::span<const TileManner> addManners(Model& model, Family& family) {
  std::vector<TileManner>& all = model.tileManners;
  const std::size_t first = all.size();
  if (family.objects.first >= model.movableCount || !family.mayCollide || family.objectRules.empty()) {
    return {};
  }
  for (ObjectId standIn = model.firstStandIn; standIn < model.objectCount(); standIn += standInsForAClass) {
    all.push_back(mannerOf(model, family, standIn));
  }
  if (std::ranges::none_of(std::span(all).subspan(first), &TileManner::hasRule)) all.resize(first);
  family.firstTileManner = static_cast<std::uint32_t>(first);
  return std::span(all).subspan(first);
}

/// By default one that a key moves sideways does.
std::vector<bool> findGrippers(const Model& model) {
  const Cast& cast = *model.cast;
  std::vector<bool> grips(model.families.size());
  for (std::size_t set = 0; set < model.actionSets.size(); ++set) {
    if ((model.actionSets[set].channels & (maskOf(Channel::moveLeft) | maskOf(Channel::moveRight))) != 0) {
      grips[cast.actionSets[set].family] = true;
    }
  }
  for (std::size_t family = 0; family < grips.size(); ++family) {
    if (const Element* grip = childOf(cast.families[family].collisions, "grip")) grips[family] = isTrue(grip);
  }
  return grips;
}

bool overlap(const IdSet& set, Range run) {
  bool found = false;
  forEachWord(run, [&](std::uint32_t index, Bits bits) {
    const auto word = std::ranges::lower_bound(set, index, {}, &IdSet::Word::index);
    found = found || (word != set.end() && word->index == index && (word->bits & bits) != 0);
  });
  return found;
}

/// Most of a small pool is mostly out of play.
bool travelsInRuns(const Model& model) {
  constexpr std::size_t few = 12;
  constexpr std::size_t smallPool = 32;
  std::size_t likely = 0;
  model.travellers.forEach([&](ObjectId id) {
    const Family& family = model.familyOf(id);
    likely += family.startsInPlay || family.objects.size() > smallPool ? 1 : 0;
  });
  return likely > few;
}

struct Sets {
  std::vector<Range> steered, onCells, tileTouchers, wrapped, standers, walkers, bracedAtEdges;
};

void planFamily(Model& model, Family& family, bool grips, Sets& sets) {
  const Range objects = family.objects;
  const Conduct* conduct = model.conductOf(objects.first);
  const bool isMovable = objects.first < model.movableCount;
  const std::span<const TileManner> manners = addManners(model, family);
  const bool touchesTiles = !manners.empty();
  const bool sticksToTiles =
      std::ranges::any_of(manners, [](const TileManner& each) { return each.stuckSides != 0; });
  bool stands = family.isPulled &&
                std::ranges::any_of(manners, [](const TileManner& each) { return each.mayOnlyStick; });
  for (const ObjectRule& rule : family.objectRules.of(model.objectRules)) {
    family.sticksToObjects |= rule.sticks && mayBeObjects(model, rule.filter);
  }
  const bool onCells = conduct != nullptr && conduct->cell != 0;
  const bool steers = conduct != nullptr && conduct->steers();
  model.findsRoutes |= steers && sticksToTiles;
  model.solidsMove |= family.mass.has_value();
  const auto hasHull = [&](std::uint32_t look) { return look != none && model.looks[look].hull != nullptr; };
  const bool modeHasHull = conduct != nullptr && std::ranges::any_of(conduct->modes, hasHull, &Mode::look);
  for (ObjectId id = objects.first; id < objects.end; ++id) {
    Object& object = model.objects[id];
    object.hasHull |= modeHasHull || hasHull(model.partOf(id).look);
    object.isPlain = !object.hasHull && !object.pixel && !model.wrap.any();
    object.grips = grips && !onCells;
    object.onCells = onCells;
    object.touchesTiles = touchesTiles;
    stands = stands && !object.pixel;
  }
  if (onCells || steers) (onCells ? sets.onCells : sets.steered).push_back(objects);
  if (stands) sets.standers.push_back(objects);
  if (touchesTiles) sets.tileTouchers.push_back(objects);
  if (isMovable && model.wrap.any() && family.scroll == 1) sets.wrapped.push_back(objects);
  if (grips && !onCells && family.isPulled && model.objects[objects.first].sticks) {
    sets.walkers.push_back(objects);
  }
  if (family.mass && family.stuckEdges != 0) sets.bracedAtEdges.push_back(objects);
}

}  // namespace

bool mayBeObjects(const Model& model, const Filter& filter) {
  if (filter.objects.empty() || filter.objects.first >= model.firstStandIn) return false;
  return filter.classId == none ||
         !model.isStandIn(model.families[model.cast->familiesOfClass[filter.classId].front()].objects.first);
}

void planWorld(Model& model) {
  const std::vector<bool> grips = findGrippers(model);
  Sets sets;
  model.travelsInRuns = travelsInRuns(model);
  for (std::size_t index = 0; index < model.families.size(); ++index) {
    planFamily(model, model.families[index], grips[index], sets);
  }
  bool hasSlopes = false;
  for (const Range run : model.solids.runs.of(model.program.runs)) {
    model.solidsMove |= overlap(model.travellers, run);
    for (ObjectId id = run.first; id < run.end; ++id) hasSlopes |= model.objects[id].hasHull;
  }
  model.solidsMove |= std::ranges::any_of(
      model.objectRules, [](const ObjectRule& rule) { return rule.sticks && !rule.partner.empty(); });
  if (!hasSlopes) sets.walkers.clear();
  model.steered = IdSet(std::move(sets.steered));
  model.onCells = IdSet(std::move(sets.onCells));
  model.tileTouchers = IdSet(std::move(sets.tileTouchers));
  model.wrapped = IdSet(std::move(sets.wrapped));
  model.standers = IdSet(std::move(sets.standers));
  model.walkers = IdSet(std::move(sets.walkers));
  model.bracedAtEdges = IdSet(std::move(sets.bracedAtEdges));
  model.hasWorldRules = !model.maps.empty() || model.courseCount != 0 || model.wrap.any() ||
                        !model.walkers.empty() || !model.bracedAtEdges.empty();
  model.tilesCanGo =
      !model.tileClasses.empty() && std::ranges::any_of(model.commands, [](const Command& command) {
        return command.verb == Verb::die &&
               (command.target.who == Who::other || command.target.who == Who::it);
      });
  model.goneListRoom = model.tilesCanGo ? GoneTiles::roomInList(model.tileCount) : 0;
  const bool selectsTiles = std::ranges::any_of(model.commands, [](const Command& command) {
    return command.verb == Verb::with && command.target.hasTiles;
  });
  model.noteRoom += model.maps.size() + (selectsTiles ? model.tileCount : 0);
}

}  // namespace xge
