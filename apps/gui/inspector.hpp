#pragma once

#include <QWidget>
#include <functional>
#include <set>

#include "data_model.hpp"

class QLineEdit;
class QTreeView;

namespace xge::gui {

/// The live tree of the game's data, in which values are changed.
class Inspector : public QWidget {
public:
  /// `plot` is given the expression of a value that the user wants plotted.
  Inspector(Workbench& workbench, std::function<void(const std::string&)> plot);

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  QString pathOf(const QModelIndex& index) const;
  void openAsBefore(const QModelIndex& parent, const QString& path);
  void refresh();
  void showSelection();
  void search();
  void makeCommands();

  Workbench& workbench_;
  std::function<void(const std::string&)> plot_;
  DataModel model_;
  QTreeView* tree_;
  QLineEdit* search_;
  std::set<QString> opened_;  ///< By name, so that they stay open in an edited game.
  QString current_;
  bool isFollowing_ = false;  ///< The current row is being moved to the selection, not the other way round.
};

}  // namespace xge::gui
