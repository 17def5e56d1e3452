#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace xge {

struct Model;

/// A place in a game's files, as a `Diagnostic` gives it.
struct SourcePlace {
  std::string file;
  int line = 0;
  int column = 0;
};

SourcePlace placeAt(const Model& model, std::uint32_t offset);

/// The rules, actions, inputs, timers and conditions of a game, as they were written. What `like` hands down
/// is one rule, however many have it.
class RuleBook {
public:
  struct Rule {
    /// Such as `ball: <collision edge="left">`. No two are alike, and edits elsewhere leave it as it is.
    std::string title;
    std::string
        slot;  ///< Its owner, its tag and its turn among those, which a change to its numbers leaves alone.
    std::uint32_t offset = 0;
    std::vector<std::uint32_t> lists;
  };

  explicit RuleBook(const Model& model);

  /// In file order.
  std::span<const Rule> all() const { return rules_; }
  /// `list` is a `CommandList::number` other than 0.
  const Rule& ofList(std::uint32_t list) const { return rules_[ruleOfList_[list]]; }
  /// Null if there is none.
  const Rule* titled(const std::string& title) const;
  /// What a rule of another edition has become; null if it has gone.
  const Rule* successorOf(const Rule& earlier) const;

private:
  std::vector<Rule> rules_;
  std::vector<std::uint32_t> ruleOfList_;
};

}  // namespace xge
