#include "inspector.hpp"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeView>
#include <QVBoxLayout>
#include <utility>

#include "base/spelling.hpp"
#include "editor/plain_text.hpp"

namespace xge::gui {
namespace {

/// Leaving the field as it was must not round the value, or put back an old one.
class ValueDelegate : public QStyledItemDelegate {
public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
    auto* line = static_cast<QLineEdit*>(editor);
    if (!line->isModified()) return;
    line->setModified(false);
    // Later, since it may bring in an edition, and so take away the rows under this editor.
    QTimer::singleShot(0, model, [model, row = QPersistentModelIndex(index), text = line->text()] {
      model->setData(row, text);
    });
  }
};

}  // namespace

Inspector::Inspector(Workbench& workbench, std::function<void(const std::string&)> plot)
    : workbench_(workbench),
      plot_(std::move(plot)),
      model_(workbench),
      tree_(new QTreeView),
      search_(new QLineEdit),
      opened_{"\nVariables", "\nObjects"} {
  search_->setObjectName("objectSearch");
  search_->setPlaceholderText("Find an object");
  search_->setClearButtonEnabled(true);
  tree_->setObjectName("data");
  tree_->setAccessibleName("The game's data");
  tree_->setModel(&model_);
  tree_->setItemDelegate(new ValueDelegate(tree_));
  tree_->setUniformRowHeights(true);
  tree_->setAlternatingRowColors(true);
  tree_->setIndentation(14);
  tree_->setExpandsOnDoubleClick(false);
  tree_->setTextElideMode(Qt::ElideMiddle);
  tree_->header()->setDefaultSectionSize(tree_->header()->minimumSectionSize());
  tree_->setMinimumWidth(28 * fontMetrics().horizontalAdvance('0'));
  makeCommands();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 2, 2, 0);
  column->setSpacing(2);
  column->addWidget(search_);
  column->addWidget(tree_);

  connect(tree_, &QTreeView::expanded, this,
          [this](const QModelIndex& index) { opened_.insert(pathOf(index)); });
  connect(tree_, &QTreeView::collapsed, this,
          [this](const QModelIndex& index) { opened_.erase(pathOf(index)); });
  connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          [this](const QModelIndex& index) {
            current_ = pathOf(index);
            const auto object = model_.objectAt(index);
            if (object && !isFollowing_) workbench_.act([&](Studio& studio) { studio.select(object); });
          });
  connect(tree_, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
    const Field field = model_.fieldAt(index);
    if (field.canBeSet && index.column() == 1) return;
    if (field.offset) return workbench_.showSource(*field.offset);
    tree_->setExpanded(index.siblingAtColumn(0), !tree_->isExpanded(index.siblingAtColumn(0)));
  });
  connect(search_, &QLineEdit::returnPressed, this, &Inspector::search);
  connect(&workbench, &Workbench::changed, this, &Inspector::refresh);
  connect(&workbench, &Workbench::selected, this, &Inspector::showSelection);
}

void Inspector::makeCommands() {
  const auto add = [this](const char* name, const char* text, const char* key, auto applies, auto job) {
    QAction* command = tree_->addAction(text, QKeySequence(key));
    command->setObjectName(name);
    command->setShortcutContext(Qt::WidgetShortcut);
    command->setEnabled(false);
    connect(command, &QAction::triggered, this, [this, applies, job] {
      if (const Field field = model_.fieldAt(tree_->currentIndex()); applies(field)) job(field);
    });
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, command,
            [this, command, applies](const QModelIndex& index) {
              command->setEnabled(applies(model_.fieldAt(index)));
            });
  };
  add(
      "changeValue", "&Change", "Return", [](const Field& field) { return field.canBeSet; },
      [this](const Field&) { tree_->edit(tree_->currentIndex().siblingAtColumn(1)); });
  add(
      "plotValue", "&Plot", "Ctrl+P", [](const Field& field) { return !field.expression.empty(); },
      [this](const Field& field) { plot_(field.expression); });
  add(
      "showXml", "Show the &XML", "F12", [](const Field& field) { return field.offset.has_value(); },
      [this](const Field& field) { workbench_.showSource(field.offset.value_or(0)); });
  tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void Inspector::resizeEvent(QResizeEvent* /*event*/) { tree_->setColumnWidth(0, width() * 56 / 100); }

QString Inspector::pathOf(const QModelIndex& index) const {
  return index.isValid() ? pathOf(index.parent()) + '\n' + fromUtf8(model_.fieldAt(index).name) : QString();
}

void Inspector::openAsBefore(const QModelIndex& parent, const QString& path) {
  for (int row = 0; row < model_.rowCount(parent); ++row) {
    const QModelIndex index = model_.index(row, 0, parent);
    const QString own = path + '\n' + fromUtf8(model_.fieldAt(index).name);
    if (own == current_) tree_->setCurrentIndex(index);
    if (!opened_.contains(own)) continue;
    tree_->expand(index);
    openAsBefore(index, own);
  }
}

void Inspector::refresh() {
  // Telling the view that the data has changed would overwrite a value that is being typed.
  if (!model_.isOutOfDate()) return tree_->viewport()->update();
  const QScopedValueRollback following(isFollowing_, true);
  const int scrolled = tree_->verticalScrollBar()->value();
  model_.reset();
  openAsBefore({}, {});
  tree_->doItemsLayout();
  tree_->verticalScrollBar()->setValue(scrolled);
}

void Inspector::showSelection() {
  refresh();
  const QScopedValueRollback following(isFollowing_, true);
  const auto object = workbench_.studio()->selection();
  const QModelIndex index = object ? model_.indexOfObject(*object) : QModelIndex();
  tree_->setCurrentIndex(index);
  if (!object) return;
  tree_->expand(index);
  tree_->scrollTo(model_.index(model_.rowCount(index) - 1, 0, index));
  tree_->scrollTo(index);
}

void Inspector::search() {
  const Studio* studio = workbench_.studio();
  const std::string text = search_->text().trimmed().toStdString();
  if (studio == nullptr || text.empty()) return;
  const Moment& now = studio->session().now();
  auto found = objectNamed(now, text);
  if (!found || found == studio->selection()) found = searchObjects(now, text, studio->selection());
  if (found) return workbench_.select(found);
  Q_EMIT workbench_.noticed(fromUtf8("No object has " + inQuotes(text) + " in its name."), Severity::warning,
                            {});
}

}  // namespace xge::gui
