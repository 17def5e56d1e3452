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
    : fileName_(std::move(fileName)), text_(std::move(utf8)) {
  const std::string_view text = text_;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text_[i + 1] != '\n')) {
      lineStarts_.push_back(static_cast<std::uint32_t>(i + 1));
    }
  }
  for (std::size_t start = 0; start + blockBytes <= text.size(); start += blockBytes) {
    const auto inBlock = static_cast<std::uint32_t>(countCharacters(text.substr(start, blockBytes)));
    charactersBeforeBlock_.push_back(charactersBeforeBlock_.back() + inBlock);
  }
}

int SourceText::lineAt(std::uint32_t offset) const {
  return static_cast<int>(std::upper_bound(lineStarts_.begin(), lineStarts_.end(), offset) -
                          lineStarts_.begin());
}

std::size_t SourceText::charactersBefore(std::size_t offset) const {
  const std::size_t intoBlock = offset % blockBytes;
  return charactersBeforeBlock_[offset / blockBytes] +
         countCharacters(std::string_view(text_).substr(offset - intoBlock, intoBlock));
}

Diagnostic SourceText::diagnose(Severity severity, std::uint32_t offset, std::string message) const {
  Diagnostic diagnostic{
      .severity = severity, .file = fileName_, .line = lineAt(offset), .message = std::move(message)};

  const auto line = static_cast<std::size_t>(diagnostic.line);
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
