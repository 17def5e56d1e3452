#pragma once

#include <cstdint>
#include <vector>

#include "sim/model.hpp"

namespace xge {

/// The timers that run for each object in each of its modes, laid out so that counting them takes few steps.
struct Clockworks {
  struct Dial {
    const Timer* timer = nullptr;
    std::uint32_t counter = 0;
    bool hasWhen = false;
  };
  /// Runs of `dials`. The object's own timers come first.
  struct Face {
    Range own;
    Range ofMode;
    Dial sole;  ///< Its timer is null unless there is just one.
  };
  struct Clock {
    std::uint32_t life = 0;
    std::uint32_t firstCounter = 0;
    std::uint32_t firstFace = 0;
  };

  explicit Clockworks(const Model& model);

  std::vector<Clock> clocks;  ///< By object, up to the last that has timers.
  std::vector<Face> faces;    ///< By mode, for each conduct with timers.
  std::vector<Dial> dials;
};

}  // namespace xge
