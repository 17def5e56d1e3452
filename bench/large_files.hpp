#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xge::bench {

/// One way in which a game file can be large.
struct LargeFile {
  std::string_view name;
  std::string_view whatIsCounted;
  int count = 0;  ///< For the smaller of the two sizes that are timed.
  std::string (*xml)(int count) = nullptr;
  bool isWrong = false;
};

std::vector<LargeFile> largeFiles();

/// Round sprites of 16 by 16 pixels that fly about a window of 1,280 by 720. Those next to each other in
/// drawing order differ, unless there is only one picture.
std::string flyingSprites(int count, int pictures);

}  // namespace xge::bench
