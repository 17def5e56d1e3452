#pragma once

#include <QString>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

class QTextDocument;

namespace xge::gui {

/// How a file spells its text, so that what is not edited is written back byte for byte.
///
/// A byte that cannot be decoded, and a character that a `QTextDocument` would take for a break, each stand
/// in the document as a lone surrogate, which no real text has.
class FileFormat {
public:
  /// Past these, typing would lag.
  static constexpr std::size_t mostBytes = std::size_t{4} << 20U;
  static constexpr int longestLine = 20'000;

  /// Puts the file's text in the document. Throws `Error`, with the document as it was, if the text is past a
  /// limit or could not be written back unchanged.
  /// If the file is spelt as the document's `earlier` text was, the change can be undone like any edit.
  static FileFormat fill(QTextDocument& document, std::string_view bytes,
                         const std::optional<FileFormat>& earlier = std::nullopt);

  /// Unless the file's first bytes fix the encoding, it is the one that the text now declares. Throws
  /// `Error`, with the place but no file, at a character that the encoding lacks.
  std::string bytesOf(const QTextDocument& document) const;

  /// Such as "UTF-8, CRLF".
  QString describe(const QTextDocument& document) const;

  bool operator==(const FileFormat&) const = default;

private:
  std::string encodingFor(QStringView text) const;
  std::string encode(QStringView text) const;
  QString withEndings(const QTextDocument& document) const;

  std::string mark_;
  std::string fixedEncoding_;
  QString ending_;  ///< The commonest, which new lines get.
  bool isMixed_ = false;
};

/// For text that enters a document, and text that leaves one.
QString withStandIns(QString text);
QString withoutStandIns(QString text);

}  // namespace xge::gui
