#pragma once

#include <QWidget>

#include "log_model.hpp"
#include "workbench.hpp"

class QCheckBox;
class QLineEdit;
class QTableView;

namespace xge::gui {

/// What ran on the frames that led to this one. The engine traces only while this pane shows.
class LogPane : public QWidget {
public:
  explicit LogPane(Workbench& workbench);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  void makeTable();
  void addCommand(const char* name, const char* text, const std::function<void(const LogModel::Row&)>& job);
  void showLine(const LogModel::Row& row);
  void refresh();

  Workbench& workbench_;
  LogModel model_;
  QTableView* table_;
  QLineEdit* words_;
  QCheckBox* onlySelection_;
  QCheckBox* hidesRepeats_;
  std::optional<std::pair<std::uint64_t, RunFilter>> shown_;  ///< With the sum of the revisions.
};

}  // namespace xge::gui
