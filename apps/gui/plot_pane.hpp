#pragma once

#include <QWidget>

#include "workbench.hpp"

namespace xge::gui {

/// Values over time, one strip for each. A click or a drag in them goes to that frame.
class PlotPane : public QWidget {
public:
  explicit PlotPane(Workbench& workbench);

  /// False, with a notice, if the expression is wrong.
  bool plot(const std::string& expression);

private:
  Workbench& workbench_;
};

}  // namespace xge::gui
