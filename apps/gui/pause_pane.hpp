#pragma once

#include <QWidget>
#include <memory>

#include "workbench.hpp"

class QListWidget;

namespace xge::gui {

/// The rules and expressions at which play stops.
class PausePane : public QWidget {
public:
  explicit PausePane(Workbench& workbench);

private:
  void chooseRule();
  void refresh();

  Workbench& workbench_;
  QListWidget* list_;
  std::weak_ptr<const Version> version_;  ///< That the list was made for.
};

}  // namespace xge::gui
