#pragma once

#include <QList>
#include <QWidget>

#include "workbench.hpp"

class QAction;
class QLabel;
class QSlider;

namespace xge::gui {

/// Play, pause, step and reset, the timeline and the speed.
class Transport : public QWidget {
public:
  explicit Transport(Workbench& workbench);

  /// For a menu.
  const QList<QAction*>& commands() const { return commands_; }

private:
  QAction* addCommand(const char* name, const QString& text, const QString& shortcut,
                      const std::function<void()>& job);
  void makeCommands();
  QWidget* makeSpeedChoice();
  void refresh();

  Workbench& workbench_;
  QList<QAction*> commands_;
  QAction* play_ = nullptr;
  QAction* stepBack_ = nullptr;
  QAction* step_ = nullptr;
  QAction* replay_ = nullptr;
  QAction* reset_ = nullptr;
  QSlider* timeline_;
  QLabel* time_;
  std::uint64_t firstFrame_ = 0;  ///< That the timeline's 0 stands for.
  bool showsPause_ = false;
};

}  // namespace xge::gui
