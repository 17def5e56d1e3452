#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/model.hpp"

namespace xge {

/// Finds, among the very many rules of a family, the few that may answer to an object.
class RuleIndex {
public:
  explicit RuleIndex(const Model& model);

  /// Up to this many are quicker to look through.
  static constexpr std::size_t few = 16;

  /// Their places among `self`'s rules, in order. It has more than a `few`. They last until the next
  /// call of this.
  std::span<const std::uint32_t> candidates(ObjectId self, ObjectId other);

  bool answers(ObjectId self, ObjectId other) const {
    return model_.familyOf(self).objectRules.size() <= few ? model_.ruleFor(self, other) != nullptr
                                                           : anyAnswers(self, other);
  }

private:
  /// A rule, under the one family or else the class that it is limited to.
  struct Entry {
    std::uint32_t key = 0;
    std::uint32_t place = 0;
  };

  std::uint32_t keyOf(const Filter& filter) const;
  template <typename Visit>
  void forEachCandidate(ObjectId self, ObjectId other, Visit visit) const;
  bool anyAnswers(ObjectId self, ObjectId other) const;

  const Model& model_;
  std::vector<Entry> entries_;  ///< Each family's lie where its rules do, in order of their keys.
  std::vector<std::uint32_t> found_;
};

}  // namespace xge
