#include "network/printing.hpp"

#include <fmt/format.h>

#include <iostream>

#include "xge/script.hpp"

namespace xge::cli {

std::string lineOf(const net::Notice& notice) {
  return notice.speaker.empty() ? "* " + notice.text : fmt::format("<{}> {}", notice.speaker, notice.text);
}

void print(const std::vector<net::Notice>& notices) {
  for (const net::Notice& notice : notices) std::cout << lineOf(notice) + '\n' << std::flush;
}

void printLastWorld(std::string_view what, const World& world) {
  std::cout << fmt::format("{} at frame {}, hash {}\n", what, world.frame(), hashText(world.hash()))
            << std::flush;
}

}  // namespace xge::cli
