#include "editor/problem_list.hpp"

#include <QEvent>
#include <utility>

#include "editor/highlighter.hpp"
#include "editor/plain_text.hpp"

namespace xge::gui {

ProblemList::ProblemList(QWidget* parent, std::function<void(const Diagnostic&)> goTo)
    : QListWidget(parent), goTo_(std::move(goTo)) {
  setObjectName("problems");
  setAccessibleName("Problems");
  setFrameShape(NoFrame);
  setWordWrap(true);
  hide();
  setResizeMode(Adjust);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
    connect(this, signal, this, [this](const QListWidgetItem* item) { visit(row(item)); });
  }
}

void ProblemList::setProblems(std::vector<Diagnostic> problems) {
  problems_ = std::move(problems);
  visited_ = -1;
  setVisible(!problems_.empty());
  fill();
}

void ProblemList::fill() {
  clear();
  const Theme theme(palette());
  for (const Diagnostic& problem : problems_) {
    const QString headline = fromUtf8(toText({.severity = problem.severity,
                                              .file = std::filesystem::path(problem.file).filename().string(),
                                              .line = problem.line,
                                              .column = problem.column,
                                              .message = problem.message}));
    auto* item = new QListWidgetItem(headline.trimmed(), this);
    item->setForeground(theme.of(problem.severity));
    item->setToolTip(plainTip(fromUtf8(problem.context.empty() ? problem.file : "in " + problem.context)));
  }
}

void ProblemList::goToNext() {
  if (!problems_.empty()) visit((visited_ + 1) % count());
}

void ProblemList::visit(int row) {
  visited_ = row;
  setCurrentRow(row);
  goTo_(problems_.at(row));
}

QSize ProblemList::sizeHint() const { return {QListWidget::sizeHint().width(), 5 * fontMetrics().height()}; }

void ProblemList::changeEvent(QEvent* event) {
  QListWidget::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) fill();
}

}  // namespace xge::gui
