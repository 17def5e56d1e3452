#include "plot_pane.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "editor/plain_text.hpp"
#include "icons.hpp"

namespace xge::gui {
namespace {

constexpr int labelWidth = 190;
constexpr int axisWidth = 64;
constexpr int leastHeight = 46;
constexpr int buttonSide = 16;

struct Extent {
  double least = std::numeric_limits<double>::infinity();
  double most = -std::numeric_limits<double>::infinity();

  bool isEmpty() const { return least > most; }
  void cover(double value) {
    if (!std::isfinite(value)) return;
    least = std::min(least, value);
    most = std::max(most, value);
  }
};

class Strips : public QWidget {
public:
  explicit Strips(Workbench& workbench) : workbench_(workbench) {
    setObjectName("plots");
    connect(&workbench, &Workbench::changed, this, [this] { refresh(); });
  }

  void setSeconds(std::uint64_t seconds) {
    seconds_ = seconds;
    refresh();
  }

protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().placeholderText().color());
    if (count() == 0) {
      painter.drawText(rect(), Qt::AlignCenter,
                       "Type an expression above, or right-click a value in the tree.");
    }
    for (std::size_t plot = 0; plot < count(); ++plot) drawStrip(painter, plot);
  }

  void mousePressEvent(QMouseEvent* mouse) override {
    for (std::size_t plot = 0; plot < count(); ++plot) {
      if (!buttonOf(plot).contains(mouse->pos())) continue;
      workbench_.act([&](Studio& studio) { studio.session().removePlot(plot); });
      return;
    }
    mouseMoveEvent(mouse);
  }

  void mouseMoveEvent(QMouseEvent* mouse) override {
    if (count() == 0 || mouse->pos().x() < labelWidth) return;
    const QRect graph = graphOf(0);
    const double share = std::clamp((mouse->position().x() - graph.left()) / graph.width(), 0.0, 1.0);
    const auto frame = from_ + static_cast<std::uint64_t>(std::lround(share * static_cast<double>(span_)));
    workbench_.act([&](Studio& studio) { studio.seek(frame); });
  }

private:
  const Session& session() const { return *workbench_.session(); }
  std::size_t count() const { return workbench_.session() == nullptr ? 0 : session().plots().count(); }

  QRect stripOf(std::size_t plot) const {
    const int each = height() / static_cast<int>(count());
    return {0, static_cast<int>(plot) * each, width(), each};
  }
  QRect graphOf(std::size_t plot) const { return stripOf(plot).adjusted(labelWidth + axisWidth, 5, -8, -6); }
  QRect buttonOf(std::size_t plot) const { return {4, stripOf(plot).top() + 4, buttonSide, buttonSide}; }

  /// The stretch that shows moves only when the present frame would leave it.
  void refresh() {
    setMinimumHeight(static_cast<int>(count()) * leastHeight);
    update();
    if (count() == 0) return;
    const History& history = session().history();
    const std::uint64_t rate = session().now().version->framesPerSecond();
    span_ = std::clamp(history.last() - history.first(), rate, seconds_ * rate);
    const std::uint64_t now = session().goal();
    from_ = std::clamp(from_, now - std::min(now, span_), now);
    from_ = std::max(std::min(from_, history.last() - std::min(history.last(), span_)), history.first());
  }

  void drawStrip(QPainter& painter, std::size_t plot) const {
    static const std::array<QColor, Plots::most> colors{0x3b8ee8, 0xe8743b, 0x2fae6a, 0xc85fd0,
                                                        0xd0a020, 0x25b0c0, 0xe0506a, 0x8a7fe8};
    const Plots& plots = session().plots();
    const QRect strip = stripOf(plot);
    const QRect label = QRect(0, strip.top(), labelWidth, strip.height()).adjusted(buttonSide + 10, 4, 0, 0);
    const double now = plots.value(plot, session().now().frame());
    iconOf(Symbol::close).paint(&painter, buttonOf(plot));
    painter.setPen(palette().text().color());
    painter.drawText(
        label, Qt::TextSingleLine,
        fontMetrics().elidedText(fromUtf8(plots.expression(plot)), Qt::ElideRight, label.width()));
    painter.setPen(colors[plot]);
    painter.drawText(label.adjusted(0, fontMetrics().height(), 0, 0), 0,
                     std::isnan(now) ? "?" : fromUtf8(numberText(now)));
    drawGraph(painter, plot);
    painter.setPen(palette().mid().color());
    painter.drawLine(strip.bottomLeft(), strip.bottomRight());
  }

  void drawGraph(QPainter& painter, std::size_t plot) const {
    const Plots& plots = session().plots();
    const QRect graph = graphOf(plot);
    const auto xOf = [&](std::uint64_t frame) {
      return graph.left() + static_cast<double>(frame - from_) * graph.width() / static_cast<double>(span_);
    };
    Extent all;
    for (std::uint64_t frame = from_; frame <= from_ + span_; ++frame) all.cover(plots.value(plot, frame));
    if (all.isEmpty() || graph.width() <= 0) return;
    const auto yOf = [&](double value) {
      // Halved, since the whole difference may be too large for a double.
      const double share =
          all.least == all.most ? 0.5 : (value / 2 - all.least / 2) / (all.most / 2 - all.least / 2);
      return graph.bottom() - share * graph.height();
    };
    // Where frames share a pixel, its highest and lowest are drawn, so that no spike is lost.
    const std::uint64_t stride = span_ / static_cast<std::uint64_t>(graph.width()) + 1;
    QPolygonF line;
    for (std::uint64_t frame = from_; frame <= from_ + span_; frame += stride) {
      Extent some;
      for (std::uint64_t each = frame; each < frame + stride && each <= from_ + span_; ++each) {
        some.cover(plots.value(plot, each));
      }
      if (some.isEmpty()) {
        painter.drawPolyline(std::exchange(line, {}));
      } else {
        line << QPointF(xOf(frame), yOf(some.least)) << QPointF(xOf(frame), yOf(some.most));
      }
    }
    painter.drawPolyline(line);

    painter.setPen(palette().placeholderText().color());
    const QRect axis(labelWidth, graph.top() - 3, axisWidth - 6, graph.height() + 7);
    painter.drawText(axis, Qt::AlignRight | Qt::AlignTop, QString::number(all.most, 'g', 5));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignBottom, QString::number(all.least, 'g', 5));
    const double present = xOf(std::max(session().goal(), from_));
    painter.drawLine(QLineF(present, stripOf(plot).top(), present, stripOf(plot).bottom()));
  }

  Workbench& workbench_;
  std::uint64_t seconds_ = 10;
  std::uint64_t from_ = 0, span_ = 1;  ///< In frames.
};

}  // namespace

PlotPane::PlotPane(Workbench& workbench) : workbench_(workbench) {
  auto* expression = new QLineEdit;
  expression->setObjectName("plotExpression");
  expression->setPlaceholderText("Plot a variable or any expression, such as ball.vy");
  auto* spans = new QComboBox;
  spans->setAccessibleName("Stretch of time");
  spans->addItem("10 seconds", 10);
  spans->addItem("1 minute", 60);
  spans->addItem("10 minutes", 600);
  auto* strips = new Strips(workbench);
  auto* scroller = new QScrollArea;
  scroller->setWidget(strips);
  scroller->setWidgetResizable(true);
  auto* row = new QHBoxLayout;
  row->addWidget(expression, 1);
  row->addWidget(spans);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 4, 2);
  column->setSpacing(4);
  column->addLayout(row);
  column->addWidget(scroller);

  connect(expression, &QLineEdit::returnPressed, this, [this, expression] {
    if (plot(expression->text().trimmed().toStdString())) expression->clear();
  });
  connect(spans, &QComboBox::currentIndexChanged, this,
          [spans, strips] { strips->setSeconds(spans->currentData().toULongLong()); });
}

bool PlotPane::plot(const std::string& expression) {
  return !expression.empty() && workbench_.act([&](Studio& studio) { studio.session().plot(expression); });
}

}  // namespace xge::gui
