#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/closeness.hpp"
#include "sim/model.hpp"

namespace xge {

/// Who may touch whom, as masks that line up with a world's sheets.
struct BandPlan {
  /// The banded objects of one word.
  struct Word {
    std::uint32_t index = 0;
    Bits all =
        0;  ///< Those of its companies. A sleeper that moves in a crowd which is not banded is in none.
    Bits scenery = 0;
    /// These are filed afresh each time, after their larger partners, so that a clash makes them the strays.
    Bits yielding = 0;
  };
  /// Some objects of one word.
  struct Share {
    std::uint32_t sheet = 0;
    std::uint32_t word = 0;
    Bits bits = 0;
  };
  /// Those of one crowd in one word.
  struct Company : Share {
    Range partners;  ///< In `BandPlan::partners`.
    Range vast;      ///< In `BandPlan::vast`.
  };

  explicit BandPlan(const Model& model);

  const Seams* seamsIfAny() const { return seams ? &*seams : nullptr; }

  std::vector<Word> words;         ///< By sheet.
  std::vector<Company> companies;  ///< The largest crowds come first.
  std::vector<Share> partners;
  std::vector<std::uint32_t> vast;       ///< Crowds of too much scenery to be banded.
  std::vector<LonePair> apart;           ///< Those with an object that is not banded.
  std::vector<std::uint16_t> companyOf;  ///< By sheet and bit.
  Duo bandsInAPixel{};
  std::optional<Seams> seams;  ///< If the world wraps.
};

}  // namespace xge
