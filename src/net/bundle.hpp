#pragma once

#include "xge/network.hpp"

namespace xge::net {

/// Throws `Error`, naming the limit, if it is too large to send.
void requireSendable(const Bundle& bundle);

/// The game reads nothing but its bundle. Throws `Error` with all of its problems if it has errors.
Game loadBundle(Bundle bundle, XmlParser parser);

}  // namespace xge::net
