#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include "language/compilation.hpp"

namespace xge {

/// Compiles timers and conditions, which objects, their modes and states all have.
class RoutineCompiler {
public:
  /// Where one owner's routines go.
  struct Owner {
    Scope scope;
    std::vector<Timer>& timers;
    std::vector<Condition>& conditions;
    std::uint32_t& counterCount;
    bool& watchesMotion;
  };

  explicit RoutineCompiler(Compilation& compilation);

  /// Adds those in the element's `<timers>` and `<conditions>`.
  void compile(const Element& element, const Owner& owner, std::uint32_t mode = none);

private:
  Timer timerOf(const Element& element, const Scope& scope, std::uint32_t mode);
  Condition conditionOf(const Element& element, const Scope& scope, std::uint32_t mode);
  std::vector<Range> matchesOf(const Filter& filter,
                               const std::vector<std::uint32_t>* wanted = nullptr) const;
  std::vector<std::uint32_t> variablesOf(const Element& condition, const Filter& filter,
                                         std::string_view name);
  std::uint32_t subjectsOf(const Element& condition, std::string_view variable);

  Compilation& compilation_;
  const Cast& cast_;
  Model& model_;
  Reporter& reporter_;
  std::map<std::string_view, std::vector<std::uint32_t>> familiesWithVariable_;
  std::map<std::tuple<ObjectId, ObjectId, std::uint32_t, std::string_view>, std::uint32_t> subjects_;
};

}  // namespace xge
