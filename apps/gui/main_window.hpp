#pragma once

#include <QMainWindow>
#include <filesystem>
#include <optional>

#include "workbench.hpp"

class QLabel;
class QMenu;
class QSplitter;
class QTabWidget;

namespace xge::gui {

class GameEditor;
class NoticeBar;
class Transport;

/// Lays the panes out round the game, and opens games. The menus are in menus.cpp.
class MainWindow : public QMainWindow {
public:
  /// Without a seed, each game that is opened gets a fresh one.
  explicit MainWindow(const Options& options, std::optional<std::uint64_t> seed = {});
  ~MainWindow() override;

  Workbench& workbench() { return *workbench_; }

  /// A path, or the name of a shipped game. If it cannot be read, a notice says why and all stays as it was.
  /// It asks about unsaved edits, unless the caller `hasAsked`.
  void open(const std::string& name, bool hasAsked = false);
  void askForGame();

protected:
  void closeEvent(QCloseEvent* event) override;

private:
  using Saver = std::filesystem::path (*)(QWidget*, const Session&, const std::filesystem::path&);

  void layOut();
  void receive(const Edition& edition);
  void runShortcut(const QString& keys);
  void followOptions();
  void showTitle();

  void makeFileMenu();
  void makeViewMenu();
  void askForNewGame();
  bool isOnDisk();
  void save(Saver saver);
  void choose(const Options& options);

  std::optional<std::uint64_t> seed_;
  std::filesystem::path file_;
  std::string parser_;
  bool awaitsFirstEdition_ = false;

  QWidget* stage_;
  std::unique_ptr<Workbench> workbench_;
  QLabel* placeholder_;
  GameEditor* editor_;
  NoticeBar* notices_;
  Transport* transport_;
  QWidget* inspector_ = nullptr;
  QTabWidget* tools_;
  QSplitter* columns_;
  QSplitter* middle_;
  QSplitter* rows_;
  QAction* showEditor_ = nullptr;
  QAction* showTools_ = nullptr;
  QAction* twoWindows_ = nullptr;
};

}  // namespace xge::gui
