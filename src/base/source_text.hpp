#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "xge/diagnostic.hpp"

namespace xge {

/// The text of a file in UTF-8, or of several end to end, which can say where a byte offset lies.
class SourceText {
public:
  SourceText() = default;
  SourceText(std::string fileName, std::string utf8);

  /// Adds another file after the last. Gives the offset at which it starts.
  std::uint32_t append(std::string fileName, std::string_view utf8);

  /// Of the first file.
  const std::string& fileName() const { return files_.front().name; }
  const std::string& fileNameAt(std::uint32_t offset) const { return fileAt(offset).name; }
  /// From 0, in the order in which the files were added.
  std::size_t numberOfFile(std::string_view name) const;
  std::size_t fileCount() const { return files_.size(); }
  const std::string& text() const { return text_; }

  /// Both from 1, within the offset's own file. They stay quick when the whole file is one line.
  int lineAt(std::uint32_t offset) const;
  Diagnostic diagnose(Severity severity, std::uint32_t offset, std::string message) const;

private:
  struct File {
    std::string name;
    std::uint32_t start = 0;
    std::size_t linesBefore = 0;
  };

  void indexFrom(std::size_t start);
  const File& fileAt(std::uint32_t offset) const;
  /// From 1, through all the files.
  std::size_t runningLineAt(std::uint32_t offset) const;
  std::size_t charactersBefore(std::size_t offset) const;

  std::vector<File> files_ = std::vector<File>(1);
  std::string text_;
  std::vector<std::uint32_t> lineStarts_{0};
  std::vector<std::uint32_t> charactersBeforeBlock_{0};
};

}  // namespace xge
