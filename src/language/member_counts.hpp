#pragma once

#include <memory>

#include "language/cast.hpp"
#include "xge/assets.hpp"

namespace xge {

/// Works out each `<count>`. They are needed before the members can be named, so a count that is an
/// expression is read in a draft of the game in which each such group has one member.
MemberCounts countMembers(const std::shared_ptr<const Document>& document, const AssetSource& assets,
                          Reporter& reporter);

}  // namespace xge
