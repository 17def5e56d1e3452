#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "language/findings.hpp"
#include "language/review/usage.hpp"
#include "sim/model.hpp"

namespace xge {

/// Warnings about the parts of a game that can have no effect. The model is of a game with no errors.
std::vector<Diagnostic> reviewGame(const Model& model);

/// The states that need not be entered: those that others are `like`, and those that hold nothing but objects
/// for others to draw.
std::set<std::string_view> statesUsedAsParts(const Cast& cast);

/// What the passes of a review share.
struct Review {
  enum class Role : std::uint8_t {
    actor,      ///< It can be active.
    backstage,  ///< It never is, but is of use all the same.
    pattern,    ///< It never is, and others are `like` it. Their copies of its parts are what is judged.
    forgotten,  ///< It has had its warning, which stands for all that follows from it.
  };

  const Model& model;
  const Cast& cast;
  Usage usage{cast};
  Findings findings;
  std::vector<Role> roles;  ///< By family.

  bool isJudged(std::uint32_t family) const { return family == none || roles[family] <= Role::backstage; }
  bool comesIntoPlay(std::uint32_t family) const {
    return cast.families[family].startsInPlay || usage.has(Use::launch, family);
  }
  /// In quotes.
  std::string nameOf(std::uint32_t family) const;
};

/// Finds the `<collision>` rules that can never run.
void reviewRules(Review& review);
/// Finds the jumps, masses, cells and cameras that cannot do what they are for.
void reviewWorld(Review& review);
/// Finds the keys, holds and seeks that have no body to work, or no action of it.
void reviewDrivers(Review& review);

}  // namespace xge
