#pragma once

#include <optional>

#include "sim/sketch.hpp"
#include "sim/visibility.hpp"
#include "xge/world.hpp"

namespace xge {

/// Turns worlds into marks.
class Sketcher {
public:
  /// See `Sketch::grain`.
  explicit Sketcher(int grain = 1) { sketch_.grain = grain; }

  /// They stay valid until the next call. It may leave out the layers that are `known`.
  const Marks& draw(const World& world, std::optional<KnownLayers> known = {});

private:
  Sketch sketch_;
  Visibility visibility_;
};

}  // namespace xge
