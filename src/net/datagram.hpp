#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

/// As much of ENet's own format as a server needs to judge a datagram.
namespace xge::net {

/// The connection that it claims to be of, if any.
std::optional<std::size_t> peerOf(std::string_view datagram);

/// In a datagram that has a peer, the commands that are not mere acknowledgements. Throws `Breach` if no
/// honest client would send one of them.
int countCommands(std::string_view datagram);

}  // namespace xge::net
