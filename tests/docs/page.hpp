#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace xge::test {

/// A fenced block. Its opening line is three backticks, the language, and perhaps a label.
struct Block {
  int line = 0;
  std::string language;
  std::string label;
  std::string text;
};

/// What the tests need of a Markdown file.
struct Page {
  std::vector<Block> blocks;
  std::vector<std::string> links;
  std::set<std::string> anchors;
};

Page readPage(const std::filesystem::path& file);

/// The Markdown files at the top of the project and in docs/, as paths from the top.
std::vector<std::string> pageNames();

std::vector<std::string> linesOf(const std::string& text);

/// The game with each element of the fragment in place of the one that has its tag and name, or else added
/// to the first list of its kind. Throws if the fragment holds anything that cannot be placed so.
std::string spliced(std::string game, const std::string& fragment);

}  // namespace xge::test
