#include "language/expression.hpp"

#include <algorithm>
#include <array>

#include "base/portable_math.hpp"
#include "base/spelling.hpp"
#include "language/expression_parser.hpp"
#include "sim/interpreter.hpp"

namespace xge {
namespace {

struct Property {
  std::string_view name;
  Source source;
  Axis axis = xAxis;
};

// clang-format off
constexpr auto properties = std::to_array<Property>({
    {"x", Source::position}, {"y", Source::position, yAxis},
    {"vx", Source::velocity}, {"vy", Source::velocity, yAxis},
    {"ax", Source::acceleration}, {"ay", Source::acceleration, yAxis},
    {"width", Source::size}, {"height", Source::size, yAxis},
    {"heading", Source::heading}, {"alive", Source::alive}, {"grounded", Source::grounded},
});
// clang-format on

struct Constant {
  std::string_view name;
  double value;
};

auto constantsOf(const Cast& cast) {
  const double width = cast.window.width;
  const double height = cast.window.height;
  return std::to_array<Constant>({{"window.left", 0},
                                  {"window.top", 0},
                                  {"window.right", width},
                                  {"window.bottom", height},
                                  {"window.width", width},
                                  {"window.height", height},
                                  {"window.width.center", width / 2},
                                  {"window.height.center", height / 2},
                                  {"pi", portable::pi},
                                  {"true", 1},
                                  {"false", 0}});
}

/// Calls `visit(owner, field)` for each way of reading the name as an object's, the longest owner first,
/// until it gives true.
template <typename Visit>
void forEachOwner(const Cast& cast, std::string_view name, Visit visit) {
  for (std::size_t dot = name.rfind('.'); dot != std::string_view::npos && dot > 0;
       dot = name.rfind('.', dot - 1)) {
    const auto owner = cast.findObjects(name.substr(0, dot));
    if (owner && visit(*owner, name.substr(dot + 1))) return;
  }
}

std::string describeUnknownField(const Cast& cast, std::string_view name, const Selection& owner,
                                 std::string_view field) {
  NearestName nearest(field);
  for (const Element* variable : cast.familyOf(owner.parts.first).variables) {
    nearest.offer(attributeOf(*variable, "name"));
  }
  for (const Property& property : properties) nearest.offer(property.name);
  const std::string_view ownerName = name.substr(0, name.size() - field.size() - 1);
  return fmt::format(
      "{} has no variable named {}{}", inQuotes(ownerName), inQuotes(field),
      nearest.best().empty() ? "" : fmt::format("; did you mean '{}.{}'?", ownerName, nearest.best()));
}

std::string suggestAnyName(const Cast& cast, std::string_view name) {
  if (cast.findObjects(name)) return fmt::format("; it is an object, so say what of it, as in '{}.x'", name);
  NearestName nearest(name);
  for (const Cast::Global& global : cast.globals) nearest.offer(global.name);
  for (const Constant& constant : constantsOf(cast)) nearest.offer(constant.name);
  const std::string_view field = name.substr(name.rfind('.') + 1);
  const bool isProperty = std::ranges::find(properties, field, &Property::name) != properties.end();
  for (std::uint32_t index = 0; index < cast.families.size(); ++index) {
    const Cast::Family& family = cast.families[index];
    const std::string meant = fmt::format("{}.{}", family.name, field);
    const bool hasIt = cast.findVariable(index, field) != none;
    if (hasIt && field == name) return fmt::format("; did you mean {}?", inQuotes(meant));
    if (hasIt || (isProperty && field != name)) nearest.offer(meant);
  }
  return nearest.suggestion();
}

/// Replaces the last `count` instructions, which read nothing, with their value.
void fold(Code& code, std::size_t count) {
  const double value = run(std::span(code).last(count), [](const Instruction&) { return 0.0; });
  code.resize(code.size() - count);
  code.push_back(constantOf(value));
}

void append(Code& code, const Instruction& instruction) {
  const auto count = static_cast<std::size_t>(operandsOf(instruction.op));
  const bool folds = count > 0 && instruction.op != Op::pick &&
                     std::ranges::all_of(std::span(code).last(count),
                                         [](const Instruction& each) { return each.op == Op::constant; });
  code.push_back(instruction);
  if (folds) fold(code, count + 1);
}

}  // namespace

std::optional<Reference> findReference(const Cast& cast, std::string_view name) {
  if (const std::uint32_t global = cast.findGlobal(name); global != none) {
    return Reference{.kind = Reference::Kind::global, .index = global};
  }
  std::optional<Reference> found;
  forEachOwner(cast, name, [&](const Selection& owner, std::string_view field) {
    const std::uint32_t variable = cast.findVariable(cast.parts[owner.parts.first].family, field);
    const auto* property = std::ranges::find(properties, field, &Property::name);
    if (variable != none) {
      found = {.kind = Reference::Kind::variable, .index = variable, .owner = owner};
    } else if (property != properties.end()) {
      found = {.kind = Reference::Kind::property,
               .owner = owner,
               .property = property->source,
               .axis = property->axis};
    }
    return variable != none;
  });
  if (found) return found;
  if (name == "mouse.x" || name == "mouse.y")
    return Reference{.kind = Reference::Kind::pointer, .axis = name == "mouse.x" ? xAxis : yAxis};
  for (const Constant& constant : constantsOf(cast)) {
    if (constant.name == name) return Reference{.constant = constant.value};
  }
  return std::nullopt;
}

std::string describeUnknownName(const Cast& cast, std::string_view name, bool withSuggestion) {
  const std::string anyName = withSuggestion ? suggestAnyName(cast, name) : "";
  std::string message;
  forEachOwner(cast, name, [&](const Selection& owner, std::string_view field) {
    if (withSuggestion) message = describeUnknownField(cast, name, owner, field);
    return true;
  });
  if (message.empty()) return fmt::format("nothing is named {}{}", inQuotes(name), anyName);
  return message.ends_with('?') ? message : message + anyName;
}

std::optional<Expression> readExpression(const Cast& cast, std::string_view text,
                                         const std::function<void(const std::string&)>& complain,
                                         Reporter* reporter) {
  ParsedExpression parsed;
  try {
    parsed = parseExpression(text, [&](std::string_view word) { return cast.findGlobal(word) != none; });
  } catch (const Error& error) {
    complain(error.what());
    return std::nullopt;
  }
  Expression expression{std::move(parsed.code)};
  for (const std::string_view name : parsed.names) {
    if (const auto reference = findReference(cast, name)) {
      expression.references.push_back(*reference);
    } else {
      const std::size_t candidates = cast.globals.size() + 4 * cast.families.size();
      complain(describeUnknownName(cast, name, reporter == nullptr || reporter->maySuggestAmong(candidates)));
    }
  }
  if (expression.references.size() < parsed.names.size()) return std::nullopt;
  return expression;
}

std::optional<Value> readValue(const Cast& cast, const Element& element, Reporter& reporter) {
  const Element* random = element.child("random");
  const auto read = [&](std::string_view text) -> std::optional<Expression> {
    if (text.empty()) return std::nullopt;
    const auto complain = [&](const std::string& problem) {
      const bool looksLikeWords = element.name == "number" &&
                                  text.find_first_of("0123456789.") == std::string_view::npos &&
                                  !problem.ends_with('?');
      reporter.error(random != nullptr ? *random : element, "{}{}", problem,
                     looksLikeWords ? "; words go in <content>" : "");
    };
    return readExpression(cast, text, complain, &reporter);
  };
  auto low = read(random == nullptr ? element.text : attributeOf(*random, "min"));
  auto high = random == nullptr ? std::nullopt : read(attributeOf(*random, "max"));
  if (!low || (random != nullptr && !high)) return std::nullopt;
  return Value{std::move(*low), std::move(high), random == nullptr ? 0 : cast.drawKeys.at(random)};
}

Code bindNames(const Expression& expression, const std::function<void(const Reference&, Code&)>& emit) {
  Code code;
  for (const Instruction& instruction : expression.code) {
    if (instruction.op != Op::read) {
      append(code, instruction);
    } else if (const Reference& reference = expression.references[instruction.index];
               reference.kind == Reference::Kind::constant) {
      code.push_back(constantOf(reference.constant));
    } else {
      emit(reference, code);
    }
  }
  const bool readsAnything =
      std::ranges::any_of(code, [](const Instruction& each) { return each.op == Op::read; });
  if (!readsAnything) fold(code, code.size());
  return code;
}

}  // namespace xge
