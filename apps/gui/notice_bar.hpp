#pragma once

#include <QFrame>
#include <optional>

#include "workbench.hpp"

class QLabel;
class QPushButton;

namespace xge::gui {

/// Shows the latest notice until it is closed, without holding anything up.
class NoticeBar : public QFrame {
public:
  explicit NoticeBar(Workbench& workbench);

  /// With no severity it is good news.
  void tell(const QString& text, std::optional<Severity> severity, const SourcePlace& place = {});

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  QLabel* label_;
  QPushButton* link_;
  SourcePlace place_;
  std::optional<std::uint64_t> onlyForFrame_;
  std::optional<Severity> severity_;
};

}  // namespace xge::gui
