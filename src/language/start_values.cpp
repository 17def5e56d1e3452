#include "language/start_values.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "language/addresses.hpp"

namespace xge {
namespace {

constexpr std::size_t longestCycleListed = 12;

/// Most values are plain numbers, which need no node. A drag has its range to be checked.
std::optional<double> plainNumber(const Element& element) {
  if (element.name == "drag" || element.text.size() > limits::expressionBytes) return std::nullopt;
  return element.text.empty() ? std::nullopt : parseReal(element.text);
}

/// Whether it has a value before the game has begun.
bool isKnownAtStart(const Reference& reference) {
  using enum Reference::Kind;
  if (reference.kind == pointer || reference.kind == question || reference.isObject()) return false;
  if (reference.reads(Source::seatPointer) || reference.reads(Source::seatCamera) ||
      reference.reads(Source::speed) || reference.reads(Source::course)) {
    return false;
  }
  return reference.kind < object || !reference.owner.isLinked();
}

/// A live text is measured again in the world, so it may read anything.
bool waitsForPlay(const Element& element, const Value& value) {
  bool waits = false;
  value.forEachReference([&](const Reference& reference) {
    const bool isFormula =
        reference.kind == Reference::Kind::formula || reference.kind == Reference::Kind::globalFormula;
    waits = waits || !isKnownAtStart(reference) || (element.name == "number" && isFormula);
  });
  return waits;
}

bool isConstant(const Value& value) {
  return !value.high && std::ranges::all_of(value.low.references, [](const Reference& reference) {
    return reference.kind == Reference::Kind::constant;
  });
}

/// By the name that an expression would read it under, if it has one.
std::string describeValue(const Cast& cast, const Element& value, std::uint32_t part,
                          const Reporter& reporter) {
  if (value.name == "variable" || value.name == "formula") {
    const std::string_view name = attributeOf(value, "name");
    return inQuotes(part == none ? std::string(name) : fmt::format("{}.{}", cast.familyOf(part).name, name));
  }
  const Axis axis = value.name == "x" ? xAxis : yAxis;
  const bool isVelocity = part != none && cast.parts[part].velocity[axis] == &value;
  if (isVelocity || (part != none && cast.parts[part].position[axis] == &value)) {
    return inQuotes(fmt::format("{}.{}{}", cast.nameOfPart(part), isVelocity ? "v" : "", value.name));
  }
  return fmt::format("the <{}> on line {}", value.name, reporter.lineOf(value));
}

}  // namespace

StartValues::StartValues(const Cast& cast, std::uint64_t seed, ArtStore& store, std::vector<Look>& looks,
                         Reporter& reporter)
    : cast_(cast),
      seed_(seed),
      store_(store),
      looks_(looks),
      reporter_(reporter),
      wardrobes_(cast.wardrobes.size()),
      lookOfPart_(cast.parts.size(), 0),
      lookOfWardrobe_(cast.wardrobes.size(), 0),
      gridsAreCompared_(cast.wardrobes.size()) {
  looks_.reserve(cast.wardrobes.size() + 1);
  looks_.emplace_back();
  values_.reserve(cast.families.size());
}

StartValues::Node StartValues::nodeFor(const Element* element, std::uint32_t part) {
  if (element == nullptr) return {};
  if (const auto number = plainNumber(*element)) return {.initial = {*number}};
  const Node& node = nodeOf({element, part});
  if (node.progress == Node::Progress::unseen) settle({element, part});
  return node.progress == Node::Progress::done ? node : Node{};
}

const Value* StartValues::valueOf(const Element& element) const {
  const auto found = values_.find(&element);
  return found == values_.end() ? nullptr : found->second->value.get();
}

bool StartValues::differsByPart(const Element& element) const {
  const auto found = values_.find(&element);
  return found != values_.end() && found->second->isPersonal;
}

std::uint32_t StartValues::lookOfMode(std::uint32_t wardrobe) {
  settle({.wardrobe = wardrobe});
  return lookOfWardrobe_[wardrobe];
}

std::uint32_t StartValues::lookOf(std::uint32_t part) {
  settle({.wardrobe = cast_.parts[part].wardrobe});
  return lookOfPart_[part];
}

GridShape StartValues::gridOf(std::uint32_t part) {
  const std::uint32_t index = cast_.parts[part].wardrobe;
  const Cast::Wardrobe& wardrobe = cast_.wardrobes[index];
  const auto shapeOf = [&](const Element* grid) {
    for (const Element* value : valuesOfGrid(grid)) settle({value, part, none, true});
    return makeGrid(grid, numbersFor(part), reporter_);
  };
  const std::size_t readBefore = ownValuesRead_;
  const auto shape = shapeOf(wardrobe.grid);
  if (gridsAreCompared_[index]) return shape.value_or(GridShape{});
  for (const Element* sprite : std::span(wardrobe.sprites).subspan(wardrobe.sprites.empty() ? 0 : 1)) {
    const auto other = shapeOf(sprite->child("grid"));
    if (!shape || !other || *other == *shape) continue;
    reporter_.error(*sprite, "the pictures of an animation must all have the same <grid>, or none");
  }
  gridsAreCompared_[index] = ownValuesRead_ == readBefore;
  return shape.value_or(GridShape{});
}

bool StartValues::followsText(std::uint32_t part, Axis axis) {
  if (!hasLiveText_) return false;
  const bool cellsFollow =
      settledLook(part) != nullptr && settledLook(part)->font && gridElementOf(part) != nullptr;
  return cellsFollow || settled(cast_.parts[part].position[axis], part).value_or(Node{}).followsText;
}

StartValues::Entry& StartValues::entryOf(Key key) {
  auto [place, isNew] = values_.try_emplace(key.value);
  if (!isNew) return *place->second;
  Entry& entry = entries_.emplace_back();
  place.value() = &entry;
  entry.firstPart = key.part;
  const Scope scope{.self = key.part == none ? none : cast_.parts[key.part].family,
                    .drawsEach = key.value->name == "formula"};
  std::optional<Value> value = readValue(cast_, scope, *key.value, reporter_);
  if (!value) return entry;
  entry.value = std::make_unique<Value>(std::move(*value));
  entry.value->forEachReference(
      [&](const Reference& reference) { entry.isPersonal |= reference.owner.who == Who::self; });
  return entry;
}

StartValues::Node& StartValues::nodeOf(Key key) {
  if (key.value == nullptr) return wardrobes_[key.wardrobe];
  Entry& entry = entryOf(key);
  if (!entry.isPersonal || key.part == entry.firstPart) return entry.first;
  if (!entry.ofOtherParts) entry.ofOtherParts = std::make_unique<std::unordered_map<std::uint32_t, Node>>();
  return (*entry.ofOtherParts)[key.part];
}

std::optional<StartValues::Node> StartValues::settled(const Element* element, std::uint32_t part) {
  if (element == nullptr) return std::nullopt;
  if (const auto number = plainNumber(*element)) return Node{.initial = {*number}};
  const Node& node = nodeOf({element, part});
  return node.progress == Node::Progress::done ? std::optional(node) : std::nullopt;
}

/// Depth first with a stack of its own, since a chain of values can be as long as the game.
void StartValues::settle(Key key) {
  const auto isPlain = [](Key each) {
    return each.value != nullptr ? plainNumber(*each.value).has_value() : each.wardrobe == none;
  };
  if (isPlain(key) || nodeOf(key).progress != Node::Progress::unseen) return;
  std::vector<Visit> stack;
  stack.push_back(open(key));
  while (!stack.empty()) {
    Visit& visit = stack.back();
    if (visit.next == visit.needs.size()) {
      const Value* value = visit.key.value == nullptr ? nullptr : valueOf(*visit.key.value);
      const bool worked = visit.key.value == nullptr ? workOutLooks(visit.key.wardrobe)
                                                     : value != nullptr && workOutValue(visit.key, *value);
      Node& node = nodeOf(visit.key);
      node.progress = worked ? Node::Progress::done : Node::Progress::failed;
      node.order = ++settledCount_;
      if (worked && value != nullptr && isConstant(*value)) entryOf(visit.key).value.reset();
      stack.pop_back();
      continue;
    }
    const Key need = visit.needs[visit.next++];
    if (isPlain(need)) continue;
    Node& node = nodeOf(need);
    if (node.progress == Node::Progress::open) {
      reportCycle(std::span(stack).subspan(node.order));
      node.progress = Node::Progress::failed;
    } else if (node.progress == Node::Progress::unseen) {
      // While a node is open, its order is its place on the stack.
      node.order = static_cast<std::uint32_t>(stack.size());
      stack.push_back(open(need));
    }
  }
}

StartValues::Visit StartValues::open(Key key) {
  nodeOf(key).progress = Node::Progress::open;
  Visit visit{key};
  if (key.value != nullptr) {
    const Value* value = valueOf(*key.value);
    if (value == nullptr || operations_ > limits::startingOperations || waitsForPlay(*key.value, *value)) {
      return visit;
    }
    value->forEachReference([&](const Reference& reference) { addNeeds(reference, key, visit.needs); });
    return visit;
  }
  const Cast::Wardrobe& wardrobe = cast_.wardrobes[key.wardrobe];
  for (const Element* value : valuesOfLook(wardrobe)) {
    if (value == nullptr || plainNumber(*value)) continue;
    for (const std::uint32_t part : wardrobe.parts) {
      visit.needs.push_back({value, wardrobe.isOfMode ? none : part, none, true});
      if (!entryOf(visit.needs.back()).isPersonal) break;
    }
  }
  return visit;
}

void StartValues::reportCycle(std::span<const Visit> cycle) {
  const auto nameOf = [&](const Visit& visit) {
    if (visit.key.value == nullptr) {
      return "the size of " + inQuotes(cast_.nameOfPart(cast_.wardrobes[visit.key.wardrobe].parts.front()));
    }
    return describeValue(cast_, *visit.key.value, visit.key.part, reporter_);
  };
  std::string list;
  for (const Visit& visit : cycle.first(std::min(cycle.size(), longestCycleListed))) {
    list += nameOf(visit) + (list.empty() ? " needs " : ", which needs ");
  }
  if (cycle.size() > longestCycleListed) {
    list += fmt::format("{} more, the last of which needs ", cycle.size() - longestCycleListed);
  }
  const Element* first = cycle.front().key.value != nullptr ? cycle.front().key.value : cycle[1].key.value;
  if (std::exchange(values_.at(first)->isReportedInCycle, true)) return;
  reporter_.error(*first, "these starting values go round in a cycle: {}{}", list, nameOf(cycle.front()));
}

const Look* StartValues::settledLook(std::uint32_t part) const {
  return wardrobes_[cast_.parts[part].wardrobe].progress == Node::Progress::done ? &looks_[lookOfPart_[part]]
                                                                                 : nullptr;
}

bool StartValues::checkStep(const Element& element, const DrawStep& step, const Draw& draw) {
  if (step.allows(draw)) return true;
  const double wrong = std::isfinite(draw.low) && (draw.low >= 0 || !step.isDrag) ? draw.high : draw.low;
  if (std::isfinite(wrong)) {
    reporter_.error(element, "<drag> must be at least 0 and below 1, not {}", wrong);
  } else {
    reporter_.error(
        element,
        "this starting value comes out {}; look for a division by zero or the root of a negative number",
        std::isnan(wrong) ? "undefined" : "infinite");
  }
  return false;
}

bool StartValues::spend(const Element& element, const Value& value, std::uint64_t times) {
  if (operations_ > limits::startingOperations) return false;
  operations_ += times * (value.low.code.size() + (value.high ? value.high->code.size() : 0));
  if (operations_ <= limits::startingOperations) return true;
  reporter_.error(
      element,
      "with this, the starting values of all members and cells take more than the limit of {} operations",
      limits::startingOperations);
  return false;
}

bool StartValues::workOutValue(Key key, const Value& value) {
  const Element& element = *key.value;
  if (!spend(element, value, 1)) return false;
  const bool isLiveText = element.name == "number" && !value.high;
  if (value.drawsEach && key.isInShape) {
    reporter_.error(element, R"(a sprite is drawn once, so nothing in it can have draw="each")");
    return false;
  }
  if (waitsForPlay(element, value)) {
    if (!isLiveText) {
      reporter_.error(
          element,
          "{} cannot read the pointer, the camera, a speed or a course, follow a link or ask a question: the "
          "game has not begun",
          element.name == "formula" ? "a starting value needs this formula, so it"
          : value.high              ? "this is drawn as the game starts, so it"
                                    : "a starting value");
    }
    return nodeOf(key).live = isLiveText;
  }
  Node node = nodeOf(key);
  node.isFresh = value.drawsEach;
  bool readable = true;
  const auto emitRead = [&](const Reference& reference, Code& code) {
    const std::size_t length = code.size();
    if (!tryEmit(reference, key, code)) {
      readable = false;
      code.resize(length + 1);
    }
    node.isFresh = node.isFresh || readsFresh(reference, element, key.part);
    if (!readable || value.high) return;
    node.live |= !reference.reads(Source::index);
    const std::uint32_t owner = ownerOf(reference, key.part);
    node.followsText |= (reference.reads(Source::size) && settledLook(owner)->font) ||
                        (reference.reads(Source::position) && followsText(owner, reference.axis));
  };
  DrawStep step{bindNames(value.low, emitRead), value.high ? bindNames(*value.high, emitRead) : Code{},
                value.key, element.name == "drag"};
  if (!readable) return false;
  const auto isOfCell = [](const Instruction& each) {
    return each.source == Source::cell || each.source == Source::drawnCell;
  };
  if (std::ranges::any_of(step.low, isOfCell) || std::ranges::any_of(step.high, isOfCell)) {
    const std::uint64_t cells =
        makeGrid(gridElementOf(key.part), numbersFor(key.part), reporter_).value_or(GridShape{}).cells();
    // Counted here as well, before the memory is taken.
    cellValues_ += cells;
    if (cells > limits::objects) return false;
    if (cellValues_ > limits::variables) {
      reporter_.error(element, "with this, cells have more values of their own than the limit of {}",
                      limits::variables);
      return false;
    }
    if (!spend(element, value, cells)) return false;
    step.member = cast_.parts[key.part].member;
    step.cells = static_cast<std::uint32_t>(cells);
  }
  Draw draw = step.work(seed_, draws);
  if (isLiveText && node.live && !step.allows(draw)) {
    // It is worked out again in play, and reported then.
    step = {{constantOf(0)}};
    draw = {};
  }
  if (!checkStep(element, step, draw)) return false;
  node.initial = {draw.low};
  if (value.high || std::ranges::any_of(step.low, isRead, &Instruction::op)) {
    usesSeed = usesSeed || value.high;
    node.initial = {0, static_cast<std::uint32_t>(draws.size())};
    draws.push_back(std::move(draw));
    plan.push_back(std::move(step));
  }
  nodeOf(key) = node;
  return true;
}

Numbers StartValues::numbersFor(std::uint32_t part) {
  return [this, part](const Element* element) -> std::optional<Number> {
    const auto node = settled(element, part);
    if (!node) return std::nullopt;
    if (node->initial.draw != none || differsByPart(*element)) ++ownValuesRead_;
    if (node->initial.draw == none) return Number{node->initial.constant, node->initial.constant, node->live};
    seedShapesModel = true;
    const Draw& draw = draws[node->initial.draw];
    return Number{draw.at(seed_, part == none ? 0 : cast_.parts[part].member, 0), draw.low, node->live};
  };
}

bool StartValues::workOutLooks(std::uint32_t index) {
  const Cast::Wardrobe& wardrobe = cast_.wardrobes[index];
  bool eachHasItsOwn = true;
  for (const std::uint32_t part : wardrobe.parts) {
    if (eachHasItsOwn) {
      const std::size_t readBefore = ownValuesRead_;
      auto look = makeLook(cast_, wardrobe, numbersFor(wardrobe.isOfMode ? none : part), store_, reporter_);
      if (!look) return false;
      hasLiveText_ |= look->font != nullptr;
      looks_.push_back(std::move(*look));
      eachHasItsOwn = ownValuesRead_ != readBefore;
    }
    (wardrobe.isOfMode ? lookOfWardrobe_[index] : lookOfPart_[part]) =
        static_cast<std::uint32_t>(looks_.size() - 1);
  }
  return true;
}

}  // namespace xge
