#pragma once

#include <QPlainTextEdit>
#include <string>
#include <vector>

#include "editor/author.hpp"
#include "editor/game_editor.hpp"

namespace xge::test {

/// A small game with no problems. `more` goes after its window.
std::string gameText(const std::string& title = "First", const std::string& more = "");

/// An editor in a window.
class Desk : public Author {
public:
  Desk();

  /// Writes game.xml, opens it, and waits for its first edition.
  void open(const std::string& bytes);
  /// Opens a text with the cursor at its `|`, or selected between two.
  void openAt(std::string text);

  Edition nextEdition();
  /// The window's title in the next edition.
  std::string nextTitle();

  QPlainTextEdit& view() const;
  /// The text on show, with `|` at the cursor.
  std::string shown() const;
  void replace(const char* from, const QString& to) const;
  /// A line feed is Enter.
  void type(std::string_view keys) const;
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
  void trigger(const char* action) const;
  void click(const QString& button) const;
  /// The text of the label of that name, if one is on show.
  std::string label(const char* name) const;
  void saveAs(const std::filesystem::path& file);

  std::vector<Edition> editions;
  gui::GameEditor editor;

private:
  std::size_t editionsSeen_ = 0;
};

}  // namespace xge::test
