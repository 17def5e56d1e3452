#include "editor/find_bar.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "editor/code_view.hpp"
#include "editor/file_format.hpp"
#include "editor/plain_text.hpp"

namespace xge::gui {

FindBar::FindBar(QWidget* parent)
    : QWidget(parent),
      sought_(new QLineEdit(this)),
      replacement_(new QLineEdit(this)),
      matchCase_(new QCheckBox("Match case", this)),
      outcome_(plainLabel(this)) {
  hide();
  sought_->setObjectName("sought");
  sought_->setPlaceholderText("Find");
  replacement_->setObjectName("replacement");
  replacement_->setPlaceholderText("Replace with");
  outcome_->setObjectName("findOutcome");
  outcome_->setWordWrap(false);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(4, 4, 4, 4);
  grid->setSpacing(4);
  const auto addButton = [&](const char* text, int row, int column, void (FindBar::*work)()) {
    auto* button = new QToolButton(this);
    button->setText(text);
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, work);
    grid->addWidget(button, row, column);
  };
  grid->addWidget(sought_, 0, 0);
  addButton("Next", 0, 1, &FindBar::findNext);
  addButton("Previous", 0, 2, &FindBar::findPrevious);
  grid->addWidget(matchCase_, 0, 3);
  addButton("Close", 0, 4, &FindBar::finish);
  grid->addWidget(replacement_, 1, 0);
  addButton("Replace", 1, 1, &FindBar::replace);
  addButton("Replace all", 1, 2, &FindBar::replaceAll);
  grid->addWidget(outcome_, 1, 3, 1, 2);

  const auto findAgain = [this] {
    if (view_) find(view_->textCursor().selectionStart());
  };
  connect(sought_, &QLineEdit::textEdited, this, findAgain);
  connect(matchCase_, &QCheckBox::toggled, this, findAgain);
}

void FindBar::setView(CodeView* view) {
  if (view == view_) return;
  if (view_) view_->markMatches({}, sensitivity());
  view_ = view;
  setEnabled(view != nullptr);
  showMatches();
}

void FindBar::start() {
  const QString selected = view_ ? view_->textCursor().selectedText() : QString();
  if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) sought_->setText(selected);
  show();
  sought_->selectAll();
  sought_->setFocus();
  showMatches();
}

void FindBar::finish() {
  hide();
  showMatches();
  if (view_) view_->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) return finish();
  if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return QWidget::keyPressEvent(event);
  if (replacement_->hasFocus()) return replace();
  event->modifiers().testFlag(Qt::ShiftModifier) ? findPrevious() : findNext();
}

Qt::CaseSensitivity FindBar::sensitivity() const {
  return matchCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::showMatches() {
  const QString text = isHidden() ? QString() : sought_->text();
  outcome_->clear();
  if (!view_) return;
  view_->markMatches(text, sensitivity());
  if (!text.isEmpty()) {
    outcome_->setText(QString("%1 found").arg(view_->document()->toRawText().count(text, sensitivity())));
  }
}

QTextCursor FindBar::matchFrom(int position, QTextDocument::FindFlags flags) const {
  flags.setFlag(QTextDocument::FindCaseSensitively, matchCase_->isChecked());
  return view_->document()->find(sought_->text(), position, flags);
}

void FindBar::find(int position, QTextDocument::FindFlags flags) {
  QTextCursor match = matchFrom(position, flags);
  if (match.isNull()) {
    match = matchFrom(
        flags.testFlag(QTextDocument::FindBackward) ? view_->document()->characterCount() - 1 : 0, flags);
  }
  if (!match.isNull()) view_->setTextCursor(match);
  showMatches();
}

void FindBar::findNext() {
  if (sought_->text().isEmpty()) return start();
  if (view_) find(view_->textCursor().selectionEnd());
}

void FindBar::findPrevious() {
  if (view_) find(view_->textCursor().selectionStart(), QTextDocument::FindBackward);
}

void FindBar::replace() {
  if (!view_) return;
  QTextCursor cursor = view_->textCursor();
  if (cursor.hasSelection() && cursor.selectedText().compare(sought_->text(), sensitivity()) == 0) {
    cursor.insertText(withStandIns(replacement_->text()));
  }
  findNext();
}

void FindBar::replaceAll() {
  if (!view_) return;
  const QString replacement = withStandIns(replacement_->text());
  QTextCursor step(view_->document());
  step.beginEditBlock();
  int count = 0;
  for (QTextCursor match = matchFrom(0); !match.isNull(); match = matchFrom(match.position())) {
    match.insertText(replacement);
    ++count;
  }
  step.endEditBlock();
  outcome_->setText(QString("%1 replaced").arg(count));
}

}  // namespace xge::gui
