#pragma once

#include "sim/model.hpp"

namespace xge {

/// Gives the conducts of objects that have one, quickly for those of the same family as the last.
class ConductFinder {
public:
  explicit ConductFinder(const Model& model) : model_(model) {}

  const Conduct& operator()(ObjectId id) {
    if (last_ == nullptr || !last_->objects.contains(id)) {
      last_ = &model_.conducts[model_.familyOf(id).conduct];
    }
    return *last_;
  }

private:
  const Model& model_;
  const Conduct* last_ = nullptr;
};

}  // namespace xge
