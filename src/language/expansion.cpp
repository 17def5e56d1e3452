#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/compilation.hpp"
#include "language/structure_check.hpp"

namespace xge {
namespace {

// A block is worth culling by itself only if it is large enough, and there are not too many.
constexpr std::uint32_t smallestBlock = 8;
constexpr std::size_t mostBlocks = 32;
// Fewer are quicker to look at on every frame than to file apart.
constexpr std::size_t fewestSleepers = 24;

/// What the file could ever do to a family.
struct Needs {
  bool moves = false;  ///< By its own commands.
  bool hasVelocity = false;
  bool restless = false;  ///< It changes with no command.
  bool motor = false;
  bool broughtIn = false;
};

bool isOneOf(std::string_view tag, std::initializer_list<std::string_view> tags) {
  return std::ranges::find(tags, tag) != tags.end();
}

bool mayBeNonZero(const Initial& initial) { return initial.draw != none || initial.constant != 0; }

class Expander {
public:
  explicit Expander(Compilation& compilation)
      : compilation_(compilation),
        cast_(compilation.cast),
        values_(compilation.values),
        model_(compilation.model),
        needs_(cast_.families.size()) {}

  bool expand() {
    for (const Cast::Global& global : cast_.globals) {
      for (const Element* declaration : global.declarations) values_.initial(declaration);
      model_.initials.push_back(values_.initial(global.declarations.back()));
    }
    model_.variableCount = model_.globalCount = static_cast<std::uint32_t>(cast_.globals.size());
    variables_ = model_.globalCount;
    model_.parts.reserve(cast_.parts.size());
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      if (!addFamily(family)) return false;
    }
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) noteCommands(family);

    model_.objects.reserve(objects_);
    numberObjects(true);
    model_.movableCount = static_cast<std::uint32_t>(model_.objects.size());
    numberObjects(false);
    wakeIfFew();
    rankObjects();
    checkCellNames();
    return true;
  }

private:
  Initial coordinate(const Element* element) {
    const Initial initial = values_.initial(element);
    const Draw range =
        initial.draw == none ? Draw{initial.constant, initial.constant} : values_.draws[initial.draw];
    if (std::max(-range.low, range.high) > limits::coordinate) {
      compilation_.reporter.warning(
          *element, "this is past the limit of {:.0f} either way, and is held there", limits::coordinate);
    }
    return initial;
  }

  std::array<Initial, 2> pair(const std::array<const Element*, 2>& elements) {
    return {coordinate(elements[xAxis]), coordinate(elements[yAxis])};
  }

  bool addFamily(std::uint32_t index) {
    const Cast::Family& source = cast_.families[index];
    const auto firstInitial = static_cast<std::uint32_t>(model_.initials.size());
    for (const Element* variable : source.variables) model_.initials.push_back(values_.initial(variable));
    model_.families.push_back({
        .parts = source.parts,
        .classId = source.classId,
        .variables = {firstInitial, static_cast<std::uint32_t>(model_.initials.size())},
        .startsInPlay = source.startsInPlay,
        .startsColliding = isTrue(childOf(source.collisions, "enabled")),
        .lockstep = isTrue(childOf(source.collisions, "lockstep")),
        .hasHeading = source.heading != nullptr,
        .site = compilation_.siteOf(*source.element),
    });
    needs_[index].motor =
        source.heading != nullptr || source.drag != nullptr || source.acceleration[xAxis] != nullptr;
    for (std::uint32_t part = source.parts.first; part < source.parts.end; ++part) {
      if (!addPart(part)) return false;
    }
    return true;
  }

  bool addPart(std::uint32_t index) {
    const Cast::Part& source = cast_.parts[index];
    const Cast::Family& family = cast_.families[source.family];
    const GridShape grid = values_.gridOf(index);
    objects_ += grid.cells();
    variables_ += std::min<std::uint64_t>(grid.cells(), limits::objects) * family.variables.size();
    if (objects_ > limits::objects || variables_ > limits::variables) {
      const bool tooManyObjects = objects_ > limits::objects;
      compilation_.reporter.error(*source.element, "with this, the game has {} {}, past the limit of {}",
                                  tooManyObjects ? objects_ : variables_,
                                  tooManyObjects ? "objects" : "variables",
                                  tooManyObjects ? limits::objects : limits::variables);
      return false;
    }
    const Part& part = model_.parts.emplace_back(Part{
        .objects = {0, static_cast<std::uint32_t>(grid.cells())},
        .member = source.member,
        .rows = grid.rows,
        .padding = grid.padding,
        .look = values_.lookOf(index),
        .position = pair(source.position),
        .velocity = pair(source.velocity),
        .acceleration = pair(family.acceleration),
        .heading = values_.initial(family.heading),
        .drag = values_.initial(family.drag),
    });
    const Look& look = model_.looks[part.look];
    // A reset changes an animated mask in mid-move, which only a movable object's path can record.
    const bool changesShape = look.font || (look.framesPerPicture != 0 && isPixel(family));
    needs_[source.family].hasVelocity |= std::ranges::any_of(part.velocity, mayBeNonZero);
    needs_[source.family].restless |= needs_[source.family].hasVelocity || changesShape ||
                                      values_.followsText(index, xAxis) || values_.followsText(index, yAxis);
    return true;
  }

  static bool isPixel(const Cast::Family& family) {
    const Element* type = childOf(family.collisions, "type");
    return type != nullptr && type->text == "pixel";
  }

  void noteCommands(std::uint32_t family) {
    for (const Element* lists : {cast_.families[family].collisions, cast_.families[family].actions}) {
      for (const Element& list : childrenOf(lists)) {
        for (const Element& command : list.children) {
          const bool isHeldMove = command.name == "move" && list.name == "action";
          needs_[family].motor |=
              isHeldMove || isOneOf(command.name, {"hop", "carry", "accelerate", "turn", "thrust"});
          needs_[family].moves |= isOneOf(command.name, {"move", "stick"});
          if (!isOneOf(command.name, {"fire", "release"})) continue;
          if (const auto pool = cast_.findObjects(attributeOf(command, "object"))) {
            needs_[cast_.parts[pool->parts.first].family].broughtIn = true;
          }
        }
      }
    }
  }

  void numberObjects(bool movable) {
    for (std::uint32_t index = 0; index < model_.families.size(); ++index) {
      const Needs& needs = needs_[index];
      if ((needs.moves || needs.restless || needs.motor || needs.broughtIn) != movable) continue;
      Family& family = model_.families[index];
      family.objects.first = static_cast<ObjectId>(model_.objects.size());
      for (std::uint32_t part = family.parts.first; part < family.parts.end; ++part) numberCells(index, part);
      family.objects.end = static_cast<ObjectId>(model_.objects.size());
      const bool isBlock = movable && family.lockstep && family.objects.size() >= smallestBlock;
      if (isBlock && model_.blocks.size() < mostBlocks) {
        family.block = static_cast<std::uint32_t>(model_.blocks.size());
        model_.blocks.emplace_back(std::vector{family.objects});
      }
      family.sleeps = movable && !needs.restless && !needs.motor && family.startsInPlay;
      family.mayCollide = family.startsColliding || needs.broughtIn;
      family.firstVariable = model_.variableCount;
      model_.variableCount += family.objects.size() * family.variables.size();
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
                  .pixel = isPixel(cast_.families[family]),
                  .lockstep = model_.families[family].lockstep};
    for (std::uint32_t cell = 0; cell < part.objects.size(); ++cell) {
      if (needs_[family].motor) {
        object.motor = static_cast<std::uint32_t>(model_.holdsOfMotor.size());
        model_.holdsOfMotor.emplace_back();
      }
      model_.objects.push_back(object);
    }
    if (look.framesPerPicture != 0) {
      addReel(part, look.framesPerPicture * static_cast<std::uint32_t>(look.arts.size()));
    }
  }

  void addReel(Part& part, std::uint32_t period) {
    part.firstTick = model_.tickCount;
    model_.tickCount += part.objects.size();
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
      if (needs_[family].motor) motored.push_back(objects);
      if (needs_[family].motor || needs_[family].hasVelocity) travellers.push_back(objects);
      for (ObjectId id = objects.first; id < objects.end; ++id) {
        model_.objects[id].rank = static_cast<std::uint32_t>(model_.byRank.size());
        model_.byRank.push_back(id);
      }
    }
    model_.travellers = IdSet(std::move(travellers));
    model_.motored = IdSet(std::move(motored));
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
  const Cast& cast_;
  StartValues& values_;
  Model& model_;
  std::vector<Needs> needs_;
  std::uint64_t objects_ = 0;
  std::uint64_t variables_ = 0;
};

}  // namespace

bool expandObjects(Compilation& compilation) { return Expander(compilation).expand(); }

}  // namespace xge
