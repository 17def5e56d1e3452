#pragma once

#include <QPointer>
#include <QTabWidget>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "editor/file_page.hpp"
#include "editor/loader.hpp"

namespace xge::gui {

/// The files of one game: its own in the first tab, and then the parts that it includes.
class FileTabs : public QTabWidget {
public:
  FileTabs(QWidget* parent, FilePage::Hooks hooks);

  /// Throws `Error`, with all as it was, if the file cannot be read.
  void open(const std::filesystem::path& gameFile);

  /// Each may be null.
  FilePage* game() const { return static_cast<FilePage*>(widget(0)); }
  FilePage* current() const { return static_cast<FilePage*>(currentWidget()); }
  /// Opens it if need be, provided that the game may read it.
  FilePage* pageFor(const std::filesystem::path& file);
  /// A tab can close while a question is being asked, and its pointer is then null.
  std::vector<QPointer<FilePage>> pages() const;

  /// Gives whether there were any that had no tab.
  bool openIncludes();
  /// Closes the parts that are no longer included, unless they have edits or are on show. Gives whether
  /// there were any.
  bool closeUnused();
  /// The game as its tabs have it.
  Loader::Job job() const;

  /// From the name at the cursor, in whichever file it is declared.
  void goToDeclaration();
  void mark(const std::vector<Diagnostic>& problems);
  void showTitles();
  void setTextFont(const QFont& font);

  /// Moves the game to another file. If that is in another folder, it offers to copy the `assets` that are
  /// lacking there. Gives whether the game was saved.
  bool saveGameAs(const std::filesystem::path& file, std::vector<std::string> assets);

protected:
  void changeEvent(QEvent* event) override;

private:
  FilePage* add(const std::filesystem::path& file, std::string bytes);
  void close(FilePage* page);
  std::vector<FilePage*> pagesBut(const FilePage& one) const;
  FilePage* find(const std::filesystem::path& file) const;
  /// By a path as the game would write it.
  FilePage* openPart(const std::string& written);
  std::filesystem::path folder() const { return game()->file().parent_path(); }

  FilePage::Hooks hooks_;
  std::map<std::string, QPointer<FilePage>> parts_;  ///< By the paths that the load asks for.
  std::map<const FilePage*, Severity> worst_;
  QFont textFont_;
};

}  // namespace xge::gui
