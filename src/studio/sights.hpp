#pragma once

#include <span>

#include "sim/visibility.hpp"

namespace xge {

/// Calls `visit(pane, backdrop)` for each part of the window in which things of that scroll are drawn.
template <typename Visit>
void forEachSight(const Model& model, std::span<const Pane> panes, double scroll, Visit&& visit) {
  if (scroll == 0) return visit(Pane{{}, model.window, {}}, Backdrop(model, panes.front(), 0));
  for (const Pane& pane : panes) visit(pane, Backdrop(model, pane, scroll));
}

}  // namespace xge
