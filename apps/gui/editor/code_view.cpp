#include "editor/code_view.hpp"

#include <QHelpEvent>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>
#include <algorithm>
#include <map>

#include "editor/cursor_text.hpp"
#include "editor/file_format.hpp"
#include "editor/plain_text.hpp"
#include "xge/completion.hpp"

namespace xge::gui {
namespace {

void showTip(const QHelpEvent& event, const QString& text, QWidget* over) {
  QToolTip::showText(event.globalPos(), text.isEmpty() ? text : plainTip(text), over);
}

/// The last place where it is not a part of a longer word, or -1.
qsizetype findWord(const QString& text, const QString& word) {
  if (word.isEmpty()) return -1;
  return text.lastIndexOf(QRegularExpression(R"((?<!\w))" + QRegularExpression::escape(word) + R"((?!\w))"));
}

}  // namespace

CodeView::CodeView(QWidget* parent)
    : QPlainTextEdit(parent), highlighter_(*document()), gutter_(new QWidget(this)) {
  setLineWrapMode(NoWrap);
  setFrameShape(NoFrame);
  setAccessibleName("Game text");
  gutter_->setObjectName("gutter");
  gutter_->installEventFilter(this);
  connect(document(), &QTextDocument::contentsChange, gutter_,
          [this](int position) { highlighter_.noteChangeAt(position); });
  connect(this, &QPlainTextEdit::blockCountChanged, gutter_, [this] { fitGutter(); });
  connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
  connect(this, &QPlainTextEdit::cursorPositionChanged, gutter_, [this] { showSelections(); });
  fitGutter();
}

QTextCursor CodeView::cursorAt(int line, int column) const {
  const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
  const QString text = block.text();
  int place = 0;
  for (; column > 1 && place < text.size(); --column) place += text[place].isHighSurrogate() ? 2 : 1;
  QTextCursor cursor(block);
  cursor.setPosition(block.position() + std::min(place, block.length() - 1));
  return cursor;
}

void CodeView::reveal(const QTextCursor& cursor) {
  setTextCursor(cursor);
  centerCursor();
  setFocus();
}

int CodeView::line() const { return textCursor().blockNumber() + 1; }

int CodeView::column() const {
  const QTextCursor cursor = textCursor();
  // In the middle of an edit, the cursor may still be past the end of its line.
  return static_cast<int>(cursor.block().text().left(cursor.positionInBlock()).toUcs4().size()) + 1;
}

QTextCursor CodeView::rangeOf(const Diagnostic& problem) const {
  const QTextCursor start = cursorAt(problem.line, problem.column);
  const QString line = start.block().text();
  const auto select = [&](qsizetype from, qsizetype to) {
    const int base = start.block().position();
    return selectionOf(document(), base + static_cast<int>(from), base + static_cast<int>(to));
  };
  const qsizetype from = start.positionInBlock();
  if (from == line.size()) return select(std::max<qsizetype>(from - 1, 0), from);
  // A problem lies at its tag, but the word that its message quotes is the better thing to point at.
  const QString own = line.mid(from, line.indexOf('<', from + 1) - from);
  const QStringList pieces = fromUtf8(problem.message).section("; ", 0, 0).split('\'');
  for (qsizetype quoted = pieces.size() - 2; quoted > 0; quoted -= 2) {
    const qsizetype word = findWord(own, pieces[quoted]);
    if (word >= 0) return select(from + word, from + word + pieces[quoted].size());
  }
  const qsizetype end = own.indexOf(own.startsWith('<') ? '>' : ' ', 1);
  return select(from, from + (end < 0 ? own.size() : end + 1));
}

void CodeView::mark(const std::vector<Diagnostic>& problems) {
  marks_.clear();
  for (const Diagnostic& problem : problems) {
    if (problem.line > 0) marks_.push_back({rangeOf(problem), problem.severity, fromUtf8(problem.message)});
  }
  showSelections();
  gutter_->update();
}

void CodeView::markMatches(const QString& text, Qt::CaseSensitivity sensitivity) {
  highlighter_.setSought(text, sensitivity);
  viewport()->update();
}

void CodeView::showSelections() {
  const Theme theme(palette());
  QList<QTextEdit::ExtraSelection> selections{{.cursor = textCursor()}};
  selections.front().cursor.clearSelection();
  selections.front().format.setBackground(theme.currentLine);
  selections.front().format.setProperty(QTextFormat::FullWidthSelection, true);
  for (const Mark& mark : marks_) {
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(theme.of(mark.severity));
    selections.append({mark.range, format});
  }
  setExtraSelections(selections);
}

QString CodeView::messagesIn(int from, int to) const {
  QStringList messages;
  for (const Mark& mark : marks_) {
    if (mark.range.selectionStart() <= to && mark.range.selectionEnd() >= from) messages.append(mark.message);
  }
  return messages.join('\n');
}

QString CodeView::tipAt(QPoint point) const {
  QTextCursor cursor = cursorForPosition(point);
  const QRect place = cursorRect(cursor);
  if (point.y() > place.bottom() || point.x() > place.left() + fontMetrics().averageCharWidth()) return {};
  // The cursor is at the nearest gap, which may be after the character pointed at.
  if (point.x() < place.left() && !cursor.atBlockStart()) cursor.movePosition(QTextCursor::PreviousCharacter);
  const CursorText at(cursor);
  QStringList parts{messagesIn(cursor.position(), cursor.position()), fromUtf8(helpAt(at.text, at.cursor))};
  parts.removeAll(QString());
  return parts.join("\n\n");
}

bool CodeView::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QPlainTextEdit::viewportEvent(event);
  const auto& help = static_cast<const QHelpEvent&>(*event);
  showTip(help, tipAt(help.pos()), viewport());
  return true;
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Paint && watched == gutter_) {
    paintGutter();
  } else if (event->type() == QEvent::ToolTip && watched == gutter_) {
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const QTextBlock block = cursorForPosition({0, help.y()}).block();
    showTip(help, messagesIn(block.position(), block.position() + block.length() - 1), gutter_);
  } else {
    return QPlainTextEdit::eventFilter(watched, event);
  }
  return true;
}

void CodeView::changeEvent(QEvent* event) {
  QPlainTextEdit::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) showSelections();
  if (event->type() != QEvent::FontChange) return;
  setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
  fitGutter();
}

void CodeView::paintEvent(QPaintEvent* event) {
  highlighter_.colour(firstVisibleBlock(), viewport()->height() / std::max(fontMetrics().height() - 1, 1) + 2,
                      Theme(palette()));
  QPlainTextEdit::paintEvent(event);
}

void CodeView::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  fitGutter();
}

void CodeView::fitGutter() {
  const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100)) + "000");
  if (viewportMargins().left() != width) setViewportMargins(width, 0, 0, 0);
  gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeView::paintGutter() {
  const Theme theme(palette());
  std::map<int, Severity> worst;
  for (const Mark& mark : marks_) {
    Severity& severity = worst[mark.range.blockNumber()];
    severity = std::max(severity, mark.severity);
  }
  QPainter painter(gutter_);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(gutter_->rect(), palette().base());
  painter.fillRect(gutter_->rect(), theme.currentLine);
  const double digit = fontMetrics().horizontalAdvance('0');
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
    if (top > gutter_->height()) break;
    const QRectF row(0, top, gutter_->width() - digit, fontMetrics().height());
    painter.setPen(block.blockNumber() + 1 == line() ? palette().text().color() : theme.comment);
    painter.drawText(row, Qt::AlignRight, QString::number(block.blockNumber() + 1));
    const auto found = worst.find(block.blockNumber());
    if (found == worst.end()) continue;
    // The two differ in shape too, for those who cannot tell the colours apart.
    const QPointF middle(digit, row.center().y());
    const double radius = digit * 0.6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.of(found->second));
    if (found->second == Severity::error) {
      painter.drawEllipse(middle, radius, radius);
    } else {
      painter.drawPolygon(QPolygonF({middle + QPointF(0, -radius), middle + QPointF(radius, radius),
                                     middle + QPointF(-radius, radius)}));
    }
  }
}

// Qt's own would turn a non-breaking space into a plain one.
QMimeData* CodeView::createMimeDataFromSelection() const {
  auto* copied = new QMimeData;
  copied->setText(withoutStandIns(textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n')));
  return copied;
}

void CodeView::insertFromMimeData(const QMimeData* source) {
  if (source->text().isEmpty()) return;
  insertPlainText(withStandIns(source->text()));
  ensureCursorVisible();
}

}  // namespace xge::gui
