#include "pause_pane.hpp"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QStringListModel>
#include <QVBoxLayout>

#include "editor/plain_text.hpp"

namespace xge::gui {
namespace {

std::optional<QString> askForOne(QWidget* parent, const QStringList& titles) {
  QStringListModel all(titles);
  QSortFilterProxyModel some;
  some.setSourceModel(&all);
  some.setFilterCaseSensitivity(Qt::CaseInsensitive);
  QDialog dialog(parent);
  dialog.setWindowTitle("Pause When a Rule Runs");
  dialog.resize(620, 420);
  auto* words = new QLineEdit;
  words->setPlaceholderText("Only those that mention…");
  auto* list = new QListView;
  list->setObjectName("rules");
  list->setModel(&some);
  list->setUniformItemSizes(true);
  list->setEditTriggers(QAbstractItemView::NoEditTriggers);
  list->setCurrentIndex(some.index(0, 0));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  auto* column = new QVBoxLayout(&dialog);
  for (QWidget* part : std::initializer_list<QWidget*>{words, list, buttons}) column->addWidget(part);
  QObject::connect(words, &QLineEdit::textChanged, &dialog, [&](const QString& text) {
    some.setFilterFixedString(text);
    list->setCurrentIndex(some.index(0, 0));
  });
  QObject::connect(list, &QListView::doubleClicked, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  if (dialog.exec() != QDialog::Accepted || !list->currentIndex().isValid()) return std::nullopt;
  return list->currentIndex().data().toString();
}

}  // namespace

PausePane::PausePane(Workbench& workbench) : workbench_(workbench), list_(new QListWidget) {
  auto* expression = new QLineEdit;
  expression->setObjectName("pauseExpression");
  expression->setPlaceholderText("Pause when an expression becomes true, such as ship.fuel < 10");
  auto* rule = new QPushButton("When a Rule Runs…");
  rule->setObjectName("chooseRule");
  auto* remove = new QPushButton("Remove");
  remove->setObjectName("removePause");
  list_->setObjectName("pauses");
  list_->setAccessibleName("Pauses");
  auto* row = new QHBoxLayout;
  row->addWidget(expression, 1);
  row->addWidget(rule);
  row->addWidget(remove);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 4, 2);
  column->setSpacing(4);
  column->addLayout(row);
  column->addWidget(list_);

  connect(expression, &QLineEdit::returnPressed, this, [this, expression] {
    const std::string text = expression->text().trimmed().toStdString();
    const auto add = [&](Studio& studio) {
      studio.session().pauses().addExpression(text, studio.session().now());
    };
    if (!text.empty() && workbench_.act(add)) expression->clear();
  });
  connect(rule, &QPushButton::clicked, this, &PausePane::chooseRule);
  connect(remove, &QPushButton::clicked, this, [this] {
    const int index = list_->currentRow();
    if (index >= 0) {
      workbench_.act(
          [&](Studio& studio) { studio.session().pauses().remove(static_cast<std::size_t>(index)); });
    }
  });
  list_->addAction("Remove", QKeySequence::Delete, remove, &QPushButton::click)
      ->setShortcutContext(Qt::WidgetShortcut);
  connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
    const auto index = static_cast<std::size_t>(list_->row(item));
    workbench_.act([&](Studio& studio) {
      studio.session().pauses().switchOn(index, item->checkState() == Qt::Checked);
    });
  });
  connect(&workbench, &Workbench::changed, this, &PausePane::refresh);
}

void PausePane::chooseRule() {
  if (workbench_.session() == nullptr) return;
  // An edit may come while the dialog is up.
  const std::shared_ptr<const Version> version = workbench_.session()->start().version;
  QStringList titles;
  for (const RuleBook::Rule& rule : version->rules().all()) titles += fromUtf8(rule.title);
  const auto title = askForOne(this, titles);
  if (const RuleBook::Rule* rule = title ? version->rules().titled(title->toStdString()) : nullptr) {
    workbench_.act([&](Studio& studio) { studio.session().pauses().addRule(*rule); });
  }
}

void PausePane::refresh() {
  const Session* session = workbench_.session();
  if (session == nullptr) return list_->clear();
  const QSignalBlocker quiet(list_);
  const Pauses& pauses = session->pauses();
  if (version_.lock() != session->start().version ||
      static_cast<std::size_t>(list_->count()) != pauses.count()) {
    version_ = session->start().version;
    list_->clear();
    for (std::size_t index = 0; index < pauses.count(); ++index) {
      const auto now = pauses.textIn(index, session->start());
      list_->addItem(fromUtf8(now.value_or(pauses[index].text)) +
                     (pauses[index].isForRule ? "  runs" : "  becomes true") +
                     (now ? "" : "  (not in the game as it is now)"));
    }
  }
  for (int row = 0; row < list_->count(); ++row) {
    list_->item(row)->setCheckState(pauses[static_cast<std::size_t>(row)].isOn ? Qt::Checked : Qt::Unchecked);
  }
}

}  // namespace xge::gui
