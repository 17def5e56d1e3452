#include "language/tiled/tag.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <limits>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "language/decimal_comma.hpp"
#include "language/reporter.hpp"

namespace xge::tmx {

std::optional<Tag> Tag::child(std::string_view name) const {
  const Element* found = element_->child(name);
  return found == nullptr ? std::nullopt : std::optional(inner(*found));
}

std::vector<Tag> Tag::children(std::string_view name) const {
  std::vector<Tag> found;
  for (const Element& each : element_->children) {
    if (each.name == name) found.push_back(inner(each));
  }
  return found;
}

std::string_view Tag::text(std::string_view attribute, std::string_view otherwise) const {
  const std::string* value = element_->attribute(attribute);
  return value == nullptr ? otherwise : *value;
}

double Tag::number(std::string_view attribute, double otherwise) const {
  if (!has(attribute)) return otherwise;
  const auto value = parseCoordinate(trimmed(text(attribute)));
  if (!value) {
    fail("'{}' must be a number within {:.0f} of 0, not {}{}", attribute, limits::coordinate,
         inQuotes(text(attribute)), commaAdvice(text(attribute)));
  }
  return *value;
}

std::uint32_t Tag::whole(std::string_view attribute, std::optional<std::uint32_t> otherwise) const {
  if (!has(attribute)) {
    if (!otherwise) fail("<{}> needs the attribute '{}'", element_->name, attribute);
    return *otherwise;
  }
  constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
  const auto value = parseWhole(trimmed(text(attribute)));
  if (!value || *value > most) {
    fail("'{}' must be a whole number from 0 to {}, not {}{}", attribute, most, inQuotes(text(attribute)),
         commaAdvice(text(attribute)));
  }
  return static_cast<std::uint32_t>(*value);
}

std::uint32_t Tag::length(std::string_view attribute) const {
  const std::uint32_t value = whole(attribute);
  if (value == 0) fail("'{}' must be at least 1", attribute);
  return value;
}

std::string Tag::path(std::string_view attribute) const { return pathFrom(fileName(), text(attribute)); }

// Tiled 1.9 wrote `class` everywhere. Before and since, tiles and objects have `type`.
std::string_view Tag::className() const { return text("class").empty() ? text("type") : text("class"); }

Diagnostic Tag::diagnose(Severity severity, std::string message) const {
  return diagnoseElement(*document_, severity, element_->offset, std::move(message));
}

std::optional<double> parseCoordinate(std::string_view text) {
  const auto value = parseReal(text);
  return value && std::abs(*value) <= limits::coordinate ? value : std::nullopt;
}

std::string pathFrom(std::string_view holder, std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  if (path.empty() || path.find(':') == 1) return path;
  return (std::filesystem::path(holder).parent_path() / path).lexically_normal().generic_string();
}

}  // namespace xge::tmx
