#include "notice_bar.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "editor/plain_text.hpp"
#include "icons.hpp"

namespace xge::gui {

NoticeBar::NoticeBar(Workbench& workbench) : label_(plainLabel(this)), link_(new QPushButton) {
  label_->setObjectName("noticeText");
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  link_->setObjectName("noticeLink");
  auto* close = new QToolButton;
  close->setIcon(iconOf(Symbol::close));
  close->setToolTip("Close this notice");
  close->setAutoRaise(true);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(8, 3, 3, 3);
  row->addWidget(label_, 1);
  row->addWidget(link_);
  row->addWidget(close);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  hide();
  connect(close, &QToolButton::clicked, this, &QWidget::hide);
  connect(link_, &QPushButton::clicked, this, [this, &workbench] { Q_EMIT workbench.sourceWanted(place_); });
  connect(&workbench, &Workbench::noticed, this,
          [this](const QString& text, Severity severity, const SourcePlace& place) {
            tell(text, severity, place);
          });
  connect(&workbench, &Workbench::stopped, this,
          [this, &workbench](const QString& text, Severity severity, const SourcePlace& place) {
            tell(text, severity, place);
            onlyForFrame_ = workbench.session()->goal();
          });
  connect(&workbench, &Workbench::changed, this, [this, &workbench] {
    if (onlyForFrame_ && (workbench.session() == nullptr || workbench.session()->goal() != onlyForFrame_)) {
      hide();
    }
  });
}

void NoticeBar::tell(const QString& text, std::optional<Severity> severity, const SourcePlace& place) {
  constexpr qsizetype longest = 600;
  label_->setText(text.size() > longest ? text.left(longest) + "…" : text);
  place_ = place;
  onlyForFrame_.reset();
  severity_ = severity;
  link_->setText(QString("Line %1").arg(place.line));
  link_->setVisible(place.line > 0);
  show();
  update();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
  const QColor ofProblem = severity_ == Severity::error ? QColor(230, 60, 60, 70) : QColor(240, 180, 30, 60);
  QPainter(this).fillRect(rect(), severity_ ? ofProblem : QColor(50, 180, 100, 60));
}

}  // namespace xge::gui
