#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "language/cast.hpp"
#include "language/expressions/binder.hpp"
#include "language/expressions/expression.hpp"
#include "language/reporter.hpp"
#include "language/start_values.hpp"
#include "language/watch_list.hpp"
#include "sim/model.hpp"

namespace xge {

/// A model in the making, and what its passes share. A pass goes on after an error, so that it finds the
/// rest.
struct Compilation {
  const Cast& cast;
  StartValues& values;
  Reporter& reporter;
  Model& model;
  Binder binder{model, model.program};
  WatchList watches{cast};
  std::vector<bool> movingSites;     ///< Whether the expression there watches motion.
  std::vector<bool> movingFormulas;  ///< Likewise.
  /// What `noteRead` gave for a name, a kin and a reader. Every family may have a formula of that name.
  std::map<std::tuple<std::string, std::uint32_t, std::uint32_t, unsigned>, bool> fieldsRead;

  std::uint32_t siteOf(const Element& element);

  /// A value that is worked out each time that it is used. The scope is that round the element.
  Formula formulaOf(const Element& element, const Scope& outer, Want want = Want::number);
  /// The same, for one that is read again whenever a variable in it has changed.
  Formula watchedBy(Watcher watcher, const Element& element, const Scope& outer, Want want = Want::number);
  Formula formulaOf(const Value& value, const Element& element);
  Formula drawnOnce(const Value& value, const Element& element);
  /// A starting value that is the same for every member and seed, and within limits. Nothing if it is missing
  /// or wrong.
  std::optional<double> constantOf(const Element* element, std::uint32_t part, double least, double most);
  /// Those of a point's `<x>` and `<y>` that are there.
  Coordinates coordinatesOf(const Element* point, const Scope& scope);
  /// The `<when>` of a list of commands. The scope is that inside the list.
  Guard guardOf(const Element& list, const Scope& scope, std::uint32_t mode = none);
  Formula store(const Code& code, const Element& element);
  /// Whether it reads anything that can change without a command.
  bool watchesMotion(const Formula& formula) const {
    return !formula.code.empty() && movingSites[formula.site];
  }
  /// Tells the watch list, and gives whether it reads a formula that watches motion.
  bool noteRead(const Reference& reference);
  /// The formulas that a name may read.
  std::vector<std::uint32_t> formulasOf(const Reference& reference) const;

  /// What the element's `object` means. Nothing, with a report of that severity, if it means nothing.
  std::optional<Subject> subjectOf(const Element& element, const Scope& scope,
                                   Severity severity = Severity::error);
  /// The same, where only an object's or a group's own name will do. Empty if it names nothing.
  Range objectsNamedBy(const Element& element, Severity severity);
  /// The class in an attribute, or `none` with a warning.
  std::uint32_t classNamedBy(const Element& element, std::string_view attribute);
  /// The element's `class` and `object`. It matches nothing, with a warning, if nothing passes them.
  Filter filterOf(const Element& element);
};

/// Numbers the objects and gives them their starting values. False if there are too many to go on.
bool expandObjects(Compilation& compilation, ArtStore& store);
/// The last step of that: gives room to what families remember, and their modes' looks.
void layOutConducts(Compilation& compilation, const std::vector<unsigned>& needs, ArtStore& store);
/// And then gives the maps their tiles, members and entrances.
void layOutMaps(Compilation& compilation);
void compileFormulas(Compilation& compilation);
void compileBehaviour(Compilation& compilation);
void compileTexts(Compilation& compilation);
void compileRedraws(Compilation& compilation);
/// Comes after every expression, since `held()` changes what a key holds.
void planHolds(Model& model);
/// And not only tiles.
bool mayBeObjects(const Model& model, const Filter& filter);
void planWorld(Model& model);
void planCrowds(Model& model);

}  // namespace xge
