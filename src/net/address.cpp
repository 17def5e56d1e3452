#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "xge/network.hpp"

namespace xge::net {

Time timeNow() { return std::chrono::steady_clock::now().time_since_epoch(); }

Address parseAddress(std::string_view text) {
  text = trimmed(text);
  const auto refuse = [&](std::string_view why) {
    return Error(fmt::format("{} is not HOST or HOST:PORT; {}", inQuotes(text), why));
  };
  if (text.find('/') != std::string_view::npos) throw refuse("a server's address has no '/'");
  if (std::ranges::count(text, ':') > 1) throw refuse("IPv6 is not supported");
  const std::size_t colon = text.find(':');
  Address address{std::string(text.substr(0, colon))};
  if (address.host.empty()) throw refuse("the host is missing");
  if (colon == std::string_view::npos) return address;
  const std::uint64_t port = parseWhole(text.substr(colon + 1)).value_or(0);
  if (port < 1 || port > 65'535) throw refuse("a port is a number from 1 to 65535");
  address.port = static_cast<std::uint16_t>(port);
  return address;
}

std::string toText(const Address& address) { return fmt::format("{}:{}", address.host, address.port); }

}  // namespace xge::net
