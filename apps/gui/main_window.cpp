#include "main_window.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>
#include <random>

#include "common/game_files.hpp"
#include "editor/game_editor.hpp"
#include "editor/plain_text.hpp"
#include "inspector.hpp"
#include "log_pane.hpp"
#include "notice_bar.hpp"
#include "pause_pane.hpp"
#include "plot_pane.hpp"
#include "recent_games.hpp"
#include "transport.hpp"

namespace xge::gui {
namespace {

QWidget* stacked(std::initializer_list<QWidget*> parts) {
  auto* whole = new QWidget;
  auto* column = new QVBoxLayout(whole);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  for (QWidget* part : parts) column->addWidget(part);
  return whole;
}

void split(QSplitter& splitter, std::initializer_list<std::pair<QWidget*, int>> shares) {
  QList<int> sizes;
  for (const auto& [part, share] : shares) {
    splitter.addWidget(part);
    sizes += share * 1000;
  }
  splitter.setChildrenCollapsible(false);
  splitter.setSizes(sizes);
}

}  // namespace

MainWindow::MainWindow(const Options& options, std::optional<std::uint64_t> seed)
    : seed_(seed),
      stage_(stacked({})),
      workbench_(std::make_unique<Workbench>(*stage_, options)),
      placeholder_(plainLabel(stage_)),
      editor_(new GameEditor),
      notices_(new NoticeBar(*workbench_)),
      transport_(new Transport(*workbench_)),
      tools_(new QTabWidget),
      columns_(new QSplitter(Qt::Horizontal)),
      middle_(new QSplitter(Qt::Horizontal)),
      rows_(new QSplitter(Qt::Vertical)) {
  layOut();
  makeFileMenu();
  menuBar()->addMenu("&Edit")->addActions(editor_->editActions());
  menuBar()->addMenu("&Play")->addActions(transport_->commands());
  makeViewMenu();

  const QSettings settings;
  resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
  restoreGeometry(settings.value("layout/geometry").toByteArray());
  columns_->restoreState(settings.value("layout/columns").toByteArray());
  middle_->restoreState(settings.value("layout/middle").toByteArray());
  rows_->restoreState(settings.value("layout/rows").toByteArray());
  tools_->setCurrentIndex(settings.value("layout/tool").toInt());

  connect(editor_, &GameEditor::loaded, this, &MainWindow::receive);
  connect(editor_, &GameEditor::modifiedChanged, this, &MainWindow::showTitle);
  connect(editor_, &GameEditor::renamed, this, [this](const std::filesystem::path& file) {
    file_ = file;
    noteRecentGame(file_);
    showTitle();
  });
  connect(workbench_.get(), &Workbench::optionsChanged, this, &MainWindow::followOptions);
  connect(workbench_.get(), &Workbench::sourceWanted, this, [this](const SourcePlace& place) {
    showEditor_->setChecked(true);
    editor_->goTo(place.file, place.line, place.column);
  });
  connect(workbench_.get(), &Workbench::changed, this, [this] {
    const Session* session = workbench_->session();
    if (session != nullptr) editor_->setSeed(session->start().world.seed());
    placeholder_->setVisible(session == nullptr);
  });
  // Queued, since a command may put up a dialog.
  connect(workbench_.get(), &Workbench::shortcutPressed, this, &MainWindow::runShortcut,
          Qt::QueuedConnection);
  followOptions();
  showTitle();
}

MainWindow::~MainWindow() {
  // The panes go first, and may still call on the workbench as they do.
  workbench_->closeGame();
  delete takeCentralWidget();
}

void MainWindow::layOut() {
  placeholder_->setObjectName("placeholder");
  placeholder_->setAlignment(Qt::AlignCenter);
  placeholder_->setText("Open a game from the File menu, or start a new one.");
  placeholder_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  stage_->layout()->addWidget(placeholder_);
  auto* plots = new PlotPane(*workbench_);
  tools_->setObjectName("tools");
  tools_->setDocumentMode(true);
  tools_->addTab(new LogPane(*workbench_), "Log");
  tools_->addTab(plots, "Plots");
  tools_->addTab(new PausePane(*workbench_), "Pauses");
  inspector_ = new Inspector(*workbench_, [this, plots](const std::string& expression) {
    if (!plots->plot(expression)) return;
    showTools_->setChecked(true);
    tools_->setCurrentWidget(plots);
  });
  transport_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  split(*middle_, {{stage_, 70}, {inspector_, 30}});
  split(*rows_, {{stacked({middle_, transport_}), 68}, {tools_, 32}});
  split(*columns_, {{editor_, 38}, {rows_, 62}});
  columns_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setCentralWidget(stacked({columns_, notices_}));
}

void MainWindow::open(const std::string& name, bool hasAsked) {
  try {
    const std::filesystem::path file = findGame(name);
    if (!hasAsked && !editor_->mayDropEdits()) return;
    editor_->setSeed(seed_.value_or(std::random_device()()));
    editor_->open(file);
    file_ = file;
  } catch (const Error& error) {
    return notices_->tell("Could not open the game: " + fromUtf8(error.what()), Severity::error);
  }
  notices_->hide();
  placeholder_->setText("Loading…");
  awaitsFirstEdition_ = true;
  workbench_->closeGame();
  if (const auto note = noteOnFinding(name, file_)) notices_->tell(fromUtf8(*note), Severity::warning);
  noteRecentGame(file_);
  showTitle();
}

void MainWindow::askForGame() {
  const std::vector<std::filesystem::path> recent = recentGames();
  const std::filesystem::path folder = recent.empty() ? shippedFolder() : recent.front().parent_path();
  const QString file = QFileDialog::getOpenFileName(this, "Open a Game", fromUtf8(folder.string()),
                                                    "Games (*.xml);;All files (*)");
  if (!file.isEmpty()) open(file.toStdString());
}

void MainWindow::receive(const Edition& edition) {
  const auto error = std::ranges::find(edition.diagnostics, Severity::error, &Diagnostic::severity);
  if (error != edition.diagnostics.end()) {
    placeholder_->setText("The game starts once its errors are mended. The first is:\n\n" +
                          fromUtf8(toText(*error)).section('\n', 0, 0));
  }
  workbench_->take(edition);
  // Later ones come while the author is typing.
  if (!std::exchange(awaitsFirstEdition_, false)) return;
  if (edition.game) return workbench_->focusGame();
  if (error != edition.diagnostics.end()) {
    Q_EMIT workbench_->sourceWanted({error->file, error->line, error->column});
  }
}

void MainWindow::runShortcut(const QString& keys) {
  if (QApplication::activeModalWidget() != nullptr) return;
  for (QAction* command : findChildren<QAction*>()) {
    if (command->shortcutContext() == Qt::ApplicationShortcut &&
        command->shortcuts().contains(QKeySequence(keys))) {
      return command->trigger();
    }
  }
}

void MainWindow::followOptions() {
  const Options& options = workbench_->options();
  stage_->setVisible(!options.hasTwoWindows());
  twoWindows_->setChecked(options.hasTwoWindows());
  if (std::exchange(parser_, options.parser) != options.parser) {
    editor_->setParser(findXmlParser(parser_).value());
  }
}

void MainWindow::showTitle() {
  setWindowTitle(file_.empty() ? "XGE" : plainTitle(nameOf(file_)) + "[*] — XGE");
  setWindowModified(editor_->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!editor_->mayDropEdits()) return event->ignore();
  QSettings settings;
  settings.setValue("layout/geometry", saveGeometry());
  settings.setValue("layout/columns", columns_->saveState());
  settings.setValue("layout/middle", middle_->saveState());
  settings.setValue("layout/rows", rows_->saveState());
  settings.setValue("layout/tool", tools_->currentIndex());
  // A window of the game's own would keep the program running.
  workbench_->closeGame();
}

}  // namespace xge::gui
