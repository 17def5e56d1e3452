#include <algorithm>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/compilation.hpp"

namespace xge {
namespace {

/// Compiles each formula after those that it reads.
class FormulaCompiler {
public:
  explicit FormulaCompiler(Compilation& compilation)
      : compilation_(compilation), formulas_(compilation.cast.formulas), depths_(formulas_.size(), unseen) {}

  void compileAll() {
    compilation_.model.formulas.resize(formulas_.size());
    compilation_.movingFormulas.resize(formulas_.size());
    for (std::uint32_t formula = 0; formula < formulas_.size(); ++formula) compile(formula);
  }

private:
  static constexpr int unseen = -1;
  static constexpr int open = -2;

  std::string nameOf(std::uint32_t formula) const {
    const auto& [element, family] = formulas_[formula];
    const std::string_view name = attributeOf(*element, "name");
    return inQuotes(family == none ? std::string(name)
                                   : fmt::format("{}.{}", compilation_.cast.families[family].name, name));
  }

  void reportCycle(std::uint32_t formula) {
    std::string list;
    for (auto step = std::ranges::find(path_, formula); step != path_.end(); ++step) {
      list += nameOf(*step) + (list.empty() ? " reads " : ", which reads ");
    }
    compilation_.reporter.error(*formulas_[formula].element, "these formulas go round in a cycle: {}{}", list,
                                nameOf(formula));
  }

  int reportTooDeep(std::uint32_t formula) {
    if (!std::exchange(isTooDeep_, true)) {
      compilation_.reporter.error(*formulas_[formula].element,
                                  "formulas here read each other deeper than the limit of {}",
                                  limits::nesting);
    }
    return 0;
  }

  /// Gives how many formulas deep it goes.
  int compile(std::uint32_t formula) {
    if (depths_[formula] == open) reportCycle(formula);
    if (depths_[formula] != unseen) return std::max(depths_[formula], 0);
    if (std::ssize(path_) == limits::nesting) return reportTooDeep(formula);
    depths_[formula] = open;
    path_.push_back(formula);
    const auto& [element, family] = formulas_[formula];
    int deepest = 0;
    if (const auto value = readValue(compilation_.cast, {.self = family, .drawsEach = true}, *element,
                                     compilation_.reporter)) {
      value->forEachReference([&](const Reference& reference) {
        for (const std::uint32_t read : compilation_.formulasOf(reference)) {
          deepest = std::max(deepest, compile(read));
        }
      });
      compilation_.watches.formula = formula;
      const Formula compiled = compilation_.model.formulas[formula] =
          compilation_.formulaOf(*value, *element);
      compilation_.watches.formula = none;
      compilation_.movingFormulas[formula] = compilation_.watchesMotion(compiled);
    }
    path_.pop_back();
    return depths_[formula] = deepest == limits::nesting ? reportTooDeep(formula) : deepest + 1;
  }

  Compilation& compilation_;
  const std::vector<Cast::Formula>& formulas_;
  std::vector<int> depths_;
  std::vector<std::uint32_t> path_;
  bool isTooDeep_ = false;
};

}  // namespace

void compileFormulas(Compilation& compilation) { FormulaCompiler(compilation).compileAll(); }

}  // namespace xge
