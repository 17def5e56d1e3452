#pragma once

#include <gmock/gmock.h>

#include <QMessageBox>
#include <QPlainTextEdit>
#include <functional>
#include <string>
#include <vector>

#include "base/scratch_folder.hpp"
#include "editor/game_editor.hpp"

namespace xge::test {

/// A small game with no problems. `more` goes after its window.
std::string gameText(const std::string& title = "First", const std::string& more = "");

/// An editor in a window, a folder for its files, and an author to work it.
class Desk : public testing::Test {
public:
  Desk();

  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;
  /// Writes game.xml, opens it, and waits for its first edition.
  void open(const std::string& bytes);
  /// Opens a text with the cursor at its `|`, or selected between two.
  void openAt(std::string text);

  /// Runs the application until the test holds, and fails if it never does.
  static void waitFor(const std::function<bool()>& holds);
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
  /// As the author would read it.
  static std::string tipAt(QWidget& widget, QPoint point);

  /// Lines up the answer to a question. A question with no answer fails the test, as does the reverse.
  void willAnswer(QMessageBox::StandardButton button) { answers_.push_back(button); }
  void saveAs(const std::filesystem::path& file);
  void TearDown() override;

  ScratchFolder folder;
  std::vector<Edition> editions;
  std::vector<std::string> questions;
  gui::GameEditor editor;

private:
  void answerDialog();

  std::size_t editionsSeen_ = 0;
  std::vector<QMessageBox::StandardButton> answers_;
  std::filesystem::path fileToChoose_;
};

}  // namespace xge::test
