// Turning a world into a draw list.
#pragma once

#include <memory>

#include "xge/draw.hpp"
#include "xge/world.hpp"

namespace xge {

/// Turns worlds into draw lists, keeping a bounded store of the turned pictures that it has made.
class Painter {
public:
  Painter();
  ~Painter();

  /// The list stays valid until the next call.
  const DrawList& draw(const World& world);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Draws the world and saves it, as `savePng` does.
void saveScreenshot(const World& world, const std::filesystem::path& file);

}  // namespace xge
