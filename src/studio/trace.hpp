#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/vec2.hpp"
#include "collide/geometry.hpp"
#include "sim/id_set.hpp"
#include "studio/version.hpp"

namespace xge {

/// One number that a command changed.
struct Change {
  /// What a trace follows of an object. Its variables come after these, and then its links.
  enum Field : std::uint8_t { x, y, vx, vy, heading, ax, ay, drag, isMirrored, alive, mode, firstVariable };

  ObjectId object = none;  ///< With `none`, `field` is a place among all the world's variables.
  std::uint32_t field = 0;
  double from = 0, to = 0;
  bool isOfGlobalLink = false;  ///< `field` is then a place among those.
};

struct Deed {
  std::uint32_t site = 0;  ///< Of its command.
  std::vector<Change> changes;
};

/// One run of a rule, an action, an input, a timer or a condition.
struct Run {
  std::uint32_t list = 0;
  int depth = 0;  ///< How many others it ran within.
  ObjectId self = none, other = none;
  std::optional<Control> key;
  std::optional<Side> side;  ///< Of a touch or an edge.
  Vec2 point;                ///< Where that was met.
  std::vector<Deed> deeds;
};

/// All that ran on one frame, in order.
struct Trace {
  static constexpr std::size_t mostRuns = 5000;
  static constexpr std::size_t mostDeeds = 20'000;

  std::shared_ptr<const Version> version;
  std::uint64_t frame = 0;
  std::vector<Run> runs;
  std::size_t deeds = 0;
  std::size_t runsLeftOut = 0;
};

/// Such as "ball, its left side against paddle1", or "key space".
std::string causeText(const Trace& trace, const Run& run);
/// Such as "ball.vx 5 → -5; play bounce".
std::string effectText(const Trace& trace, const Run& run);

/// Short enough to read: at most seven digits, unless it is whole.
std::string numberText(double value);

}  // namespace xge
