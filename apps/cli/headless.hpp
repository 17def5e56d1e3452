#pragma once

#include <cstdint>
#include <functional>

#include "xge/playthrough.hpp"

namespace xge::cli {

/// Plays the frames as fast as it can, or until the world halts, reporting problems as they come.
void playHeadless(Playthrough& playthrough, std::uint64_t frames,
                  const std::function<void()>& afterFrame = {});

}  // namespace xge::cli
