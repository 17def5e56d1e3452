#pragma once

#include <QList>
#include <QWidget>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "xge/watch.hpp"

class QAction;
class QLabel;
class QTimer;

namespace xge::gui {

class FileTabs;
class FindBar;
class Loader;
class ProblemList;

/// Edits a game and the parts that it includes, and loads it afresh from the unsaved text as that changes.
class GameEditor : public QWidget {
  Q_OBJECT

public:
  explicit GameEditor(QWidget* parent = nullptr);
  ~GameEditor() override;

  /// Drops any edits without asking. Throws `Error`, with all as it was, if the file cannot be read.
  void open(const std::filesystem::path& gameFile);
  /// Loads the game again.
  void setParser(XmlParser parser);
  /// For the editions to come.
  void setSeed(std::uint64_t seed);

  /// Asks Save, Discard or Cancel if there are edits. False means that the caller must not go on.
  bool mayDropEdits();
  bool isModified() const;
  /// Whether the last edition was good, and of the text as it is now.
  bool isWhatLoaded() const { return goodJob_ == job_; }
  /// False if any file is left unsaved.
  bool saveAll();

  /// Takes a place as a `Diagnostic` gives it, and the keyboard's focus.
  void goTo(const std::string& file, int line, int column);

  QList<QAction*> fileActions() const { return fileActions_; }
  QList<QAction*> editActions() const { return editActions_; }

Q_SIGNALS:
  /// After every load that still matches the text, good or broken. It has the review's warnings too.
  void loaded(const xge::Edition& edition);
  void modifiedChanged(bool isModified);
  /// After Save As.
  void renamed(const std::filesystem::path& gameFile);

private:
  void makeFileActions();
  void makeEditActions();
  void load();
  void receive(std::uint64_t job, const Edition& edition);
  void showState();
  void saveAs();
  void resizeFont(int points);

  XmlParser parser_ = defaultXmlParser();
  std::uint64_t seed_ = 0;
  std::uint64_t job_ = 0;  ///< The editions of any other are stale.
  std::uint64_t goodJob_ = 0;
  std::uint64_t seedOfJob_ = 0;
  std::vector<std::string> assetPaths_;  ///< Of the last good edition.
  bool wasModified_ = false;
  QFont textFont_;

  FileTabs* tabs_;
  FindBar* findBar_;
  ProblemList* problems_;
  QLabel* outcomeLabel_;
  QLabel* placeLabel_;
  QTimer* pause_;
  QList<QAction*> fileActions_;
  QList<QAction*> editActions_;
  std::unique_ptr<Loader> loader_;
};

}  // namespace xge::gui
