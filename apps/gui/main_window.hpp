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
  void open(const std::string& name);
  void askForGame();

protected:
  void closeEvent(QCloseEvent* event) override;

private:
  using Saver = std::filesystem::path (*)(QWidget*, const Session&, const std::filesystem::path&);

  void layOut();
  void receive(const Edition& edition);
  void followOptions();
  void showTitle();
  void noteRecent();

  void makeFileMenu();
  void makeViewMenu();
  void askForNewGame();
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
};

}  // namespace xge::gui
