#pragma once

#include <optional>

#include "sim/near_solids.hpp"

namespace xge {

/// The shortest straight way for `id` out of `from` that no other solid, and no edge that it sticks at,
/// closes.
std::optional<Contact> openWayOut(Frame& frame, Surroundings& surroundings, ObjectId id, const Solid& from);

/// A solid that `id` overlaps and has an open way out of: of several, the first in object order.
std::optional<Solid> otherWithWayOut(Frame& frame, Surroundings& surroundings, ObjectId id);

}  // namespace xge
