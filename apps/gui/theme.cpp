#include "theme.hpp"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QToolTip>

namespace xge::gui {
namespace {

QPalette paletteOf(bool isDark) {
  const QColor window = isDark ? QColor(0x2d, 0x2f, 0x34) : QColor(0xef, 0xef, 0xef);
  const QColor base = isDark ? QColor(0x1d, 0x1f, 0x23) : QColor(Qt::white);
  const QColor text = isDark ? QColor(0xe4, 0xe6, 0xea) : QColor(Qt::black);
  const QColor faint = isDark ? QColor(0x8c, 0x90, 0x98) : QColor(0x80, 0x80, 0x80);
  QPalette palette(isDark ? window.lighter(125) : window, window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, faint);
  }
  palette.setColor(QPalette::Base, base);
  palette.setColor(QPalette::ToolTipBase, base);
  palette.setColor(QPalette::AlternateBase, isDark ? base.lighter(120) : base.darker(104));
  palette.setColor(QPalette::PlaceholderText, faint);
  palette.setColor(QPalette::Highlight, QColor(0x2f, 0x6f, 0xc0));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, isDark ? QColor(0x7c, 0xb7, 0xff) : QColor(0x12, 0x57, 0xb0));
  return palette;
}

}  // namespace

void useTheme(const QString& name) {
  static const QString systemStyle = QApplication::style()->name();
  const bool isOurs = name == "light" || name == "dark";
  // The styles of Windows and macOS ignore much of a palette.
  const QString style = isOurs ? "fusion" : systemStyle;
  if (QApplication::style()->name() != style) QApplication::setStyle(style);
  // A palette with nothing set takes all from the system.
  QApplication::setPalette(isOurs ? paletteOf(name == "dark") : QPalette());
  QToolTip::setPalette(QApplication::palette());
}

}  // namespace xge::gui
