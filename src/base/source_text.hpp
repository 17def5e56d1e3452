#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "xge/diagnostic.hpp"

namespace xge {

/// A file's text in UTF-8, which can say where a byte offset lies.
class SourceText {
public:
  SourceText() = default;
  SourceText(std::string fileName, std::string utf8);

  const std::string& fileName() const { return fileName_; }
  const std::string& text() const { return text_; }

  /// Both from 1. They stay quick when the whole file is one line.
  int lineAt(std::uint32_t offset) const;
  Diagnostic diagnose(Severity severity, std::uint32_t offset, std::string message) const;

private:
  std::size_t charactersBefore(std::size_t offset) const;

  std::string fileName_;
  std::string text_;
  std::vector<std::uint32_t> lineStarts_{0};
  std::vector<std::uint32_t> charactersBeforeBlock_{0};
};

}  // namespace xge
