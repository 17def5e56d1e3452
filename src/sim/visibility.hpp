#pragma once

#include <memory>
#include <span>
#include <vector>

#include "sim/backdrop.hpp"
#include "sim/layering.hpp"

namespace xge {

/// Finds what is to be drawn, without looking at the objects that lie at rest outside the window.
class Visibility {
public:
  /// Objects of one word and one layer, whose ids are in object order.
  struct Run {
    std::uint32_t word = 0;
    std::uint32_t layer = 0;
    Bits bits = 0;
  };

  /// In object order. Some may turn out to be outside.
  std::span<const Run> findRuns(const WorldView& world, std::span<const Pane> panes);
  /// The same, one by one.
  std::vector<ObjectId> find(const WorldView& world, std::span<const Pane> panes);

  /// Of the last world's model.
  const Layering& layering() const { return *layering_; }

private:
  /// Objects come in object order.
  void append(std::vector<Run>& runs, ObjectId id) const;
  void findAmongAll(const WorldView& world);
  void findByPlace(const WorldView& world, std::span<const Pane> panes);

  std::shared_ptr<const Model> model_;
  std::unique_ptr<const Layering> layering_;
  bool looksAtAll_ = true;
  std::vector<Run> all_;  ///< Unless they are found by place.
  std::vector<Run> found_;
  std::vector<std::uint32_t> ranks_;
};

}  // namespace xge
