#include "editor/file_tabs.hpp"

#include <QEvent>
#include <QTabBar>
#include <algorithm>
#include <set>
#include <utility>

#include "base/asset_paths.hpp"
#include "base/files.hpp"
#include "editor/code_view.hpp"
#include "editor/cursor_text.hpp"
#include "editor/plain_text.hpp"
#include "language/includes.hpp"
#include "xge/completion.hpp"

namespace xge::gui {
namespace {

namespace fs = std::filesystem;

/// The same for every path to a file, whether or not the file is there.
fs::path identityOf(const fs::path& file) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
  return error ? file : real;
}

std::optional<std::string> readAsset(const fs::path& folder, const std::string& path) {
  try {
    return folderAssets(folder)->read(path);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

FileTabs::FileTabs(QWidget* parent, FilePage::Hooks hooks) : QTabWidget(parent), hooks_(std::move(hooks)) {
  setDocumentMode(true);
  hooks_.otherTexts = [this](const FilePage& asking) {
    std::vector<std::string_view> texts;
    for (const FilePage* page : pagesBut(asking)) texts.push_back(page->text());
    return texts;
  };
  hooks_.followed = [this] { goToDeclaration(); };
}

void FileTabs::open(const fs::path& gameFile) {
  std::string bytes = readRegularFile(gameFile);
  const auto earlier = pages();
  parts_.clear();
  worst_.clear();
  setCurrentWidget(add(gameFile, std::move(bytes)));
  for (FilePage* page : earlier) close(page);
}

void FileTabs::close(FilePage* page) {
  // Taken out first, so that nobody who hears of the change finds it half destroyed.
  removeTab(indexOf(page));
  delete page;
}

FilePage* FileTabs::add(const fs::path& file, std::string bytes) {
  auto* page = new FilePage(file, std::move(bytes), hooks_);
  page->setTextFont(textFont_);
  addTab(page, {});
  return page;
}

std::vector<QPointer<FilePage>> FileTabs::pages() const {
  std::vector<QPointer<FilePage>> all(count());
  for (int index = 0; index < count(); ++index) all[index] = static_cast<FilePage*>(widget(index));
  return all;
}

std::vector<FilePage*> FileTabs::pagesBut(const FilePage& one) const {
  std::vector<FilePage*> others;
  for (FilePage* page : pages()) {
    if (page != &one) others.push_back(page);
  }
  return others;
}

FilePage* FileTabs::find(const fs::path& file) const {
  const auto all = pages();
  auto found = std::ranges::find(all, file, [](const FilePage* page) { return page->file(); });
  if (found == all.end()) {
    found = std::ranges::find(all, identityOf(file),
                              [](const FilePage* page) { return identityOf(page->file()); });
  }
  return found == all.end() ? nullptr : found->data();
}

FilePage* FileTabs::openPart(const std::string& written) {
  const std::string path = normalAssetPath(written);
  if (const auto known = parts_.find(path); known != parts_.end() && known->second) return known->second;
  std::optional<std::string> bytes = readAsset(folder(), path);
  if (!bytes) return nullptr;
  // It could be read, so if it is not in the folder then it is in the `assets/` beside that.
  std::error_code ignored;
  const std::string place = fs::exists(folder() / path, ignored) ? path : "../" + path;
  FilePage* page = find(folder() / place);
  if (page == nullptr) page = add(folder() / place, std::move(*bytes));
  parts_[path] = parts_[place] = page;
  return page;
}

FilePage* FileTabs::pageFor(const fs::path& file) {
  if (game() == nullptr) return nullptr;
  FilePage* page = find(file);
  return page != nullptr ? page : openPart(file.lexically_proximate(folder()).generic_string());
}

bool FileTabs::openIncludes() {
  const int before = count();
  std::vector<std::string> includes = game()->includes();
  includes.resize(std::min(includes.size(), mostIncludes));
  for (const std::string& path : includes) openPart(path);
  return count() > before;
}

bool FileTabs::closeUnused() {
  const int before = count();
  std::set<const FilePage*> used{game(), current()};
  for (const std::string& path : game()->includes()) used.insert(parts_[normalAssetPath(path)]);
  for (FilePage* page : pages()) {
    if (!used.contains(page) && !page->hasEdits()) close(page);
  }
  return count() < before;
}

Loader::Job FileTabs::job() const {
  Loader::Job job{.file = game()->file()};
  const auto draftOf = [&](const FilePage& page) -> std::shared_ptr<const std::string> {
    try {
      return page.view() == nullptr ? nullptr : page.bytes();
    } catch (const Error& error) {
      job.refusals = error.diagnostics();
      return nullptr;
    }
  };
  job.drafts.game = draftOf(*game());
  for (const auto& [path, page] : parts_) {
    if (auto draft = page ? draftOf(*page) : nullptr) job.drafts.assets[path] = std::move(draft);
  }
  for (const FilePage* page : pages()) job.open.push_back(page->file());
  return job;
}

void FileTabs::goToDeclaration() {
  const CursorText at(current()->view()->textCursor());
  const auto place = declarationAt(at.text, at.cursor, hooks_.otherTexts(*current()));
  if (!place) return;
  if (place->otherFile) setCurrentWidget(pagesBut(*current()).at(*place->otherFile));
  CodeView& view = *current()->view();
  const auto position = static_cast<int>(fromUtf8(current()->text().substr(0, place->offset)).size());
  view.reveal(selectionOf(view.document(), position, position));
}

void FileTabs::changeEvent(QEvent* event) {
  QTabWidget::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) showTitles();
}

void FileTabs::mark(const std::vector<Diagnostic>& problems) {
  std::map<const FilePage*, std::vector<Diagnostic>> own;
  worst_.clear();
  for (const Diagnostic& problem : problems) {
    const FilePage* page = find(problem.file);
    own[page].push_back(problem);
    worst_[page] = std::max(worst_[page], problem.severity);
  }
  for (const FilePage* page : pages()) {
    if (page->view() != nullptr) page->view()->mark(own[page]);
  }
}

void FileTabs::showTitles() {
  for (int index = 0; FilePage * page : pages()) {
    const auto worst = worst_.find(page);
    // One ampersand would mark a shortcut.
    const QString title = nameOf(page->file()).replace('&', "&&") + (page->isModified() ? "*" : "");
    if (tabText(index) != title) setTabText(index, title);
    setTabToolTip(index, plainTip(fromUtf8(page->file().string())));
    tabBar()->setTabTextColor(index++, worst == worst_.end() ? QColor() : Theme(palette()).of(worst->second));
  }
}

void FileTabs::setTextFont(const QFont& font) {
  textFont_ = font;
  for (FilePage* page : pages()) page->setTextFont(font);
}

bool FileTabs::saveGameAs(const fs::path& file, std::vector<std::string> assets) {
  const FilePage* occupant = find(file);
  if (occupant != nullptr && occupant != game()) {
    tell(this, QString("%1 is a part of this game, so the game cannot take its place.").arg(nameOf(file)));
    return false;
  }
  const fs::path from = folder();
  if (!game()->saveAs(file)) return false;
  if (identityOf(from / "x") == identityOf(folder() / "x")) return true;

  for (std::string& path : game()->includes()) assets.push_back(std::move(path));
  std::set<std::string> lacking;
  for (const std::string& written : assets) {
    const std::string path = normalAssetPath(written);
    std::error_code ignored;
    // Nothing is written over, or outside the folder that was chosen.
    const bool isFree = !path.starts_with("..") && !fs::exists(fs::symlink_status(folder() / path, ignored));
    if (isFree && !readAsset(folder(), path) && readAsset(from, path)) lacking.insert(path);
  }
  const auto parts = std::exchange(parts_, {});
  const QString question =
      QString("The new folder lacks %1 of the files that the game uses. Copy them there?")
          .arg(lacking.size());
  if (lacking.empty() ||
      ask(this, question, QMessageBox::Yes | QMessageBox::No, QMessageBox::Yes) != QMessageBox::Yes) {
    return true;
  }
  try {
    for (const std::string& path : lacking) {
      fs::create_directories((folder() / path).parent_path());
      const auto part = parts.find(path);
      if (part == parts.end() || !part->second) {
        writeFile(folder() / path, folderAssets(from)->read(path));
      } else if (!part->second->saveAs(folder() / path)) {
        break;
      }
    }
  } catch (const std::runtime_error& error) {
    tell(this, "Not all of the files were copied.\n\n" + fromUtf8(error.what()));
  }
  return true;
}

}  // namespace xge::gui
