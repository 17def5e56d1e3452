#pragma once

#include "cli/workspace.hpp"

namespace xge::test {

/// What follows the first `start`, or nothing.
inline std::string restOfLine(const std::string& text, std::string_view start) {
  const std::size_t place = text.find(start);
  if (place == std::string::npos) return "";
  const std::string rest = text.substr(place + start.size());
  return rest.substr(0, rest.find('\n'));
}

inline bool comesToSay(const Process& process, std::string_view words) {
  return eventually([&] { return process.outSoFar().find(words) != std::string::npos; });
}

/// Waits until a server listens.
inline std::string addressOf(const Process& server) {
  EXPECT_TRUE(comesToSay(server, "can join"));
  return restOfLine(server.outSoFar(), "listening: ");
}

}  // namespace xge::test
