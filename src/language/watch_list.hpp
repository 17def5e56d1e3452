#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <variant>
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
  enum class Aspect : std::uint8_t { presence, mode };
  /// A variable's name; or an aspect, with the family and the class of the objects that have it.
  using Topic = std::variant<std::string, std::tuple<Aspect, std::uint32_t, std::uint32_t>>;

  struct Reads {
    std::vector<Topic> topics;
    std::vector<std::uint32_t> formulas;
    unsigned watchers = 0;
  };

  static Topic topicOf(Aspect aspect, Kin kin);
  /// Empty if it is no variable.
  std::string nameOf(const Reference& reference) const;
  void noteTopic(Topic topic);
  void watch(std::uint32_t read);
  unsigned watchersOf(const Topic& topic) const;
  void applyToFamilies(Model& model) const;

  const Cast& cast_;
  std::vector<Reads> ofFormula_;
  std::map<Topic, unsigned> watchers_;
  std::unordered_map<std::uint32_t, Topic> writtenAt_;
};

}  // namespace xge
