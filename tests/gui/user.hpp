#pragma once

#include <QAbstractItemView>
#include <QAction>
#include <QDialog>
#include <QPlainTextEdit>

#include "cli/screen.hpp"
#include "editor/author.hpp"
#include "main_window.hpp"
#include "studio/studied.hpp"

namespace xge::test {

/// The whole application on a screen of the tests' own, with no settings remembered.
class User : public Author {
public:
  User();

  static const VirtualScreen& screen();

  /// With the remembered options.
  void launch();
  /// Writes game.xml and opens it. `openPaused` then pauses it at frame 0.
  void open(const std::string& text);
  void openPaused(const GameText& text = court());

  const Studio& studio() const { return *window->workbench().studio(); }
  const Session& session() const { return studio().session(); }
  std::uint64_t frame() const { return session().now().frame(); }
  double value(const char* expression) const { return valueOf(session(), expression); }
  bool isPaused() const { return studio().mode() == Studio::Mode::paused; }

  template <typename Part>
  Part& part(const char* name = nullptr) const {
    Part* found = name == nullptr ? window->findChild<Part*>() : window->findChild<Part*>(name);
    if (found == nullptr) throw Error(std::string("there is no ") + (name == nullptr ? "such part" : name));
    return *found;
  }
  void trigger(const char* action) const { part<QAction>(action).trigger(); }
  void step(int frames) const;
  /// Types into a field, and presses Enter.
  void enter(const char* field, const QString& text) const;
  /// Has `fill` work the next dialog that has a part of that name, and accepts it.
  void willFillIn(const char* name, const std::function<void(QDialog&)>& fill) const;

  /// Gives a window the keyboard, as a window manager would.
  static void focus(QWidget& widget);
  /// With the screen's own pointer.
  void clickGame(GamePixel pixel) const;

  /// Empty if none is on show.
  std::string notice() const;
  /// The editor's line, from its cursor.
  std::string textAtCursor() const;
  void replace(const char* from, const char* to) const;
  /// By the names of the rows that lead to it.
  QModelIndex row(const QStringList& path) const;
  static std::string textOf(const QModelIndex& index, int column) {
    return index.siblingAtColumn(column).data().toString().toStdString();
  }

  std::unique_ptr<gui::MainWindow> window;
};

}  // namespace xge::test
