#include "editor/game_editor.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QFontDatabase>
#include <QInputDialog>
#include <QLabel>
#include <QSplitter>
#include <QTimer>
#include <algorithm>
#include <utility>

#include "editor/code_view.hpp"
#include "editor/file_tabs.hpp"
#include "editor/find_bar.hpp"
#include "editor/line_edits.hpp"
#include "editor/plain_text.hpp"
#include "editor/problem_list.hpp"

namespace xge::gui {
namespace {

namespace fs = std::filesystem;
using Keys = QList<QKeySequence>;

constexpr std::chrono::milliseconds pauseBeforeLoad{250};

Keys standard(QKeySequence::StandardKey key) { return QKeySequence::keyBindings(key); }

/// The action is the editor's own too, so its keys work whether or not it is in a menu.
template <typename Work>
QAction* makeAction(QWidget* editor, const char* name, const char* text, const Keys& keys, Work work) {
  auto* action = new QAction(text, editor);
  action->setObjectName(name);
  action->setShortcuts(keys);
  editor->addAction(action);
  QObject::connect(action, &QAction::triggered, editor, std::move(work));
  return action;
}

QString outcomeOf(const Edition& edition) {
  const auto count = [&](Severity severity, const QString& noun) {
    const auto found = std::ranges::count(edition.diagnostics, severity, &Diagnostic::severity);
    return QString("%1 %2%3").arg(found).arg(noun, found == 1 ? "" : "s");
  };
  if (edition.diagnostics.empty()) return "No problems";
  return count(Severity::error, "error") + ", " + count(Severity::warning, "warning");
}

}  // namespace

GameEditor::GameEditor(QWidget* parent)
    : QWidget(parent),
      textFont_(QFontDatabase::systemFont(QFontDatabase::FixedFont)),
      tabs_(new FileTabs(this, {.edited =
                                    [this] {
                                      ++job_;
                                      pause_->start();
                                    },
                                .replaced = [this] { load(); },
                                .stateChanged = [this] { showState(); }})),
      findBar_(new FindBar(this)),
      problems_(new ProblemList(this, [this](const Diagnostic& at) { goTo(at.file, at.line, at.column); })),
      outcomeLabel_(plainLabel(this)),
      placeLabel_(plainLabel(this)),
      pause_(new QTimer(this)) {
  auto* upper = new QWidget(this);
  auto* column = new QVBoxLayout(upper);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(tabs_, 1);
  column->addWidget(findBar_);
  auto* status = new QHBoxLayout;
  status->setContentsMargins(6, 3, 6, 0);
  status->addWidget(outcomeLabel_, 1);
  status->addWidget(placeLabel_);
  column->addLayout(status);
  outcomeLabel_->setObjectName("outcome");
  placeLabel_->setObjectName("place");
  placeLabel_->setWordWrap(false);
  auto* splitter = new QSplitter(Qt::Vertical, this);
  splitter->addWidget(upper);
  splitter->addWidget(problems_);
  splitter->setStretchFactor(0, 1);
  splitter->setCollapsible(0, false);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(splitter);

  textFont_.setStyleHint(QFont::Monospace);
  textFont_.setPointSize(std::max(font().pointSize(), 10));
  tabs_->setTextFont(textFont_);
  pause_->setSingleShot(true);
  pause_->setInterval(pauseBeforeLoad);
  connect(pause_, &QTimer::timeout, this, &GameEditor::load);
  connect(tabs_, &QTabWidget::currentChanged, this, &GameEditor::showState);
  makeFileActions();
  makeEditActions();
  showState();

  loader_ = std::make_unique<Loader>(
      [this](std::uint64_t job, Edition edition) {
        const auto shared = std::make_shared<const Edition>(std::move(edition));
        QMetaObject::invokeMethod(this, [this, job, shared] { receive(job, *shared); });
      },
      [this](const fs::path& file) {
        QMetaObject::invokeMethod(this, [this, file] {
          for (FilePage* page : tabs_->pages()) {
            if (page->file() == file) page->checkDisk();
          }
        });
      });
}

GameEditor::~GameEditor() {
  loader_.reset();
  // The tabs would otherwise call back as they go, when this is no longer a GameEditor.
  tabs_->disconnect(this);
  delete tabs_;
}

void GameEditor::makeFileActions() {
  fileActions_ = {
      makeAction(this, "save", "&Save", standard(QKeySequence::Save), [this] { saveAll(); }),
      makeAction(this, "saveAs", "Save Game &As…", {QKeySequence("Ctrl+Shift+S")}, [this] { saveAs(); }),
      makeAction(this, "revert", "Re&vert File", {QKeySequence("Ctrl+Alt+R")},
                 [this] { tabs_->current()->revert(); })};
}

void GameEditor::makeEditActions() {
  const auto add = [this](const char* name, const char* text, const Keys& keys, auto work) {
    editActions_.append(makeAction(this, name, text, keys, [this, work] {
      if (CodeView* view = tabs_->current()->view()) work(*view);
    }));
    // Elsewhere in the window, these keys may be a game's.
    editActions_.back()->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  };
  add("undo", "&Undo", standard(QKeySequence::Undo), [](CodeView& view) { view.undo(); });
  add("redo", "&Redo", standard(QKeySequence::Redo), [](CodeView& view) { view.redo(); });
  add("find", "&Find and Replace…", standard(QKeySequence::Find) << QKeySequence("Ctrl+H"),
      [this](CodeView&) { findBar_->start(); });
  add("findNext", "Find &Next", {QKeySequence("F3")}, [this](CodeView&) { findBar_->findNext(); });
  add("findPrevious", "Find &Previous", {QKeySequence("Shift+F3")},
      [this](CodeView&) { findBar_->findPrevious(); });
  add("goToLine", "&Go to Line…", {QKeySequence("Ctrl+G")}, [this](CodeView& view) {
    const std::string file = tabs_->current()->file().string();
    bool isChosen = false;
    const int line =
        QInputDialog::getInt(this, "Go to Line", "Line:", view.line(), 1, view.blockCount(), 1, &isChosen);
    if (isChosen) goTo(file, line, 1);
  });
  add("goToDeclaration", "Go to &Declaration", {QKeySequence("F12")},
      [this](CodeView&) { tabs_->goToDeclaration(); });
  add("complete", "&Complete", {QKeySequence("Ctrl+Space")}, [this](CodeView& view) {
    view.setFocus();
    tabs_->current()->suggest();
  });
  add("comment", "Toggle Co&mment", {QKeySequence("Ctrl+/")},
      [](CodeView& view) { toggleComment(view.textCursor()); });
  add("nextProblem", "Next Pro&blem", {QKeySequence("F8")}, [this](CodeView&) { problems_->goToNext(); });
  add("largerText", "&Larger Text", {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")},
      [this](CodeView&) { resizeFont(1); });
  add("smallerText", "&Smaller Text", {QKeySequence("Ctrl+-")}, [this](CodeView&) { resizeFont(-1); });
}

void GameEditor::open(const fs::path& gameFile) {
  tabs_->open(gameFile);
  assetPaths_.clear();
  problems_->setProblems({});
  outcomeLabel_->setText("Loading…");
  load();
}

void GameEditor::setParser(XmlParser parser) {
  parser_ = parser;
  load();
}

void GameEditor::setSeed(std::uint64_t seed) { seed_ = seed; }

void GameEditor::load() {
  pause_->stop();
  if (tabs_->game() == nullptr) return;
  tabs_->openIncludes();
  Loader::Job job = tabs_->job();
  job.number = ++job_;
  job.parser = parser_;
  job.seed = seedOfJob_ = seed_;
  loader_->load(std::move(job));
  showState();
}

void GameEditor::receive(std::uint64_t job, const Edition& edition) {
  if (job != job_) return;
  // A part that was missing may be there now, and its tab must be watched.
  if (seedOfJob_ != seed_ || tabs_->openIncludes()) return load();
  if (edition.game) {
    assetPaths_ = edition.game->assetPaths();
    if (tabs_->closeUnused()) return load();
  }
  if (edition.game) goodJob_ = job;
  tabs_->mark(edition.diagnostics);
  problems_->setProblems(edition.diagnostics);
  outcomeLabel_->setText(outcomeOf(edition));
  showState();
  Q_EMIT loaded(edition);
}

void GameEditor::showState() {
  FilePage* page = tabs_->current();
  CodeView* view = page == nullptr ? nullptr : page->view();
  tabs_->showTitles();
  findBar_->setView(view);
  setFocusProxy(page);
  for (QAction* action : std::as_const(fileActions_)) action->setEnabled(page != nullptr);
  for (QAction* action : std::as_const(editActions_)) action->setEnabled(view != nullptr);
  placeLabel_->clear();
  if (view != nullptr) {
    editActions_[0]->setEnabled(view->document()->isUndoAvailable());
    editActions_[1]->setEnabled(view->document()->isRedoAvailable());
    placeLabel_->setText(QString("Line %1, column %2    %3")
                             .arg(view->line())
                             .arg(view->column())
                             .arg(page->describeFormat()));
  }
  if (std::exchange(wasModified_, isModified()) != isModified()) Q_EMIT modifiedChanged(wasModified_);
}

bool GameEditor::isModified() const {
  return std::ranges::any_of(tabs_->pages(), [](const FilePage* page) { return page->isModified(); });
}

bool GameEditor::mayDropEdits() {
  QStringList names;
  for (const FilePage* page : tabs_->pages()) {
    if (page->isModified()) names.append(nameOf(page->file()));
  }
  if (names.isEmpty()) return true;
  const auto answer = ask(this, QString("Save your edits to %1?").arg(names.join(", ")),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveAll());
}

bool GameEditor::saveAll() {
  bool savedAll = true;
  for (FilePage* page : tabs_->pages()) {
    if (page != nullptr && page->isModified() && !page->save()) savedAll = false;
  }
  return savedAll;
}

void GameEditor::saveAs() {
  QFileDialog dialog(this, "Save Game As", fromUtf8(tabs_->game()->file().string()), "Games (*.xml)");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix("xml");
  if (dialog.exec() != QDialog::Accepted) return;
  const fs::path file = dialog.selectedFiles().front().toStdString();
  // Half way through a move, the tabs are not the game's.
  ++job_;
  pause_->stop();
  const bool isSaved = tabs_->saveGameAs(file, assetPaths_);
  load();
  if (isSaved) Q_EMIT renamed(file);
}

void GameEditor::goTo(const std::string& file, int line, int column) {
  const int tabsBefore = tabs_->count();
  FilePage* page = tabs_->pageFor(file);
  if (page == nullptr) return;
  tabs_->setCurrentWidget(page);
  if (tabs_->count() > tabsBefore) load();
  CodeView* view = page->view();
  if (view != nullptr) view->reveal(line > 0 ? view->cursorAt(line, column) : view->textCursor());
}

void GameEditor::resizeFont(int points) {
  textFont_.setPointSize(std::clamp(textFont_.pointSize() + points, 6, 48));
  tabs_->setTextFont(textFont_);
}

}  // namespace xge::gui
