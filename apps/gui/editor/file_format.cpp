#include "editor/file_format.hpp"

#include <fmt/format.h>

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

#include "base/encoding.hpp"
#include "base/source_text.hpp"
#include "editor/cursor_text.hpp"
#include "editor/plain_text.hpp"
#include "xml/xml_encoding.hpp"

namespace xge::gui {
namespace {

constexpr char16_t firstByteStandIn = 0xDC00;
constexpr char16_t firstBreakStandIn = 0xDD00;
/// The line and paragraph separators, and Qt's own marks for the two ends of a frame.
constexpr std::array<char16_t, 4> breaks{0x2028, 0x2029, 0xFDD0, 0xFDD1};

/// On the break before a line, if that is not the file's usual ending. There it follows edits and undo.
constexpr int endingProperty = QTextFormat::UserProperty;
const std::array<QStringView, 3> endings{u"\n", u"\r\n", u"\r"};
constexpr std::array<const char*, 3> endingNames{"LF", "CRLF", "CR"};

/// Half of a real pair is never a stand-in.
bool isStandIn(QStringView text, qsizetype place, char16_t first, std::size_t count) {
  const char16_t unit = text[place].unicode();
  return unit >= first && unit < first + count && (place == 0 || !text[place - 1].isHighSurrogate());
}

/// An encoding that is unknown, or in which the declaration could not have been read, counts as UTF-8. The
/// author can then mend the declaration.
std::string usable(const std::string& declared) {
  try {
    if (encodeText("<?xml", declared) == "<?xml") return declared;
  } catch (const EncodingError&) {
    return "UTF-8";
  }
  return "UTF-8";
}

QString decode(std::string_view bytes, const std::string& encoding) {
  constexpr int mostBadBytes = 10'000;
  const std::size_t unit = encodeText(" ", encoding).size();
  QString text;
  for (int bad = 0; bad < mostBadBytes; ++bad) {
    try {
      return text + withStandIns(fromUtf8(decodeText(bytes, encoding)));
    } catch (const EncodingError& error) {
      text += withStandIns(fromUtf8(error.goodText()));
      bytes.remove_prefix(std::min(bytes.size(), encodeText(error.goodText(), encoding).size()));
      for (const char byte : bytes.substr(0, unit)) {
        text += QChar(firstByteStandIn + static_cast<uchar>(byte));
      }
      bytes.remove_prefix(std::min(bytes.size(), unit));
    }
  }
  throw Error(fmt::format("most of it is not {} text", encoding));
}

/// Each line's, as an index into `endings`.
std::vector<std::uint8_t> endingsOf(QStringView text) {
  std::vector<std::uint8_t> found;
  for (qsizetype place = 0, start = 0; place < text.size(); ++place) {
    if (text[place] == '\n' || text[place] == '\r') {
      const bool isPair = text.sliced(place).startsWith(endings[1]);
      found.push_back(text[place] == '\n' ? 0 : isPair ? 1 : 2);
      place += isPair ? 1 : 0;
      start = place + 1;
    } else if (place - start >= FileFormat::longestLine) {
      throw Error(
          fmt::format("line {} is longer than {} characters", found.size() + 1, FileFormat::longestLine));
    }
  }
  return found;
}

void markOddEndings(QTextDocument& document, const std::vector<std::uint8_t>& found, std::size_t usual) {
  QTextCursor cursor(&document);
  cursor.beginEditBlock();
  QTextBlock block = document.begin();
  for (const std::uint8_t ending : found) {
    block = block.next();
    if (ending == usual) continue;
    QTextCharFormat format;
    format.setProperty(endingProperty, endings.at(ending).toString());
    cursor.setPosition(block.position());
    cursor.setBlockCharFormat(format);
  }
  cursor.endEditBlock();
}

/// One step to undo. It replaces only the stretch that differs, since the history holds on to all that goes.
void editInto(QTextDocument& document, const QString& rawText) {
  const QString old = document.toRawText();
  const auto [oldFrom, newFrom] = std::ranges::mismatch(old, rawText);
  const auto [oldTo, newTo] = std::mismatch(old.rbegin(), std::reverse_iterator(oldFrom), rawText.rbegin(),
                                            std::reverse_iterator(newFrom));
  QTextCursor cursor = selectionOf(&document, static_cast<int>(oldFrom - old.begin()),
                                   static_cast<int>(oldTo.base() - old.begin()));
  // Or Qt could join the step to the author's last.
  document.setModified(false);
  cursor.insertText(QString(newFrom, newTo.base() - newFrom));
}

}  // namespace

QString withStandIns(QString text) {
  for (std::size_t index = 0; index < breaks.size(); ++index) {
    text.replace(QChar(breaks[index]), QChar(static_cast<char16_t>(firstBreakStandIn + index)));
  }
  return text;
}

QString withoutStandIns(QString text) {
  const QString original = text;
  for (qsizetype place = 0; place < original.size(); ++place) {
    if (isStandIn(original, place, firstBreakStandIn, breaks.size())) {
      text[place] = breaks.at(original[place].unicode() - firstBreakStandIn);
    }
  }
  return text;
}

FileFormat FileFormat::fill(QTextDocument& document, std::string_view bytes,
                            const std::optional<FileFormat>& earlier) {
  if (bytes.size() > mostBytes) throw Error(fmt::format("it is larger than {} MiB", mostBytes >> 20U));
  FileFormat format;
  const Encoding encoding = encodingOf(bytes, declaredEncoding(bytes));
  format.mark_ = encoding.mark;
  if (!encoding.mark.empty() || encoding.name.starts_with("UTF-16")) format.fixedEncoding_ = encoding.name;
  const QString text = decode(bytes.substr(encoding.mark.size()),
                              format.fixedEncoding_.empty() ? usable(encoding.name) : encoding.name);
  const std::vector<std::uint8_t> found = endingsOf(text);
  if (format.encode(text) != bytes) {
    throw Error(fmt::format("saving it as {} would change parts that were not edited", encoding.name));
  }
  std::array<std::size_t, 3> counts{};
  for (const std::uint8_t ending : found) ++counts.at(ending);
  const auto usual = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
  format.ending_ = endings.at(usual).toString();
  format.isMixed_ = counts.at(usual) < found.size();

  // Undo brings back text, but not the way in which it was spelt.
  if (format == earlier && !format.isMixed_) {
    editInto(document, QString(text).replace(format.ending_, QString(QChar::ParagraphSeparator)));
  } else {
    document.setUndoRedoEnabled(false);
    document.setPlainText(text);
    if (format.isMixed_) markOddEndings(document, found, usual);
    document.setUndoRedoEnabled(true);
  }
  document.setModified(false);
  return format;
}

std::string FileFormat::encodingFor(QStringView text) const {
  if (!fixedEncoding_.empty()) return fixedEncoding_;
  return usable(declaredEncoding(text.left(text.indexOf('>')).toUtf8().toStdString()));
}

std::string FileFormat::encode(QStringView text) const {
  const std::string encoding = encodingFor(text);
  std::string bytes = mark_;
  qsizetype start = 0;
  const auto encodeUpTo = [&](qsizetype end) {
    try {
      bytes +=
          encodeText(withoutStandIns(text.sliced(start, end - start).toString()).toStdString(), encoding);
    } catch (const EncodingError& error) {
      const std::string before = text.first(start).toUtf8().toStdString() + error.goodText();
      throw Error(std::vector{
          SourceText("", before)
              .diagnose(Severity::error, static_cast<std::uint32_t>(before.size()), error.what())});
    }
    start = end + 1;
  };
  for (qsizetype place = 0; place < text.size(); ++place) {
    if (!isStandIn(text, place, firstByteStandIn, 256)) continue;
    encodeUpTo(place);
    bytes += static_cast<char>(text[place].cell());
  }
  encodeUpTo(text.size());
  return bytes;
}

QString FileFormat::withEndings(const QTextDocument& document) const {
  if (!isMixed_) return document.toRawText().replace(QChar::ParagraphSeparator, ending_);
  QString text = document.begin().text();
  for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
    const QString own = block.charFormat().stringProperty(endingProperty);
    const QString& ending = own.isEmpty() ? ending_ : own;
    // A CR and then an empty line's LF would be read as one ending.
    if (text.endsWith('\r') && ending == '\n') text += '\r';
    text += ending;
    text += block.text();
  }
  return text;
}

std::string FileFormat::bytesOf(const QTextDocument& document) const { return encode(withEndings(document)); }

QString FileFormat::describe(const QTextDocument& document) const {
  const auto ending = static_cast<std::size_t>(std::ranges::find(endings, ending_) - endings.begin());
  return fromUtf8(fmt::format("{}{}, {}{}", encodingFor(document.begin().text()),
                              mark_.empty() ? "" : " with BOM", isMixed_ ? "mostly " : "",
                              endingNames.at(ending)));
}

}  // namespace xge::gui
