#include "docs/page.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <stdexcept>

#include "base/files.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
constexpr std::size_t npos = std::string::npos;

/// As GitHub makes it.
std::string anchorOf(const std::string& heading) {
  std::string anchor;
  for (const unsigned char letter : heading.substr(heading.find(' ') + 1)) {
    if (letter == ' ') anchor += '-';
    if (std::isalnum(letter) != 0 || letter == '-' || letter == '_') {
      anchor += static_cast<char>(std::tolower(letter));
    }
  }
  return anchor;
}

void addLinks(const std::string& line, std::vector<std::string>& links) {
  bool inCode = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '`') inCode = !inCode;
    if (!inCode && line.compare(at, 2, "](") == 0) {
      links.push_back(line.substr(at + 2, line.find(')', at) - at - 2));
    }
  }
}

/// Indents all lines but the first.
std::string indented(const std::string& text, std::size_t spaces) {
  std::string result;
  for (const char letter : text) {
    result += letter;
    if (letter == '\n') result.append(spaces, ' ');
  }
  return result;
}

void place(std::string& game, const std::string& tag, const std::string& element) {
  const auto columnOf = [&](std::size_t at) { return at - game.rfind('\n', at) - 1; };
  const std::string opening = element.substr(0, element.find('"', element.find('"') + 1) + 1);
  if (const std::size_t old = game.find(opening); old != npos) {
    const std::string closing = "</" + tag + ">";
    game.replace(old, game.find(closing, old) + closing.size() - old, indented(element, columnOf(old)));
    return;
  }
  const bool isAmongObjects = tag == "group" || tag == "map" || tag == "trait";
  const std::size_t end = game.find(isAmongObjects ? "</objects>" : "</" + tag + "s>");
  if (end == npos) throw std::runtime_error("the game has no list for " + opening);
  game.insert(end, indented("  " + indented(element, 2) + "\n", columnOf(end)));
}

}  // namespace

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

Page readPage(const fs::path& file) {
  Page page;
  std::size_t fence = npos;  // The indentation of the open block.
  int number = 0;
  for (const std::string& line : linesOf(readFile(file))) {
    ++number;
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent != npos && line.compare(indent, 3, "```") == 0) {
      fence = fence == npos ? indent : npos;
      if (fence == npos) continue;
      Block& block = page.blocks.emplace_back(Block{number});
      std::istringstream(line.substr(indent + 3)) >> block.language >> block.label;
    } else if (fence != npos) {
      page.blocks.back().text += line.substr(std::min(fence, line.size())) + '\n';
    } else {
      if (line.starts_with('#')) page.anchors.insert(anchorOf(line));
      addLinks(line, page.links);
    }
  }
  if (fence != npos) throw std::runtime_error(file.string() + " ends inside a block");
  return page;
}

std::vector<std::string> pageNames() {
  std::vector<std::string> names;
  for (const fs::path folder : {"", "docs"}) {
    for (const fs::directory_entry& file : fs::directory_iterator(XGE_SOURCE_DIR / folder)) {
      if (file.path().extension() == ".md") names.push_back((folder / file.path().filename()).string());
    }
  }
  std::ranges::sort(names);
  return names;
}

std::string spliced(std::string game, const std::string& fragment) {
  for (std::size_t at = 0; (at = fragment.find_first_not_of(" \n", at)) != npos;) {
    const std::string tag = fragment.substr(at + 1, fragment.find_first_of(" >", at) - at - 1);
    const std::string closing = "</" + tag + ">";
    const std::size_t end = fragment.find(closing, at);
    if (end == npos || !fragment.substr(at).starts_with("<" + tag + " name=\"")) {
      throw std::runtime_error("a fragment must be whole elements with names, not: " + fragment.substr(at));
    }
    place(game, tag, fragment.substr(at, end + closing.size() - at));
    at = end + closing.size();
  }
  return game;
}

}  // namespace xge::test
