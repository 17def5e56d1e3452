#include "icons.hpp"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace xge::gui {
namespace {

/// In a square of 16 a side.
void draw(QPainter& painter, Symbol symbol, const QColor& color) {
  const auto arrow = [&](qreal base, qreal tip) {
    painter.drawPolygon(QPolygonF({{base, 2}, {tip, 8}, {base, 14}}));
  };
  const auto bar = [&](qreal left, qreal width) { painter.drawRect(QRectF(left, 2, width, 12)); };
  painter.setPen(Qt::NoPen);
  painter.setBrush(color);
  switch (symbol) {
    case Symbol::play: return arrow(3.5, 14);
    case Symbol::pause: bar(3, 4); return bar(9, 4);
    case Symbol::step: arrow(3, 11); return bar(11, 2);
    case Symbol::stepBack: arrow(13, 5); return bar(3, 2);
    case Symbol::replay: arrow(1, 8); return arrow(8, 15);
    case Symbol::reset:
      painter.drawPolygon(QPolygonF({{1.5, 1.5}, {1.5, 7.5}, {7.5, 7.5}}));
      painter.setPen(QPen(color, 2));
      return painter.drawArc(QRectF(3, 3, 11, 11), 150 * 16, -290 * 16);
    case Symbol::close:
      painter.setPen(QPen(color, 1.5));
      painter.drawLine(4, 4, 12, 12);
      return painter.drawLine(4, 12, 12, 4);
  }
}

class SymbolEngine : public QIconEngine {
public:
  explicit SymbolEngine(Symbol symbol) : symbol_(symbol) {}

  QIconEngine* clone() const override { return new SymbolEngine(symbol_); }

  void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
    const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(box.topLeft());
    painter->scale(box.width() / 16.0, box.height() / 16.0);
    draw(*painter, symbol_, QGuiApplication::palette().color(group, QPalette::ButtonText));
    painter->restore();
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

private:
  Symbol symbol_;
};

}  // namespace

QIcon iconOf(Symbol symbol) { return QIcon(new SymbolEngine(symbol)); }

}  // namespace xge::gui
