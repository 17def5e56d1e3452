#pragma once

#include "xge/network.hpp"

/// A ping is one datagram each way, with no connection. The question is padded to the size of the largest
/// answer, so that a forged one cannot turn a server into an amplifier.
namespace xge::net {

constexpr std::size_t pingBytes = 1200;

std::string askPing(std::string_view token);
bool isPing(std::string_view datagram);
std::string answerPing(std::string_view question, Status status);

}  // namespace xge::net
