#include "log_pane.hpp"

#include <QAction>
#include <QCheckBox>
#include <QEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QVBoxLayout>

#include "studio/fields.hpp"

namespace xge::gui {

LogPane::LogPane(Workbench& workbench)
    : workbench_(workbench),
      table_(new QTableView),
      words_(new QLineEdit),
      onlySelection_(new QCheckBox("Only the selected object")),
      hidesRepeats_(new QCheckBox("Hide repeats")) {
  words_->setObjectName("logFilter");
  words_->setPlaceholderText("Only what mentions… (a variable, an object, a tag)");
  words_->setClearButtonEnabled(true);
  onlySelection_->setObjectName("onlySelection");
  hidesRepeats_->setChecked(true);
  hidesRepeats_->setToolTip(
      "Leave out what ran on the frame before too. A paused frame is always shown whole.");
  makeTable();
  auto* row = new QHBoxLayout;
  row->addWidget(words_, 1);
  row->addWidget(onlySelection_);
  row->addWidget(hidesRepeats_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 4, 2);
  column->setSpacing(4);
  column->addLayout(row);
  column->addWidget(table_);

  connect(words_, &QLineEdit::textChanged, this, &LogPane::refresh);
  connect(onlySelection_, &QCheckBox::toggled, this, &LogPane::refresh);
  connect(hidesRepeats_, &QCheckBox::toggled, this, &LogPane::refresh);
  connect(&workbench, &Workbench::changed, this, &LogPane::refresh);
  connect(&workbench, &Workbench::selected, this, &LogPane::refresh);
}

void LogPane::makeTable() {
  table_->setObjectName("log");
  table_->setAccessibleName("Log");
  table_->setModel(&model_);
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  table_->setShowGrid(false);
  table_->setWordWrap(false);
  table_->setTabKeyNavigation(false);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setMinimumSectionSize(1);
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
  QHeaderView* header = table_->horizontalHeader();
  header->setHighlightSections(false);
  header->setSectionResizeMode(LogModel::effectColumn, QHeaderView::Stretch);

  table_->setContextMenuPolicy(Qt::ActionsContextMenu);
  addCommand("showLine", "Show the &XML", [this](const LogModel::Row& row) { showLine(row); });
  addCommand("goToFrame", "&Go to This Frame", [this](const LogModel::Row& row) {
    workbench_.act([&](Studio& studio) { studio.seek(row.trace->frame); });
  });
  addCommand("pauseOnRule", "&Pause When This Runs", [this](const LogModel::Row& row) {
    workbench_.act([&](Studio& studio) {
      studio.session().pauses().addRule(row.trace->version->rules().ofList(row.run->list));
    });
  });
  // Its rows would move away under the pointer.
  connect(table_, &QTableView::pressed, this, [this] { workbench_.setMode(Studio::Mode::paused); });
  table_->viewport()->installEventFilter(this);
  connect(table_, &QTableView::activated, this,
          [this](const QModelIndex& index) { showLine(model_.rowAt(index.row())); });
}

/// The first click has paused, which renews the rows, and Qt then takes the second for a click on another.
bool LogPane::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::MouseButtonDblClick || !table_->currentIndex().isValid()) return false;
  showLine(model_.rowAt(table_->currentIndex().row()));
  return true;
}

void LogPane::addCommand(const char* name, const char* text,
                         const std::function<void(const LogModel::Row&)>& job) {
  QAction* command = table_->addAction(text);
  command->setObjectName(name);
  connect(command, &QAction::triggered, this, [this, job] {
    if (!table_->currentIndex().isValid()) return;
    if (const LogModel::Row row = model_.rowAt(table_->currentIndex().row()); row.run != nullptr) job(row);
  });
}

void LogPane::showLine(const LogModel::Row& row) {
  if (row.run == nullptr) return;
  // Edits since that frame may have moved the rule.
  const Version& newest = *workbench_.session()->start().version;
  const RuleBook::Rule& then = row.trace->version->rules().ofList(row.run->list);
  const RuleBook::Rule* now = newest.rules().successorOf(then);
  Q_EMIT workbench_.sourceWanted(now != nullptr ? placeAt(newest.model(), now->offset)
                                                : placeAt(row.trace->version->model(), then.offset));
}

void LogPane::resizeEvent(QResizeEvent* /*event*/) {
  const int letter = fontMetrics().horizontalAdvance('0');
  table_->setColumnWidth(LogModel::frameColumn, 7 * letter);
  table_->setColumnWidth(LogModel::ruleColumn, width() * 28 / 100);
  table_->setColumnWidth(LogModel::causeColumn, width() * 23 / 100);
  table_->setColumnWidth(LogModel::lineColumn, 7 * letter);
}

void LogPane::showEvent(QShowEvent* /*event*/) { workbench_.setLogging(true); }
void LogPane::hideEvent(QHideEvent* /*event*/) { workbench_.setLogging(false); }

void LogPane::refresh() {
  const Studio* studio = workbench_.studio();
  if (studio == nullptr || !isVisible()) {
    if (std::exchange(shown_, std::nullopt)) model_.show(nullptr, {});
    return;
  }
  const Session& session = studio->session();
  RunFilter filter{.words = words_->text().trimmed().toStdString(),
                   .hidesRepeats = hidesRepeats_->isChecked()};
  const auto selection = studio->selection();
  if (onlySelection_->isChecked() && selection) filter.object = objectField(session.now(), *selection).name;
  if (studio->mode() == Studio::Mode::paused) filter.wholeFrame = session.now().frame();
  const std::pair wanted(session.journal().revision() + session.revision(), filter);
  if (std::exchange(shown_, wanted) == wanted) return;

  const QModelIndex current = table_->currentIndex();
  const Run* const chosen =
      current.isValid() && filter.wholeFrame ? model_.rowAt(current.row()).run : nullptr;
  model_.show(&session, filter);
  for (int row = model_.rowCount({}) - 1; chosen != nullptr && row >= 0; --row) {
    if (model_.rowAt(row).run == chosen) return table_->setCurrentIndex(model_.index(row, current.column()));
  }
  table_->scrollToBottom();
}

}  // namespace xge::gui
