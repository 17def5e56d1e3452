#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/vec2.hpp"
#include "language/cast.hpp"
#include "language/expressions/scope.hpp"
#include "sim/bytecode.hpp"

/// What the names in expressions and commands mean.
namespace xge {

/// Objects that a name stands for: where it starts, and the links that it follows from there.
struct Subject {
  Who who = Who::fixed;
  Selection named;
  std::uint32_t classId = none;     ///< In place of `named`.
  std::uint32_t globalLink = none;  ///< Likewise.
  Kin root;
  std::vector<std::string> links;

  bool isLinked() const { return globalLink != none || !links.empty(); }
  bool isNamed() const { return who == Who::fixed && classId == none && !isLinked(); }
  Kin kin() const { return isLinked() ? Kin{} : root; }
};

struct Asking;

struct Reference {
  enum class Kind : std::uint8_t {
    constant,
    nobody,
    pointer,  ///< Or the camera, as `property` says.
    global,
    globalFormula,
    question,
    // These have an owner.
    object,
    variable,
    formula,
    property,
    field  ///< A variable, formula or property, as the owner's family turns out to have it.
  };

  Kind kind = Kind::constant;
  double constant = 0;
  std::uint32_t index = 0;  ///< Of the global or the formula, or of the variable among its owner's.
  Subject owner;
  std::string field;
  Source property = Source::name;  ///< Of a field, what it means in the families that lack it.
  Axis axis = xAxis;
  std::shared_ptr<const Asking> question;

  bool isObject() const { return kind == Kind::object || kind == Kind::nobody; }
  bool reads(Source source) const { return kind == Kind::property && property == source; }
};

std::optional<Reference> findReference(const Cast& cast, const Scope& scope, std::string_view name);
/// Says that a name means nothing, and what may have been meant.
std::string describeUnknownName(const Cast& cast, const Scope& scope, std::string_view name,
                                bool withSuggestion);

/// An object, group, member or cell; `self`, `other` or `it`; or a link.
std::optional<Subject> findSubject(const Cast& cast, const Scope& scope, std::string_view name);
std::string describeUnknownSubject(const Cast& cast, const Scope& scope, std::string_view name,
                                   bool withSuggestion);

/// Says that none of these objects has a mode or an action of that name.
std::string describeMissing(const Cast& cast, Cast::Space space, Kin kin, std::string_view owner,
                            std::string_view name, bool withSuggestion);

}  // namespace xge
