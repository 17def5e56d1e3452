#pragma once

#include <cstdint>
#include <span>

#include "sim/visibility.hpp"

namespace xge {

/// A digest of what every layer's marks depend on: the model, and what each pane shows. The panes' own places
/// follow from their number.
std::uint64_t keyOfView(const WorldView& world, std::span<const Pane> panes);

/// A digest of all that the marks of a layer that is not live depend on. It is never 0.
std::uint64_t keyOfLayer(const WorldView& world, std::uint64_t view, Layering::Kind kind,
                         std::span<const Visibility::Run> shown, double opacity);

}  // namespace xge
