#pragma once

#include <span>

#include "studio/trace.hpp"
#include "xge/stepper.hpp"

namespace xge {

class Tracer {
public:
  /// Plays a frame as `Stepper::step` does, and tells what ran. The stepper was made for the moment's
  /// version.
  static Trace step(Stepper& stepper, Moment& moment, std::span<const Input> inputs);

  /// Clears one flag of `Stepper::listsRun`, which then says whether the list has run since.
  static void forgetRun(Stepper& stepper, std::uint32_t list);
};

}  // namespace xge
