#pragma once

#include <QListWidget>
#include <functional>
#include <vector>

#include "xge/diagnostic.hpp"

namespace xge::gui {

/// The errors and warnings of the last load.
class ProblemList : public QListWidget {
public:
  ProblemList(QWidget* parent, std::function<void(const Diagnostic&)> goTo);

  void setProblems(std::vector<Diagnostic> problems);
  /// Goes to the one after the last that was gone to, and round again.
  void goToNext();

  QSize sizeHint() const override;

protected:
  void changeEvent(QEvent* event) override;

private:
  void fill();
  void visit(int row);

  std::function<void(const Diagnostic&)> goTo_;
  std::vector<Diagnostic> problems_;
  int visited_ = -1;
};

}  // namespace xge::gui
