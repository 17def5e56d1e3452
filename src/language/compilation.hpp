#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "language/cast.hpp"
#include "language/expression.hpp"
#include "language/reporter.hpp"
#include "language/start_values.hpp"
#include "sim/model.hpp"

namespace xge {

/// A model in the making, and what its passes share. A pass goes on after an error, so that it finds the
/// rest.
struct Compilation {
  const Cast& cast;
  StartValues& values;
  Reporter& reporter;
  Model& model;

  std::uint32_t siteOf(const Element& element);

  /// A value that is worked out each time that it is used; a `<random>` is still drawn only once.
  Formula formulaOf(const Element& element);
  Formula store(const Code& code, const Element& element);
  /// Whether it reads anything that can change without a command.
  bool watchesMotion(const Formula& formula) const;

  /// What the element's `object` names. Empty, with a report of that severity, if it names nothing.
  Range objectsNamedBy(const Element& element, Severity severity);
  /// The class in an attribute, or `none` with a warning.
  std::uint32_t classNamedBy(const Element& element, std::string_view attribute);
  /// The element's `class` and `object`. It matches nothing, with a warning, if nothing passes them.
  Filter filterOf(const Element& element);
};

/// Numbers the objects and gives them their starting values. False if there are too many to go on.
bool expandObjects(Compilation& compilation);
void compileTexts(Compilation& compilation);
void compileBehaviour(Compilation& compilation);
void planCrowds(Model& model);

}  // namespace xge
