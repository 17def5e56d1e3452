#pragma once

#include <span>
#include <vector>

#include "sim/backdrop.hpp"
#include "sim/layering.hpp"

namespace xge {

/// Finds what is to be drawn, without looking at the objects that lie at rest outside the window.
class Visibility {
public:
  using Run = Layering::Run;

  /// In object order. Some may turn out to be outside.
  std::span<const Run> findRuns(const WorldView& world, const Layering& layering,
                                std::span<const Pane> panes);
  /// The same, one by one.
  std::vector<ObjectId> find(const WorldView& world, std::span<const Pane> panes);

private:
  void findAmongAll(const WorldView& world, const Layering& layering);
  void findByPlace(const WorldView& world, const Layering& layering, std::span<const Pane> panes);

  std::vector<Run> found_;
  std::vector<std::uint32_t> ranks_;
};

}  // namespace xge
