#pragma once

#include "xge/network.hpp"

/// What a server and a client write to standard output as a match goes on.
namespace xge::cli {

/// Chat as `<ann> hello`, and news as `* ann has joined`, so that neither can pass for the other.
std::string lineOf(const net::Notice& notice);
void print(const std::vector<net::Notice>& notices);

/// Such as `ended at frame 600, hash 9f2c41d07be1a355`.
void printLastWorld(std::string_view what, const World& world);

}  // namespace xge::cli
