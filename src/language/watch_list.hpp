#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "language/expressions/expression.hpp"
#include "sim/model.hpp"

namespace xge {

/// What the conditions, the texts and the gates read, so that a change wakes only those that may care.
/// Variables go by their own names, whoever owns them.
class WatchList {
public:
  explicit WatchList(const Cast& cast) : cast_(cast), ofFormula_(cast.formulas.size()) {}

  /// Whose expressions are being compiled: a `Watcher`, or 0.
  unsigned reader = 0;
  /// Or which formula.
  std::uint32_t formula = none;

  void noteRead(const Reference& reference, const std::vector<std::uint32_t>& formulas);
  void noteRead(std::string_view variable);
  /// Whose presence or mode it depends on.
  void noteObjectsRead(const Reference& reference);
  void noteWrite(const Reference& place, std::uint32_t site);

  /// Gives their watchers to the families, and to each command that writes a variable.
  void apply(Model& model) const;

private:
  struct Reads {
    std::vector<std::string> names;
    std::vector<std::uint32_t> formulas;
    unsigned watchers = 0;
  };

  /// Empty if it is no variable.
  std::string nameOf(const Reference& reference) const;
  void noteName(std::string name);
  void watch(std::uint32_t read);
  unsigned watchersOf(const std::string& name) const;
  void applyToFamilies(Model& model) const;

  const Cast& cast_;
  std::vector<Reads> ofFormula_;
  std::unordered_map<std::string, unsigned> watchers_;
  std::unordered_map<std::uint32_t, std::string> writtenAt_;
};

}  // namespace xge
