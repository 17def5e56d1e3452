#pragma once

#include <cstdint>
#include <span>

#include "sim/visibility.hpp"

namespace xge {

/// A digest of what every layer's marks depend on: the model, and what each pane shows. The panes' own places
/// follow from their number.
std::uint64_t keyOfView(const WorldView& world, std::span<const Pane> panes);

/// Whether working out its key is likely to be quicker than sketching it.
bool isWorthAKey(const Layering::Layer& layer, std::span<const Visibility::Run> shown);

/// A digest of all that the marks of such a layer depend on. It is never 0.
std::uint64_t keyOfLayer(const WorldView& world, std::uint64_t view, const Layering::Layer& layer,
                         std::span<const Visibility::Run> shown, double opacity);

}  // namespace xge
