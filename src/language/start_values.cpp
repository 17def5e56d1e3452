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
  return parseReal(element.text);
}

bool readsProperty(const Reference& reference, Source property) {
  return reference.kind == Reference::Kind::property && reference.property == property;
}

/// By the name that an expression would read it under, if it has one.
std::string describeValue(const Cast& cast, const Element& value, const Reporter& reporter) {
  const auto after = std::ranges::upper_bound(
      cast.families, value.offset, {}, [](const Cast::Family& family) { return family.element->offset; });
  if (value.name == "variable") {
    const std::string_view name = attributeOf(value, "name");
    return inQuotes(after == cast.families.begin() ? std::string(name)
                                                   : fmt::format("{}.{}", after[-1].name, name));
  }
  const Range parts = after == cast.families.begin() ? Range{} : after[-1].parts;
  const Axis axis = value.name == "x" ? xAxis : yAxis;
  for (std::uint32_t part = parts.first; part < parts.end; ++part) {
    const bool isVelocity = cast.parts[part].velocity[axis] == &value;
    if (isVelocity || cast.parts[part].position[axis] == &value) {
      return inQuotes(fmt::format("{}.{}{}", cast.nameOfPart(part), isVelocity ? "v" : "", value.name));
    }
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
      lookOfPart_(cast.parts.size(), 0) {
  looks_.reserve(cast.wardrobes.size() + 1);
  looks_.emplace_back();
  values_.reserve(cast.parts.size());
}

Initial StartValues::initial(const Element* element) {
  if (element != nullptr) settle({element});
  return settled(element).value_or(Node{}).initial;
}

std::uint32_t StartValues::lookOf(std::uint32_t part) {
  settle({.wardrobe = cast_.parts[part].wardrobe});
  return lookOfPart_[part];
}

GridShape StartValues::gridOf(std::uint32_t part) {
  const Cast::Wardrobe& wardrobe = cast_.wardrobes[cast_.parts[part].wardrobe];
  const auto shapeOf = [&](const Element* grid) {
    for (const Element* value : valuesOfGrid(grid)) initial(value);
    return makeGrid(grid, numbersFor(part), reporter_);
  };
  const auto shape = shapeOf(wardrobe.grid);
  for (const Element* sprite : std::span(wardrobe.sprites).subspan(wardrobe.sprites.empty() ? 0 : 1)) {
    const auto other = shapeOf(sprite->child("grid"));
    if (!shape || !other || *other == *shape) continue;
    reporter_.error(*sprite, "the pictures of an animation must all have the same <grid>, or none");
  }
  return shape.value_or(GridShape{});
}

bool StartValues::followsText(std::uint32_t part, Axis axis) {
  return cellsFollowText(part) || settled(cast_.parts[part].position[axis]).value_or(Node{}).followsText;
}

std::uint32_t StartValues::orderOf(std::uint32_t part, Axis axis) {
  return settled(cast_.parts[part].position[axis]).value_or(Node{}).order;
}

void StartValues::emit(const Reference& reference, const Element& reader, Code& code) {
  if (!tryEmit(reference, reader, code)) code.push_back(constantOf(0));
}

std::optional<StartValues::Node> StartValues::settled(const Element* element) {
  if (element == nullptr) return std::nullopt;
  if (const auto number = plainNumber(*element)) return Node{.initial = {*number}};
  const Node& node = values_[element];
  return node.progress == Node::Progress::done ? std::optional(node) : std::nullopt;
}

/// Depth first with a stack of its own, since a chain of values can be as long as the game.
void StartValues::settle(Key key) {
  const auto isPlain = [](Key each) {
    return each.value != nullptr ? plainNumber(*each.value).has_value() : each.wardrobe == none;
  };
  if (isPlain(key) || nodeOf(key).progress != Node::Progress::fresh) return;
  std::vector<Visit> stack;
  stack.push_back(open(key));
  while (!stack.empty()) {
    Visit& visit = stack.back();
    if (visit.next == visit.needs.size()) {
      const bool worked = visit.key.value == nullptr
                              ? workOutLooks(visit.key.wardrobe)
                              : visit.value && workOutValue(*visit.key.value, *visit.value);
      nodeOf(visit.key).progress = worked ? Node::Progress::done : Node::Progress::failed;
      nodeOf(visit.key).order = ++settledCount_;
      stack.pop_back();
      continue;
    }
    const Key need = visit.needs[visit.next++];
    if (isPlain(need)) continue;
    Node& node = nodeOf(need);
    if (node.progress == Node::Progress::open) {
      reportCycle(std::span(stack).subspan(node.order));
      node.progress = Node::Progress::failed;
    } else if (node.progress == Node::Progress::fresh) {
      // While a node is open, its order is its place on the stack.
      node.order = static_cast<std::uint32_t>(stack.size());
      stack.push_back(open(need));
    }
  }
}

StartValues::Visit StartValues::open(Key key) {
  nodeOf(key).progress = Node::Progress::open;
  Visit visit{key};
  if (key.value == nullptr) {
    for (const Element* value : valuesOfLook(cast_.wardrobes[key.wardrobe])) visit.needs.push_back({value});
    return visit;
  }
  visit.value = readValue(cast_, *key.value, reporter_);
  if (!visit.value) return visit;
  for (const Reference& reference : visit.value->low.references) addNeeds(reference, *key.value, visit.needs);
  if (!visit.value->high) return visit;
  for (const Reference& reference : visit.value->high->references) {
    addNeeds(reference, *key.value, visit.needs);
  }
  return visit;
}

const Element* StartValues::elementOf(const Reference& reference, const Element& reader) const {
  if (reference.kind == Reference::Kind::global) {
    // A global that is declared again may build on what it was.
    const auto& declarations = cast_.globals[reference.index].declarations;
    const auto after = std::ranges::lower_bound(declarations, reader.offset, {}, &Element::offset);
    return after == declarations.begin() ? declarations.back() : after[-1];
  }
  const Cast::Part& part = cast_.parts[reference.owner.parts.first];
  const Cast::Family& family = cast_.families[part.family];
  if (reference.kind == Reference::Kind::variable) return family.variables[reference.index];
  switch (reference.property) {
    case Source::position: return part.position[reference.axis];
    case Source::velocity: return part.velocity[reference.axis];
    case Source::acceleration: return family.acceleration[reference.axis];
    case Source::heading: return family.heading;
    default: return nullptr;
  }
}

void StartValues::addNeeds(const Reference& reference, const Element& reader, std::vector<Key>& needs) const {
  if (reference.kind == Reference::Kind::constant) return;
  needs.push_back({elementOf(reference, reader)});
  if (reference.kind == Reference::Kind::global) return;
  const std::uint32_t wardrobe = cast_.parts[reference.owner.parts.first].wardrobe;
  const bool namesCell = reference.owner.column != 0;
  if (readsProperty(reference, Source::size) || (namesCell && readsProperty(reference, Source::position))) {
    needs.push_back({.wardrobe = wardrobe});
  }
  if (!namesCell) return;
  for (const Element* value : valuesOfGrid(cast_.wardrobes[wardrobe].grid)) needs.push_back({value});
}

void StartValues::reportCycle(std::span<const Visit> cycle) {
  const auto nameOf = [&](const Visit& visit) {
    if (visit.key.value == nullptr) {
      return "the size of " + inQuotes(cast_.nameOfPart(cast_.wardrobes[visit.key.wardrobe].parts.front()));
    }
    return describeValue(cast_, *visit.key.value, reporter_);
  };
  std::string list;
  for (const Visit& visit : cycle.first(std::min(cycle.size(), longestCycleListed))) {
    list += nameOf(visit) + (list.empty() ? " needs " : ", which needs ");
  }
  if (cycle.size() > longestCycleListed) {
    list += fmt::format("{} more, the last of which needs ", cycle.size() - longestCycleListed);
  }
  const Element* first = cycle.front().key.value != nullptr ? cycle.front().key.value : cycle[1].key.value;
  reporter_.error(*first, "these starting values go round in a cycle: {}{}", list, nameOf(cycle.front()));
}

const Look* StartValues::settledLook(std::uint32_t part) const {
  return wardrobes_[cast_.parts[part].wardrobe].progress == Node::Progress::done ? &looks_[lookOfPart_[part]]
                                                                                 : nullptr;
}

bool StartValues::cellsFollowText(std::uint32_t part) const {
  const Look* look = settledLook(part);
  return look != nullptr && look->font && cast_.wardrobes[cast_.parts[part].wardrobe].grid != nullptr;
}

bool StartValues::tryEmit(const Reference& reference, const Element& reader, Code& code) {
  const bool owned = reference.kind != Reference::Kind::global;
  const std::uint32_t part = reference.owner.parts.first;
  std::uint32_t cell = 0;
  double offset = 0;
  if (owned && reference.owner.column != 0) {
    const auto grid = makeGrid(cast_.wardrobes[cast_.parts[part].wardrobe].grid, numbersFor(part), reporter_);
    if (!grid) return false;
    cell = grid->firstCellOf(reference.owner);
    if (cell == none) {
      reporter_.error(reader, "{}", describeMissingCell(cast_, reference.owner, *grid));
      return false;
    }
    if (readsProperty(reference, Source::position)) {
      if (settledLook(part) == nullptr) return false;
      offset = Part{.rows = grid->rows, .padding = grid->padding}.cellOffset(cell, reference.axis,
                                                                             settledLook(part)->size);
    }
  }
  if (readsProperty(reference, Source::size)) {
    if (settledLook(part) != nullptr) code.push_back(constantOf(settledLook(part)->size[reference.axis]));
    return settledLook(part) != nullptr;
  }
  const Element* element = elementOf(reference, reader);
  if (element == nullptr) {
    code.push_back(
        constantOf(readsProperty(reference, Source::alive) && cast_.familyOf(part).startsInPlay ? 1 : 0));
    return !readsProperty(reference, Source::position);
  }
  const auto node = settled(element);
  if (!node) return false;
  code.push_back(node->initial.draw == none ? constantOf(node->initial.constant)
                                            : Instruction{.op = Op::read,
                                                          .source = Source::drawn,
                                                          .index = node->initial.draw,
                                                          .member = owned ? cast_.parts[part].member : 0,
                                                          .cell = cell});
  if (offset != 0) code.insert(code.end(), {constantOf(offset), {Op::add}});
  if (readsProperty(reference, Source::heading)) {
    code.insert(
        code.end(),
        {constantOf(360), {Op::remainder}, constantOf(360), {Op::add}, constantOf(360), {Op::remainder}});
  }
  return true;
}

bool StartValues::workOutValue(const Element& element, const Value& value) {
  Node node = values_[&element];
  bool readable = true;
  const auto emitRead = [&](const Reference& reference, Code& code) {
    const std::size_t length = code.size();
    if (!tryEmit(reference, element, code)) {
      readable = false;
      code.resize(length + 1);
    }
    if (!readable || value.high) return;
    node.live = true;
    const std::uint32_t part = reference.owner.parts.first;
    node.followsText |= (readsProperty(reference, Source::size) && settledLook(part)->font) ||
                        (readsProperty(reference, Source::position) && followsText(part, reference.axis));
  };
  DrawStep step{bindNames(value.low, emitRead), value.high ? bindNames(*value.high, emitRead) : Code{},
                value.key, element.name == "drag"};
  if (!readable) return false;
  Draw draw = step.work(seed_, draws);
  if (!step.allows(draw)) {
    const double wrong = std::isfinite(draw.low) && (draw.low >= 0 || !step.isDrag) ? draw.high : draw.low;
    if (element.name == "number" && node.live) {
      // It is worked out again in play, and reported then.
      step = {{constantOf(0)}};
      draw = {};
    } else if (std::isfinite(wrong)) {
      reporter_.error(element, "<drag> must be at least 0 and below 1, not {}", wrong);
      return false;
    } else {
      reporter_.error(
          element,
          "this starting value comes out {}; look for a division by zero or the root of a negative number",
          std::isnan(wrong) ? "undefined" : "infinite");
      return false;
    }
  }
  node.initial = {draw.low};
  if (value.high ||
      std::ranges::any_of(step.low, [](const Instruction& each) { return each.op == Op::read; })) {
    node.initial = {0, static_cast<std::uint32_t>(draws.size())};
    draws.push_back(draw);
    plan.push_back(std::move(step));
  }
  values_[&element] = node;
  return true;
}

Numbers StartValues::numbersFor(std::uint32_t part) {
  return [this, member = cast_.parts[part].member](const Element* element) -> std::optional<Number> {
    const auto node = settled(element);
    if (!node) return std::nullopt;
    if (node->initial.draw == none) return Number{node->initial.constant, node->initial.constant, node->live};
    seedShapesModel = true;
    ++drawsRead_;
    const Draw& draw = draws[node->initial.draw];
    return Number{draw.at(seed_, member, 0), draw.low, node->live};
  };
}

bool StartValues::workOutLooks(std::uint32_t wardrobe) {
  bool eachDrawsItsOwn = true;
  for (const std::uint32_t part : cast_.wardrobes[wardrobe].parts) {
    if (eachDrawsItsOwn) {
      const std::size_t drawsBefore = drawsRead_;
      auto look = makeLook(cast_, cast_.wardrobes[wardrobe], numbersFor(part), store_, reporter_);
      if (!look) return false;
      looks_.push_back(std::move(*look));
      eachDrawsItsOwn = drawsRead_ != drawsBefore;
    }
    lookOfPart_[part] = static_cast<std::uint32_t>(looks_.size() - 1);
  }
  return true;
}

}  // namespace xge
