#include <algorithm>

#include "base/spelling.hpp"
#include "language/expressions/scope.hpp"
#include "language/review/review.hpp"

namespace xge {
namespace {

bool changesDrivers(const Element& element) {
  const std::string_view written = element.name == "set" ? attributeOf(element, "variable") : "";
  return element.name == "swap" || written.ends_with(".body") || written.ends_with(".driver") ||
         written.ends_with(".seat") || std::ranges::any_of(element.children, changesDrivers);
}

/// Why a `<key>`, a `<hold>` or a `<seek>` does nothing with that body, or an empty text.
std::string objectionTo(const Review& review, const Element& element, ObjectId body) {
  const std::uint32_t family = review.model.objects[body].family;
  if (element.name == "seek") {
    return std::ranges::count(review.model.conductOf(body)->movers, none) < 4
               ? ""
               : fmt::format(
                     "{} has no action that moves it just one way, so <seek> holds nothing; give it "
                     "actions with one <move> each",
                     review.nameOf(family));
  }
  const std::string_view action = attributeOf(element, "action");
  return review.cast.find(Cast::Space::action, family, action) != none
             ? ""
             : fmt::format("{} has no action named {}, and is the only body that this <{}> ever works",
                           review.nameOf(family), inQuotes(action), element.name);
}

void reviewDriving(Review& review, const Element& element, std::uint32_t driver) {
  const Model& model = review.model;
  const Conduct& conduct = model.conducts[model.families[driver].conduct];
  const ObjectId body = conduct.links[conduct.bodyLink];
  const Element& owner = *review.cast.families[driver].element;
  if (body == none) {
    return review.findings.doubt(
        owner,
        fmt::format(R"({} never has a body to drive; give it one, as in body="ship", or <set> '{}.body')",
                    review.nameOf(driver), printable(review.cast.families[driver].name)));
  }
  const std::string objection = objectionTo(review, element, body);
  if (objection.empty()) return review.findings.clear(element);
  review.findings.doubt(element, objection);
}

}  // namespace

void reviewDrivers(Review& review) {
  // Otherwise any driver could come to have any body.
  if (review.model.drivers.empty() || changesDrivers(review.cast.document->root)) return;
  forEachInScope(review.cast, [&](const Element& element, const Element&, const Scope& scope) {
    if (isOneOf(element.name, {"key", "hold", "seek"}) && review.roles[scope.self] == Review::Role::actor) {
      reviewDriving(review, element, scope.self);
    }
  });
}

}  // namespace xge
