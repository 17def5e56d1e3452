#pragma once

#include <QMessageBox>
#include <QString>
#include <filesystem>
#include <string_view>

class QLabel;

/// Qt guesses that text which looks like HTML is HTML, and a game's text looks just like it. These never
/// guess.
namespace xge::gui {

/// Unlike `QString::fromUtf8`, it keeps a U+FEFF at the start.
QString fromUtf8(std::string_view text);
QString nameOf(const std::filesystem::path& file);

/// What to give Qt for a tooltip that shows just this text.
QString plainTip(const QString& text);
/// The same for a window's title, in which "[*]" stands for the mark of unsaved edits.
QString plainTitle(QString text);
QLabel* plainLabel(QWidget* parent);

/// Enter gives `preferred`, and Escape gives Cancel if that is among the buttons.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred);
void tell(QWidget* parent, const QString& failure);

}  // namespace xge::gui
