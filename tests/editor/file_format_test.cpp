#include "editor/file_format.hpp"

#include <gmock/gmock.h>

#include <QTextCursor>
#include <QTextDocument>

#include "base/encoding.hpp"
#include "base/scratch_folder.hpp"

namespace xge::gui {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

struct OpenFile {
  explicit OpenFile(const std::string& bytes) : format(FileFormat::fill(document, bytes)) {}

  void replace(const QString& from, const QString& to) {
    const auto start =
        static_cast<int>(document.toRawText().replace(QChar::ParagraphSeparator, '\n').indexOf(from));
    QTextCursor cursor(&document);
    cursor.setPosition(start);
    cursor.setPosition(start + static_cast<int>(from.size()), QTextCursor::KeepAnchor);
    cursor.insertText(to);
  }
  std::string bytes() const { return format.bytesOf(document); }

  QTextDocument document;
  FileFormat format;
};

const std::string latin1 = "<?xml version='1.0' encoding='ISO-8859-1'?>\n";

/// One text, with a word in it, as people save it.
std::vector<std::string> spellingsOf(const std::string& word) {
  const std::string text = "<a>\r\n\t\u00E9\u00A0\U0001F400 " + word + "\u2028\u2029 \r\n</a>";
  return {text,
          "\xEF\xBB\xBF" + text,
          "\xEF\xBB\xBF\xEF\xBB\xBF" + text,
          "\xFF\xFE" + encodeText(text, "UTF-16LE"),
          "\xFE\xFF" + encodeText(text, "UTF-16BE"),
          encodeText(text, "UTF-16LE"),
          "\xFF\xFE\0\0"s + encodeText(text, "UTF-32LE"),
          "\xFF\xFE<\0\x00\xD8"s + encodeText(word, "UTF-16LE") + "!",
          latin1 + "\xE9\xA0\x85" + word,
          "<?xml encoding='windows-1252'?>\x80\x81" + word,
          "<?xml encoding='Shift_JIS'?>\x83\x51" + word,
          "<?xml encoding='nonsense'?>\xE9" + word,
          "caf\xE9 \xF0\x9F\x90\x80\xFF\xFE " + word + "\0\xC3"s,
          "a\rb\r" + word + "\r",
          "\n\r\na\r\r" + word + "\r\n\n\n\r",
          word};
}

TEST(FileFormat, WritesBackWhatItReadAndChangesOnlyWhatIsEdited) {
  const auto before = spellingsOf("old");
  const auto after = spellingsOf("newer");
  for (std::size_t index = 0; index < before.size(); ++index) {
    OpenFile file(before[index]);
    EXPECT_EQ(file.bytes(), before[index]);
    EXPECT_FALSE(file.document.isUndoAvailable());
    file.replace("old", "newer");
    EXPECT_EQ(file.bytes(), after[index]);
  }
  EXPECT_EQ(OpenFile("").bytes(), "");
}

TEST(FileFormat, TakesAnyFileInPlaceOfAnyOther) {
  for (const std::string& before : spellingsOf("old")) {
    for (const char* const word : {"old", "oldold", "o", "\U0001F401"}) {
      for (const std::string& after : spellingsOf(word)) {
        OpenFile file(before);
        file.format = FileFormat::fill(file.document, after, file.format);
        EXPECT_EQ(file.bytes(), after);
        EXPECT_FALSE(file.document.isModified());
        if (!file.document.isUndoAvailable()) continue;
        file.document.undo();
        EXPECT_EQ(file.bytes(), before);
      }
    }
  }
}

TEST(FileFormat, KeepsEveryCharacterOfTheBasicPlane) {
  QString text;
  for (char32_t code = 0; code <= 0xFFFF; ++code) {
    if (!QChar::isSurrogate(code)) text += QChar(code);
    if (code % 64 == 0) text += '\n';
  }
  EXPECT_TRUE(OpenFile(text.toStdString()).bytes() == text.toStdString());
}

TEST(FileFormat, EachLineKeepsItsEndingThroughEditsAndUndo) {
  const std::string original = "a\r\nb\nc\r\n\rd\r\n";
  OpenFile file(original);
  file.replace("a", "x\ny");
  EXPECT_EQ(file.bytes(), "x\r\ny\r\nb\nc\r\n\rd\r\n");
  file.replace("b\n", "");
  EXPECT_EQ(file.bytes(), "x\r\ny\r\nc\r\n\rd\r\n");
  file.replace("c\n", "c");
  EXPECT_EQ(file.bytes(), "x\r\ny\r\nc\rd\r\n");
  while (file.document.isUndoAvailable()) file.document.undo();
  EXPECT_EQ(file.bytes(), original);
}

TEST(FileFormat, ALineEmptiedBetweenTwoEndingsStaysALine) {
  OpenFile file("a\rb\nc\n");
  file.replace("b", "");
  EXPECT_EQ(OpenFile(file.bytes()).document.blockCount(), 4);
}

TEST(FileFormat, RefusesACharacterThatTheEncodingLacksUntilAnotherIsDeclared) {
  OpenFile file(latin1 + "\xE9 x");
  file.replace(" x", " \u20AC");
  EXPECT_THAT(errorOf([&] { file.bytes(); }),
              HasSubstr("2:3: error: ISO-8859-1 has no '\u20AC'; write it as &#x20AC;"));
  file.replace("ISO-8859-1", "UTF-8");
  EXPECT_EQ(file.bytes(), "<?xml version='1.0' encoding='UTF-8'?>\n\u00E9 \u20AC");
}

TEST(FileFormat, RefusesACharacterThatIconvWouldDropInSilence) {
  OpenFile file(latin1 + "!");
  file.replace("!", "\U000E0041");
  EXPECT_THAT(errorOf([&] { file.bytes(); }), HasSubstr("&#xE0041;"));
}

TEST(FileFormat, RefusesWhatItCouldNotEditWell) {
  const auto refusalOf = [](const std::string& bytes) { return errorOf([&] { OpenFile{bytes}; }); };
  EXPECT_THAT(refusalOf(std::string(FileFormat::mostBytes + 1, '\n')), HasSubstr("larger than"));
  EXPECT_THAT(refusalOf("\n" + std::string(FileFormat::longestLine + 1, 'x')), HasSubstr("line 2 is longer"));
  EXPECT_THAT(refusalOf(std::string(15'000, '\xFF')), HasSubstr("not UTF-8 text"));
  // This encoding has two spellings for that character.
  EXPECT_THAT(refusalOf("<?xml encoding='CP932'?>\x87\x90"), HasSubstr("would change"));
}

}  // namespace
}  // namespace xge::gui
