#pragma once

#include <QObject>
#include <QString>

class QKeyEvent;
class QPlainTextEdit;

namespace xge::gui {

/// Indents new lines and closes tags. Someone who types every character anyway gets each only once.
class Typist : public QObject {
public:
  /// It belongs to the view.
  explicit Typist(QPlainTextEdit& view);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  /// These give whether they have dealt with the key.
  bool press(const QKeyEvent& key);
  bool type(QChar letter);
  bool finishClosingTag();
  bool stepOverQuote();

  void breakLine();
  void endTag();
  void tab();

  QPlainTextEdit& view_;
  QString typedAhead_;  ///< What was just written for the author, who may go on to type it.
};

}  // namespace xge::gui
