#include "editor/highlighter.hpp"

#include <QPalette>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>
#include <algorithm>

#include "language/colors.hpp"
#include "language/completion/markup_lexer.hpp"

namespace xge::gui {
namespace {

using completion::MarkupLexer;
using completion::Token;
using Ranges = QList<QTextLayout::FormatRange>;

/// In one line. The time that Qt takes to lay it out grows with their square.
constexpr int mostRanges = 300;

QTextCharFormat formatOf(const Token& token, const Theme& theme) {
  QTextCharFormat format;
  switch (token.kind) {
    case Token::Kind::open:
    case Token::Kind::close:
    case Token::Kind::end:
    case Token::Kind::emptyEnd: format.setForeground(theme.tag); break;
    case Token::Kind::attribute: format.setForeground(theme.attribute); break;
    case Token::Kind::value:
    case Token::Kind::cdata: format.setForeground(theme.value); break;
    case Token::Kind::comment:
    case Token::Kind::instruction: format.setForeground(theme.comment); break;
    case Token::Kind::filler: break;
    case Token::Kind::text:
      // A colour is shown on itself.
      if (const auto color = parseColor(token.text); color && color->a > 0) {
        format.setBackground(QColor(color->r, color->g, color->b));
        format.setForeground(qGray(color->r, color->g, color->b) < 128 ? Qt::white : Qt::black);
      }
  }
  return format;
}

/// Reads a line, and notes in it what it leaves open.
template <typename Visit>
void lex(QTextBlock line, const Visit& visit) {
  // Markup is ASCII, and Latin-1 has a byte for each of the line's positions.
  const QByteArray text = line.text().toLatin1();
  const int before = line.previous().isValid() ? line.previous().userState() : 0;
  MarkupLexer lexer({text.data(), static_cast<std::size_t>(text.size())},
                    static_cast<MarkupLexer::State>(before));
  while (const auto token = lexer.next()) visit(*token);
  line.setUserState(static_cast<int>(lexer.state()));
}

}  // namespace

Theme::Theme(const QPalette& palette) : currentLine(palette.text().color()) {
  const bool isDark = palette.base().color().lightness() < 128;
  const auto pick = [&](QRgb onLight, QRgb onDark) { return QColor(isDark ? onDark : onLight); };
  tag = pick(0x0550AE, 0x79B8FF);
  attribute = pick(0x7A3EB8, 0xD2A8FF);
  value = pick(0x116329, 0x8DDB8C);
  comment = pick(0x646C75, 0x9AA4AE);
  error = pick(0xD1242F, 0xFF7B72);
  warning = pick(0x9A6700, 0xE3B341);
  match = pick(0xFFE58F, 0x5C4A12);
  currentLine.setAlpha(14);
}

void Highlighter::noteChangeAt(int position) {
  linesKnown_ = std::clamp(document_.findBlock(position).blockNumber(), 0, linesKnown_);
}

void Highlighter::setSought(const QString& text, Qt::CaseSensitivity sensitivity) {
  sought_ = text;
  sensitivity_ = sensitivity;
}

void Highlighter::colour(const QTextBlock& first, int lines, const Theme& theme) {
  const int top = first.blockNumber();
  for (QTextBlock line = document_.findBlockByNumber(linesKnown_); linesKnown_ < top; line = line.next()) {
    lex(line, [](const Token&) {});
    ++linesKnown_;
  }
  QTextCharFormat found;
  found.setBackground(theme.match);
  for (QTextBlock line = first; line.isValid() && lines > 0; line = line.next(), --lines) {
    Ranges ranges;
    lex(line, [&](const Token& token) {
      if (ranges.size() >= mostRanges) return;
      const QTextCharFormat format = formatOf(token, theme);
      if (!format.isEmpty()) {
        ranges.append({static_cast<int>(token.start), static_cast<int>(token.text.size()), format});
      }
    });
    const QString text = sought_.isEmpty() ? QString() : line.text();
    for (qsizetype at = 0;
         !text.isEmpty() && ranges.size() < mostRanges && (at = text.indexOf(sought_, at, sensitivity_)) >= 0;
         at += sought_.size()) {
      ranges.append({static_cast<int>(at), static_cast<int>(sought_.size()), found});
    }
    // An input method keeps its own formats there.
    if (line.layout()->formats() == ranges || !line.layout()->preeditAreaText().isEmpty()) continue;
    line.layout()->setFormats(ranges);
    document_.markContentsDirty(line.position(), line.length());
  }
}

}  // namespace xge::gui
