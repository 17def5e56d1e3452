#include "base/source_text.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/utf8.hpp"

namespace xge {
namespace {

constexpr std::size_t blockBytes = 1024;
constexpr std::size_t excerptBytes = 160;
constexpr std::string_view ellipsis = "...";

}  // namespace

SourceText::SourceText(std::string fileName, std::string utf8)
    : files_{{.name = std::move(fileName)}}, text_(std::move(utf8)) {
  indexFrom(0);
}

std::uint32_t SourceText::append(std::string fileName, std::string_view utf8) {
  // The end of one file must not be the start of the next.
  text_ += '\n';
  const auto start = static_cast<std::uint32_t>(text_.size());
  files_.push_back({std::move(fileName), start, lineStarts_.size()});
  lineStarts_.push_back(start);
  text_ += utf8;
  indexFrom(start);
  return start;
}

void SourceText::indexFrom(std::size_t start) {
  const std::string_view text = text_;
  std::size_t feed = text.find('\n', start);
  std::size_t carriageReturn = text.find('\r', start);
  while (feed != carriageReturn) {
    const bool endsWithFeed = feed < carriageReturn;
    std::size_t& end = endsWithFeed ? feed : carriageReturn;
    if (endsWithFeed || end + 1 != feed) lineStarts_.push_back(static_cast<std::uint32_t>(end + 1));
    end = text.find(text[end], end + 1);
  }
  for (std::size_t block = charactersBeforeBlock_.size() - 1; block < text.size() / blockBytes; ++block) {
    const auto inBlock =
        static_cast<std::uint32_t>(countCharacters(text.substr(block * blockBytes, blockBytes)));
    charactersBeforeBlock_.push_back(charactersBeforeBlock_.back() + inBlock);
  }
}

const SourceText::File& SourceText::fileAt(std::uint32_t offset) const {
  return std::ranges::upper_bound(files_, offset, {}, &File::start)[-1];
}

std::size_t SourceText::numberOfFile(std::string_view name) const {
  return static_cast<std::size_t>(std::ranges::find(files_, name, &File::name) - files_.begin());
}

std::size_t SourceText::runningLineAt(std::uint32_t offset) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

int SourceText::lineAt(std::uint32_t offset) const {
  return static_cast<int>(runningLineAt(offset) - fileAt(offset).linesBefore);
}

std::size_t SourceText::charactersBefore(std::size_t offset) const {
  const std::size_t intoBlock = offset % blockBytes;
  return charactersBeforeBlock_[offset / blockBytes] +
         countCharacters(std::string_view(text_).substr(offset - intoBlock, intoBlock));
}

Diagnostic SourceText::diagnose(Severity severity, std::uint32_t offset, std::string message) const {
  Diagnostic diagnostic{.severity = severity,
                        .file = fileNameAt(offset),
                        .line = lineAt(offset),
                        .message = std::move(message)};

  const std::size_t line = runningLineAt(offset);
  const std::size_t lineStart = lineStarts_[line - 1];
  std::size_t lineEnd = line < lineStarts_.size() ? lineStarts_[line] : text_.size();
  while (lineEnd > lineStart && (text_[lineEnd - 1] == '\n' || text_[lineEnd - 1] == '\r')) --lineEnd;
  const std::size_t place = std::clamp(characterStart(text_, offset), lineStart, lineEnd);
  diagnostic.column = static_cast<int>(charactersBefore(place) - charactersBefore(lineStart)) + 1;

  std::size_t from = lineStart;
  std::size_t to = lineEnd;
  if (lineEnd - lineStart > excerptBytes) {
    if (place - lineStart > excerptBytes / 2) from = characterStart(text_, place - excerptBytes / 2);
    if (lineEnd - from > excerptBytes) to = characterStart(text_, from + excerptBytes);
  }
  if (from > lineStart) diagnostic.excerpt = ellipsis;
  diagnostic.excerpt.append(text_, from, place - from);
  diagnostic.excerptColumn = static_cast<int>(countCharacters(diagnostic.excerpt)) + 1;
  diagnostic.excerpt.append(text_, place, to - place);
  if (to < lineEnd) diagnostic.excerpt += ellipsis;
  return diagnostic;
}

}  // namespace xge
