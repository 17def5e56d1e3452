#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/compilation.hpp"
#include "language/compilers/driver_compiler.hpp"
#include "language/definition/structure_check.hpp"
#include "language/needs.hpp"

namespace xge {
namespace {

// Fewer are quicker to look at on every frame than to file apart.
constexpr std::size_t fewestSleepers = 24;

bool mayBeNonZero(const Initial& initial) { return initial.draw != none || initial.constant != 0; }

std::uint64_t countConductTags(const Element& element) {
  std::uint64_t count = 0;
  for (const Element& child : element.children) {
    if (child.name == "member" || child.name == "sprite" || child.name == "animation") continue;
    count += 1 + countConductTags(child);
  }
  return count;
}

/// What a family's tags and modes say of its looks. Members can be many, so it is worked out once.
struct Dress {
  bool isPixel = false;
  std::uint32_t modeLook = none;  ///< Of the first mode that has one.
  bool modeShapesVary = false;
  bool animatesInModes = false;
};

bool mayDifferInShape(const Look& one, const Look& other) {
  return one.size != other.size || one.round != other.round || one.hull || other.hull;
}

class Expander {
public:
  Expander(Compilation& compilation, ArtStore& store)
      : compilation_(compilation),
        store_(store),
        cast_(compilation.cast),
        values_(compilation.values),
        model_(compilation.model),
        needs_(surveyNeeds(cast_)) {}

  bool expand() {
    for (const Cast::Global& global : cast_.globals) {
      for (const Element* declaration : global.declarations) values_.initial(declaration);
      addInitial(*global.declarations.back(), none);
      if (model_.initials.back().isKept) {
        model_.kept.push_back(static_cast<std::uint32_t>(model_.initials.size() - 1));
      }
    }
    model_.variableCount = model_.globalCount = static_cast<std::uint32_t>(cast_.globals.size());
    variables_ = model_.globalCount;
    model_.families.reserve(cast_.families.size());
    model_.parts.reserve(cast_.parts.size());
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      if (!addFamily(family)) return false;
    }

    model_.objects.reserve(objects_);
    numberObjects(true);
    model_.movableCount = static_cast<std::uint32_t>(model_.objects.size());
    numberObjects(false);
    wakeIfFew();
    rankObjects();
    layOutConducts(compilation_, needs_, store_);
    layOutDrivers(compilation_);
    layOutMaps(compilation_);
    checkCellNames();
    return true;
  }

private:
  bool has(std::uint32_t family, unsigned anyOf) const { return (needs_[family] & anyOf) != 0; }

  /// `ifFresh` is what it takes to draw the value again.
  Initial initialOf(const Element* element, std::uint32_t part, unsigned ifFresh = 0) {
    const StartValues::Node node = values_.nodeFor(element, part);
    if (node.isFresh && part != none) needs_[cast_.parts[part].family] |= need::conduct | ifFresh;
    return node.initial;
  }

  void addInitial(const Element& variable, std::uint32_t part) {
    model_.initials.push_back(initialOf(&variable, part));
    model_.initials.back().isKept = isSet(variable, "keep");
  }

  Initial coordinate(const Element* element, std::uint32_t part) {
    const Initial initial = initialOf(element, part, need::restless);
    const Draw* draw = initial.draw == none ? nullptr : &values_.draws[initial.draw];
    if ((draw == nullptr ? std::abs(initial.constant) : std::max(-draw->low, draw->high)) >
        limits::coordinate) {
      compilation_.reporter.warning(
          *element, "this is past the limit of {:.0f} either way, and is held there", limits::coordinate);
    }
    return initial;
  }

  std::array<Initial, 2> pair(const std::array<const Element*, 2>& elements, std::uint32_t part) {
    return {coordinate(elements[xAxis], part), coordinate(elements[yAxis], part)};
  }

  bool addFamily(std::uint32_t index) {
    const Cast::Family& source = cast_.families[index];
    const auto firstInitial = static_cast<std::uint32_t>(model_.initials.size());
    for (const Element* variable : source.variables) addInitial(*variable, source.parts.first);
    model_.families.push_back({
        .parts = source.parts,
        .classId = source.classId,
        .variables = {firstInitial, static_cast<std::uint32_t>(model_.initials.size())},
        .isGroup = source.isGroup,
        .startsInPlay = source.startsInPlay,
        .startsColliding = isTrue(childOf(source.collisions, "enabled")),
        .lockstep = isTrue(childOf(source.collisions, "lockstep")),
        .hasHeading = source.heading != nullptr,
        .isPulled = has(index, need::pulled),
        .site = compilation_.siteOf(*source.element),
    });
    dresses_.push_back(dressOf(source));
    for (std::uint32_t part = source.parts.first; part < source.parts.end; ++part) {
      if (!addPart(part)) return false;
    }
    return true;
  }

  /// A family's parts come one after another.
  bool addConductTags(const Cast::Part& part, std::uint64_t cells) {
    const Cast::Family& family = cast_.families[part.family];
    if (!family.isGroup && cells == 1) return true;
    if (part.member == 0) familyTags_ = countConductTags(*family.element);
    conductTags_ += cells * familyTags_;
    if (conductTags_ <= limits::conductTags) return true;
    compilation_.reporter.error(
        *family.element,
        "this has {} tags for each of its members or cells, which takes the game past the limit of {} in all",
        familyTags_, limits::conductTags);
    return false;
  }

  bool addPart(std::uint32_t index) {
    const Cast::Part& source = cast_.parts[index];
    const Cast::Family& family = cast_.families[source.family];
    const GridShape grid = values_.gridOf(index);
    objects_ += grid.cells();
    variables_ += std::min<std::uint64_t>(grid.cells(), limits::objects) *
                  (family.variables.size() + family.links.size());
    if (objects_ > limits::objects || variables_ > limits::variables) {
      const bool tooManyObjects = objects_ > limits::objects;
      compilation_.reporter.error(*source.element, "with this, the game has {} {}, past the limit of {}",
                                  tooManyObjects ? objects_ : variables_,
                                  tooManyObjects ? "objects" : "variables",
                                  tooManyObjects ? limits::objects : limits::variables);
      return false;
    }
    if (!addConductTags(source, grid.cells())) return false;
    std::uint32_t firstInitial = model_.families[source.family].variables.first;
    const auto differs = [&](const Element* variable) { return values_.differsByPart(*variable); };
    if (source.member > 0 && std::ranges::any_of(family.variables, differs)) {
      firstInitial = static_cast<std::uint32_t>(model_.initials.size());
      for (const Element* variable : family.variables) addInitial(*variable, index);
    }
    const Part& part = model_.parts.emplace_back(Part{
        .objects = {0, static_cast<std::uint32_t>(grid.cells())},
        .member = source.member,
        .rows = grid.rows,
        .padding = grid.padding,
        .look = values_.lookOf(index),
        .firstInitial = firstInitial,
        .position = pair(source.position, index),
        .velocity = pair(source.velocity, index),
        .acceleration = pair(family.acceleration, index),
        .heading = initialOf(family.heading, index),
        .drag = initialOf(family.drag, index),
    });
    const Look& look = model_.looks[part.look];
    // A reset changes an animated mask in mid-move, which only a movable object's path can record.
    unsigned& needs = needs_[source.family];
    const bool changesPicture = look.framesPerPicture != 0 || (needs & need::mirrors) != 0;
    const Dress& dress = dresses_[source.family];
    const bool modesReshape =
        dress.modeLook != none &&
        (dress.isPixel || dress.modeShapesVary || mayDifferInShape(model_.looks[dress.modeLook], look));
    const bool changesShape = look.font || (changesPicture && (dress.isPixel || look.hull)) || modesReshape;
    if (std::ranges::any_of(part.velocity, mayBeNonZero)) needs |= need::velocity | need::restless;
    if (family.isTerrain()) return true;
    if (changesShape || values_.followsText(index, xAxis) || values_.followsText(index, yAxis)) {
      needs |= need::restless;
    }
    return true;
  }

  Dress dressOf(const Cast::Family& family) {
    const Element* type = childOf(family.collisions, "type");
    Dress dress{.isPixel = type != nullptr && type->text == "pixel"};
    for (const Cast::Mode& mode : family.modes) {
      if (mode.wardrobe == none) continue;
      const std::uint32_t look = values_.lookOfMode(mode.wardrobe);
      if (dress.modeLook == none) dress.modeLook = look;
      dress.modeShapesVary |= mayDifferInShape(model_.looks[look], model_.looks[dress.modeLook]);
      dress.animatesInModes |= model_.looks[look].framesPerPicture != 0;
    }
    return dress;
  }

  void numberObjects(bool movable) {
    for (std::uint32_t index = 0; index < model_.families.size(); ++index) {
      if (has(index, need::moves | need::restless | need::motor | need::launched | need::spawned) !=
          movable) {
        continue;
      }
      Family& family = model_.families[index];
      family.objects.first = static_cast<ObjectId>(model_.objects.size());
      for (std::uint32_t part = family.parts.first; part < family.parts.end; ++part) numberCells(index, part);
      family.objects.end = static_cast<ObjectId>(model_.objects.size());
      family.sleeps = movable && !has(index, need::restless | need::motor) && family.startsInPlay;
      family.mayCollide = family.startsColliding || has(index, need::launched);
      family.firstVariable = model_.variableCount;
      model_.variableCount += family.objects.size() * family.variables.size();
      listKept(family, cast_.families[index]);
    }
  }

  void listKept(const Family& family, const Cast::Family& source) {
    for (std::uint32_t own = 0; own < family.variables.size(); ++own) {
      if (!model_.initials[family.variables.first + own].isKept) continue;
      for (ObjectId id = family.objects.first; id < family.objects.end; ++id) {
        model_.kept.push_back(model_.variablesOf(id).first + own);
        const std::string name =
            fmt::format("{}.{}", nameOfObject(model_, id), attributeOf(*source.variables[own], "name"));
        if (cast_.findGlobal(name) == none) continue;
        compilation_.reporter.error(*source.variables[own],
                                    "this cannot be kept under the name {}, which a global has too",
                                    inQuotes(name));
      }
    }
  }

  void numberCells(std::uint32_t family, std::uint32_t index) {
    Part& part = model_.parts[index];
    const Look& look = model_.looks[part.look];
    const auto first = static_cast<ObjectId>(model_.objects.size());
    part.objects = {first, first + part.objects.size()};
    Object object{.family = family,
                  .part = index,
                  .round = look.round,
                  .pixel = dresses_[family].isPixel,
                  .lockstep = model_.families[family].lockstep,
                  .changesLook = cast_.families[family].standsIn() || dresses_[family].modeLook != none,
                  .tied = has(family, need::tied),
                  .holds = has(family, need::holds),
                  .isPlaced = cast_.parts[index].map != none && !cast_.families[family].isTerrain(),
                  .isTerrain = cast_.families[family].isTerrain()};
    for (std::uint32_t cell = 0; cell < part.objects.size(); ++cell) {
      if (has(family, need::motor)) {
        object.motor = static_cast<std::uint32_t>(model_.holdsOfMotor.size());
        model_.holdsOfMotor.emplace_back();
      }
      model_.objects.push_back(object);
    }
    if (look.framesPerPicture == 0 && !dresses_[family].animatesInModes) return;
    part.firstTick = model_.tickCount;
    model_.tickCount += part.objects.size();
    if (object.changesLook || look.playsOnce) return animatedApart_.push_back(part.objects);
    addReel(part, look.framesPerPicture * static_cast<std::uint32_t>(look.arts.size()));
  }

  void addReel(const Part& part, std::uint32_t period) {
    auto& reels = model_.reels;
    if (!reels.empty() && reels.back().objects.end == part.objects.first && reels.back().period == period) {
      reels.back().objects.end = part.objects.end;
    } else {
      reels.push_back({part.objects, part.firstTick, period});
    }
  }

  void wakeIfFew() {
    std::size_t sleepers = 0;
    for (const Family& family : model_.families) sleepers += family.sleeps ? family.objects.size() : 0;
    for (Family& family : model_.families) family.sleeps = family.sleeps && sleepers >= fewestSleepers;
  }

  void rankObjects() {
    std::vector<Range> motored;
    std::vector<Range> travellers;
    model_.byRank.reserve(model_.objects.size());
    for (std::uint32_t family = 0; family < model_.families.size(); ++family) {
      const Range objects = model_.families[family].objects;
      if (has(family, need::motor)) motored.push_back(objects);
      if (has(family, need::motor | need::velocity)) travellers.push_back(objects);
      for (ObjectId id = objects.first; id < objects.end; ++id) {
        const bool standsIn = cast_.families[family].standsIn();
        model_.objects[id].rank = standsIn ? id : static_cast<std::uint32_t>(model_.byRank.size());
        if (!standsIn) model_.byRank.push_back(id);
      }
    }
    model_.firstStandIn = static_cast<ObjectId>(model_.byRank.size());
    model_.travellers = IdSet(std::move(travellers));
    model_.motored = IdSet(std::move(motored));
    model_.animatedApart = IdSet(std::move(animatedApart_));
  }

  void checkCellNames() {
    const auto check = [&](const Element& element) {
      const std::string_view name = attributeOf(element, "name");
      const auto cell = cast_.findCell(name);
      if (!cell || objectsOf(model_, *cell).empty()) return;
      compilation_.reporter.error(element, "the name {} is taken by a cell of the grid on line {}",
                                  inQuotes(name),
                                  compilation_.reporter.lineOf(*cast_.parts[cell->parts.first].element));
    };
    for (const Cast::Family& family : cast_.families) check(*family.element);
    for (const Cast::Part& part : cast_.parts) check(*part.element);
  }

  Compilation& compilation_;
  ArtStore& store_;
  const Cast& cast_;
  StartValues& values_;
  Model& model_;
  std::vector<unsigned> needs_;
  std::vector<Dress> dresses_;  ///< By family.
  std::vector<Range> animatedApart_;
  std::uint64_t objects_ = 0;
  std::uint64_t variables_ = 0;
  std::uint64_t conductTags_ = 0;
  std::uint64_t familyTags_ = 0;
};

}  // namespace

bool expandObjects(Compilation& compilation, ArtStore& store) {
  return Expander(compilation, store).expand();
}

}  // namespace xge
