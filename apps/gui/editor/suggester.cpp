#include "editor/suggester.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QVBoxLayout>
#include <algorithm>
#include <utility>

#include "editor/cursor_text.hpp"
#include "editor/plain_text.hpp"
#include "language/colors.hpp"

namespace xge::gui {
namespace {

using Kind = Completion::Kind;

constexpr int mostRows = 8;

/// Whether the list would help, or only get in the way of someone who has not asked for it.
bool isWelcome(const Completions& found, const CursorText& at) {
  const Completion& first = found.items.front();
  const std::string_view typed = std::string_view(at.text).substr(found.from, at.cursor - found.from);
  if (!typed.empty()) return found.items.size() > 1 || first.text != typed;
  if (found.to > at.cursor) return false;
  const bool isTag = first.kind == Kind::tag || first.kind == Kind::closingTag;
  const char before = at.cursor == 0 ? '\n' : at.text[at.cursor - 1];
  if (first.kind == Kind::attribute) return before == ' ';
  return isTag ? before == '<' : !found.isExpression;
}

QIcon swatchOf(const Completion& item) {
  const auto color = item.kind == Kind::color ? parseColor(item.label) : std::nullopt;
  if (!color) return {};
  QPixmap swatch(12, 12);
  swatch.fill(QColor(color->r, color->g, color->b, color->a));
  return swatch;
}

}  // namespace

Suggester::Suggester(QPlainTextEdit& view, OtherTexts otherTexts)
    : QFrame(&view),
      view_(view),
      otherTexts_(std::move(otherTexts)),
      list_(new QListWidget(this)),
      help_(plainLabel(this)) {
  hide();
  setFrameShape(Box);
  setForegroundRole(QPalette::Highlight);
  setAutoFillBackground(true);
  list_->setObjectName("completions");
  list_->setFocusPolicy(Qt::NoFocus);
  list_->setFrameShape(NoFrame);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setUniformItemSizes(true);
  help_->setObjectName("completionHelp");
  help_->setForegroundRole(QPalette::WindowText);
  help_->setMargin(4);
  // A font that has only its defaults would give way to the view's.
  help_->setFont(QFont(QGuiApplication::font().family(), QGuiApplication::font().pointSize()));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  layout->addWidget(list_, 1);
  layout->addWidget(help_);

  soon_.setSingleShot(true);
  connect(&soon_, &QTimer::timeout, this, [this] { refresh(); });
  connect(list_, &QListWidget::itemClicked, this, [this] { accept(); });
  connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
    if (row < 0) return;
    help_->setText(fromUtf8(items_.at(row).help));
    place();
  });
  // What typing causes is followed by a refresh. Anything else leaves the list out of date.
  const auto dismissIfIdle = [this] {
    if (!soon_.isActive()) dismiss();
  };
  connect(&view, &QPlainTextEdit::cursorPositionChanged, this, dismissIfIdle);
  connect(&view, &QPlainTextEdit::textChanged, this, dismissIfIdle);
  connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, dismissIfIdle);
  view.installEventFilter(this);
}

void Suggester::suggest() {
  wasAskedFor_ = true;
  refresh();
}

bool Suggester::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::FocusOut) dismiss();
  return event->type() == QEvent::KeyPress && press(static_cast<const QKeyEvent&>(*event));
}

bool Suggester::press(const QKeyEvent& key) {
  const bool isPlain = !key.modifiers().testFlag(Qt::ControlModifier);
  if (isPlain && isVisible() && choose(key)) return true;
  if (key.key() == Qt::Key_Escape) blanks_.clear();
  if (isPlain && key.key() == Qt::Key_Tab && goToNextBlank()) return true;
  const bool types = !key.text().isEmpty() && key.text().front().isPrint();
  if (types && !key.text().front().isLetterOrNumber()) wasAskedFor_ = false;
  if (types || (isVisible() && key.key() == Qt::Key_Backspace)) {
    // Reading a long text takes long enough to feel, so that waits for a pause.
    soon_.start(view_.document()->characterCount() > 300'000 ? 150 : 0);
  } else if (soon_.isActive() && key.key() != Qt::Key_Shift) {
    dismiss();
  }
  return false;
}

bool Suggester::choose(const QKeyEvent& key) {
  const auto step = [&](int rows) {
    list_->setCurrentRow(std::clamp(list_->currentRow() + rows, 0, list_->count() - 1));
  };
  switch (key.key()) {
    case Qt::Key_Up: step(-1); return true;
    case Qt::Key_Down: step(1); return true;
    case Qt::Key_PageUp: step(-mostRows); return true;
    case Qt::Key_PageDown: step(mostRows); return true;
    case Qt::Key_Escape: dismiss(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: return accept();
    default: return false;
  }
}

void Suggester::dismiss() {
  soon_.stop();
  wasAskedFor_ = false;
  hide();
}

void Suggester::refresh() {
  soon_.stop();
  const CursorText at(view_.textCursor());
  Completions found = complete(at.text, at.cursor, otherTexts_());
  if (found.items.empty() || !(wasAskedFor_ || isWelcome(found, at))) return dismiss();
  word_ = selectionOf(view_.document(), at.positionOf(found.from), at.positionOf(found.to));
  list_->clear();
  items_ = std::move(found.items);
  for (const Completion& item : items_) {
    list_->addItem(new QListWidgetItem(swatchOf(item), fromUtf8(item.label)));
  }
  list_->setCurrentRow(0);
  show();
}

void Suggester::place() {
  const QRect room = view_.viewport()->geometry();
  QTextCursor start = word_;
  start.setPosition(word_.selectionStart());
  const QRect line = view_.cursorRect(start).translated(room.topLeft());
  const int width = std::min(fontMetrics().averageCharWidth() * 48, view_.width());
  const int helpHeight = help_->heightForWidth(width - 2 * frameWidth());
  const int rowsHeight = std::min(list_->count(), mostRows) * list_->sizeHintForRow(0);
  const int wanted = rowsHeight + helpHeight + 2 * frameWidth();
  const int below = room.bottom() - line.bottom();
  const bool goesBelow = wanted <= below || below >= line.top();
  const int height = std::min(wanted, goesBelow ? below : line.top());
  setGeometry(std::clamp(line.left(), 0, std::max(room.right() - width, 0)),
              goesBelow ? line.bottom() + 1 : line.top() - height, width, height);
}

bool Suggester::accept() {
  if (soon_.isActive()) refresh();
  if (!isVisible()) return false;
  const Completion item = items_.at(list_->currentRow());
  dismiss();
  if (word_.selectedText() == fromUtf8(item.text)) return false;
  const int start = word_.selectionStart();
  word_.insertText(fromUtf8(item.text));
  view_.setTextCursor(word_);
  if (item.blanks.empty()) return true;

  const bool isNested =
      !blanks_.empty() && start >= written_.position() && start <= blanks_.back().position();
  if (!isNested) {
    blanks_.clear();
    written_ = selectionOf(view_.document(), start, start);
    written_.setKeepPositionOnInsert(true);
  }
  blanks_.push_front(word_);
  for (std::size_t index = item.blanks.size(); index-- > 0;) {
    const int position = start + static_cast<int>(fromUtf8(item.text.substr(0, item.blanks[index])).size());
    blanks_.push_front(selectionOf(view_.document(), position, position));
  }
  enterBlank();
  return true;
}

bool Suggester::goToNextBlank() {
  const QTextCursor cursor = view_.textCursor();
  if (cursor.hasSelection() || cursor.position() < written_.position()) blanks_.clear();
  // The author may have gone past some by hand.
  while (!blanks_.empty() && blanks_.front() <= cursor) blanks_.pop_front();
  if (blanks_.empty()) return false;
  enterBlank();
  return true;
}

void Suggester::enterBlank() {
  view_.setTextCursor(blanks_.front());
  blanks_.pop_front();
  refresh();
}

}  // namespace xge::gui
