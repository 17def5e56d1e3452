#pragma once

#include <vector>

#include "language/cast.hpp"
#include "language/reporter.hpp"
#include "xge/assets.hpp"
#include "xge/sound.hpp"

namespace xge {

/// The game's sounds, which are the same for every seed. It also checks the name in each `<music>`.
std::vector<Sound> compileSounds(const Cast& cast, const AssetSource& assets, Reporter& reporter);

/// The sound that the element's `sound` attribute names, or `none` with an error.
std::uint32_t soundNamedBy(const Element& element, const Cast& cast, Reporter& reporter);

}  // namespace xge
