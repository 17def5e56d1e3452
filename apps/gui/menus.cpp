#include <QActionGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QSettings>
#include <QTabWidget>

#include "common/starter.hpp"
#include "editor/game_editor.hpp"
#include "editor/plain_text.hpp"
#include "main_window.hpp"
#include "notice_bar.hpp"
#include "recent_games.hpp"
#include "saving.hpp"
#include "theme.hpp"

// The part of MainWindow that makes its menus, and does what they offer.
namespace xge::gui {
namespace {

QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& job) {
  QAction* command = menu.addAction(text, shortcut, &menu, job);
  command->setObjectName(name);
  command->setShortcutContext(Qt::ApplicationShortcut);
  return command;
}

/// It is remembered under its name. `follow` is called now, and on each change.
QAction* addSwitch(QMenu& menu, const char* name, const QString& text, const char* shortcut, bool isOnAtFirst,
                   const std::function<void(bool)>& follow) {
  const QString key = QString("view/") + name;
  QAction* choice = menu.addAction(text, QKeySequence(shortcut));
  choice->setObjectName(name);
  choice->setShortcutContext(Qt::ApplicationShortcut);
  choice->setCheckable(true);
  choice->setChecked(QSettings().value(key, isOnAtFirst).toBool());
  follow(choice->isChecked());
  QObject::connect(choice, &QAction::toggled, &menu, [key, follow](bool isOn) {
    QSettings().setValue(key, isOn);
    follow(isOn);
  });
  return choice;
}

void addThemes(QMenu& menu) {
  const QString chosen = QSettings().value("view/theme", "system").toString();
  if (chosen != "system") useTheme(chosen);
  auto* group = new QActionGroup(&menu);
  for (const auto& [name, text] : {std::pair{"system", "&System"}, {"light", "&Light"}, {"dark", "&Dark"}}) {
    QAction* choice = addCommand(menu, name, text, {}, [theme = name] {
      QSettings().setValue("view/theme", theme);
      useTheme(theme);
    });
    choice->setCheckable(true);
    choice->setChecked(chosen == name);
    group->addAction(choice);
  }
}

}  // namespace

void MainWindow::makeFileMenu() {
  QMenu& menu = *menuBar()->addMenu("&File");
  addCommand(menu, "new", "&New Game…", QKeySequence::New, [this] { askForNewGame(); });
  addCommand(menu, "open", "&Open…", QKeySequence::Open, [this] { askForGame(); });
  QMenu* recent = menu.addMenu("Open R&ecent");
  connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const std::filesystem::path& file : recentGames()) {
      recent->addAction(fromUtf8(file.string()).replace('&', "&&"), this,
                        [this, file] { open(file.string()); });
    }
    recent->setEnabled(!recent->isEmpty());
  });
  menu.addSeparator();
  menu.addActions(editor_->fileActions());
  for (QAction* command : editor_->fileActions()) command->setShortcutContext(Qt::ApplicationShortcut);
  menu.addSeparator();
  const auto addSaver = [&](const char* name, const char* text, Saver saver) {
    QAction* command = addCommand(menu, name, text, {}, [this, saver] {
      if (saver != saveAsScript || isOnDisk()) save(saver);
    });
    command->setEnabled(false);
    connect(workbench_.get(), &Workbench::changed, command,
            [this, command] { command->setEnabled(workbench_->session() != nullptr); });
  };
  addSaver("saveScript", "Save Play as a &Test…", saveAsScript);
  addSaver("saveGif", "Save Play as a &GIF…", saveAsGif);
  addSaver("saveScreenshot", "Save a S&creenshot…", saveAsScreenshot);
  menu.addSeparator();
  addCommand(menu, "options", "O&ptions…", QKeySequence("Ctrl+,"), [this] {
    if (const auto options = askForOptions(this, workbench_->options())) choose(*options);
  })->setMenuRole(QAction::PreferencesRole);
  addCommand(menu, "quit", "&Quit", QKeySequence("Ctrl+Q"), [this] { close(); });
}

void MainWindow::makeViewMenu() {
  QMenu& menu = *menuBar()->addMenu("&View");
  const auto addOverlay = [&](const char* name, const char* text, const char* shortcut,
                              bool Overlays::*which) {
    addSwitch(menu, name, text, shortcut, false, [this, which](bool isOn) {
      Overlays overlays = workbench_->overlays();
      overlays.*which = isOn;
      workbench_->setOverlays(overlays);
    });
  };
  addOverlay("shapes", "Collision &Shapes", "Ctrl+1", &Overlays::shapes);
  addOverlay("velocities", "&Velocities", "Ctrl+2", &Overlays::velocities);
  addOverlay("touches", "&Touches", "Ctrl+3", &Overlays::touches);
  menu.addSeparator();
  const auto addPane = [&](const char* name, const char* text, const char* shortcut, QWidget* pane) {
    return addSwitch(menu, name, text, shortcut, true, [pane](bool isOn) { pane->setVisible(isOn); });
  };
  showEditor_ = addPane("showEditor", "&Editor", "Ctrl+4", editor_);
  addPane("showInspector", "&Inspector", "Ctrl+5", inspector_);
  showTools_ = addPane("showTools", "&Log, Plots and Pauses", "Ctrl+6", tools_);
  menu.addSeparator();
  twoWindows_ = addCommand(menu, "twoWindows", "Game in Its Own &Window", {}, [this] {
    Options options = workbench_->options();
    options.wantsTwoWindows = !options.hasTwoWindows();
    options.window = Options::qtWindow;
    choose(options);
  });
  twoWindows_->setCheckable(true);
  addThemes(*menu.addMenu("T&heme"));
}

void MainWindow::choose(const Options& options) {
  workbench_->setOptions(options);
  // A library that could not open its window has been put back.
  remember(workbench_->options());
  workbench_->focusGame();
}

void MainWindow::askForNewGame() {
  QFileDialog dialog(this, "New Game", "mine.xml", "Games (*.xml)");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix("xml");
  // Nothing is ever overwritten.
  dialog.setOption(QFileDialog::DontConfirmOverwrite);
  if (dialog.exec() != QDialog::Accepted || !editor_->mayDropEdits()) return;
  try {
    open(writeStarter(dialog.selectedFiles().front().toStdString()).game.string(), true);
  } catch (const Error& error) {
    notices_->tell("Could not make the game: " + fromUtf8(error.what()), Severity::error);
  }
}

/// A test is run against the game's files, so they must hold the game that is playing.
bool MainWindow::isOnDisk() {
  if (!editor_->isWhatLoaded()) {
    notices_->tell("A test cannot be saved while the game's text has errors, or is still loading.",
                   Severity::error);
    return false;
  }
  const char* const question = "A test is run against the game's files. Save your edits first?";
  return !editor_->isModified() || (ask(this, question, QMessageBox::Save | QMessageBox::Cancel,
                                        QMessageBox::Save) == QMessageBox::Save &&
                                    editor_->saveAll());
}

void MainWindow::save(Saver saver) {
  workbench_->whileStill([&](const Session& session) {
    const std::filesystem::path file = saver(this, session, file_);
    if (!file.empty()) notices_->tell("Saved " + fromUtf8(file.string()), std::nullopt);
  });
}

}  // namespace xge::gui
