#include "progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <iostream>

#include "report.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace xge::cli {
namespace {

constexpr double secondsBetweenLooks = 0.1;

}  // namespace

Progress::Progress() : onTerminal_(isatty(fileno(stderr)) != 0) {}

void Progress::clear() {
  if (shownWidth_ > 0) std::cerr << fmt::format("\r{:{}}\r", "", shownWidth_);
  shownWidth_ = 0;
}

void Progress::look(std::uint64_t done, std::uint64_t total) {
  // Reading the clock can cost as much as a frame, so the pace so far says when to read it next.
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  const auto frames = static_cast<double>(done);
  nextLook_ = done + static_cast<std::uint64_t>(frames * secondsBetweenLooks /
                                                std::max(seconds, secondsBetweenLooks));
  show(fmt::format("frame {} of {} ({:.0f}%)", withCommas(done), withCommas(total),
                   100 * frames / static_cast<double>(total)));
}

void Progress::show(const std::string& line) {
  if (!onTerminal_ || Clock::now() < nextShowing_) return;
  nextShowing_ = Clock::now() + std::chrono::milliseconds(80);
  std::cerr << fmt::format("\r{:{}}", line, std::max<std::size_t>(shownWidth_, 1));
  shownWidth_ = std::max(shownWidth_, line.size());
}

}  // namespace xge::cli
