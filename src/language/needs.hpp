#pragma once

#include <vector>

#include "language/cast.hpp"

namespace xge {

/// What the file could ever do to a family, as bits. A family pays only for those that it has.
namespace need {
constexpr unsigned moves = 1U << 0U;  ///< A command can shift it, or change its shape.
constexpr unsigned velocity = 1U << 1U;
constexpr unsigned restless = 1U << 2U;  ///< It changes with no command, or not only by lying somewhere else.
constexpr unsigned motor = 1U << 3U;
constexpr unsigned pulled = 1U << 4U;  ///< By an acceleration or a drag.
constexpr unsigned launched = 1U << 5U;
constexpr unsigned spawned = 1U << 6U;
constexpr unsigned conduct = 1U << 7U;
constexpr unsigned tied = 1U << 8U;
constexpr unsigned holds = 1U << 9U;
constexpr unsigned mirrors = 1U << 10U;
}  // namespace need

/// By family, from the tags and commands alone; its starting values can add more.
std::vector<unsigned> surveyNeeds(const Cast& cast);

}  // namespace xge
