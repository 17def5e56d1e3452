#include "editor/file_page.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <utility>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "editor/code_view.hpp"
#include "editor/cursor_text.hpp"
#include "editor/loader.hpp"
#include "editor/plain_text.hpp"
#include "editor/suggester.hpp"
#include "editor/typist.hpp"
#include "xml/xml_encoding.hpp"

namespace xge::gui {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> tryReading(const fs::path& file) {
  try {
    return readRegularFile(file);
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool exists(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(file, ignored);
}

}  // namespace

FilePage::FilePage(fs::path file, std::string bytes, Hooks hooks)
    : file_(std::move(file)),
      hooks_(std::move(hooks)),
      view_(new CodeView(this)),
      refusal_(plainLabel(this)),
      notice_(plainLabel(this)),
      bar_(makeBar()) {
  new Typist(*view_);
  // Made later, it sees each key first.
  suggester_ = new Suggester(*view_, [this] { return hooks_.otherTexts(*this); });
  refusal_->setObjectName("refusal");
  refusal_->setAlignment(Qt::AlignCenter);
  refusal_->setMargin(24);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(bar_);
  layout->addWidget(view_, 1);
  layout->addWidget(refusal_, 1);
  setFocusProxy(view_);
  view_->viewport()->installEventFilter(this);
  take(std::move(bytes));

  connect(view_, &QPlainTextEdit::textChanged, this, [this] {
    if (isFilling_) return;
    bytes_.reset();
    text_.reset();
    hooks_.edited();
  });
  const auto noteState = [this] {
    if (!isFilling_) hooks_.stateChanged();
  };
  connect(view_, &QPlainTextEdit::modificationChanged, this, noteState);
  connect(view_, &QPlainTextEdit::cursorPositionChanged, this, noteState);
  connect(view_, &QPlainTextEdit::undoAvailable, this, noteState);
  connect(view_, &QPlainTextEdit::redoAvailable, this, noteState);
}

bool FilePage::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::MouseButtonPress) return false;
  const auto& click = static_cast<const QMouseEvent&>(*event);
  if (click.button() != Qt::LeftButton || click.modifiers() != Qt::ControlModifier) return false;
  view_->setTextCursor(view_->cursorForPosition(click.pos()));
  hooks_.followed();
  return true;
}

QWidget* FilePage::makeBar() {
  auto* bar = new QFrame(this);
  bar->setFrameShape(QFrame::StyledPanel);
  notice_->setObjectName("notice");
  auto* load = new QPushButton("Load it and drop my edits", bar);
  auto* keep = new QPushButton("Keep my text", bar);
  connect(load, &QPushButton::clicked, this, [this] { loadFromDisk(); });
  connect(keep, &QPushButton::clicked, bar, &QWidget::hide);
  auto* layout = new QHBoxLayout(bar);
  layout->addWidget(notice_, 1);
  layout->addWidget(load);
  layout->addWidget(keep);
  loadButton_ = load;
  return bar;
}

void FilePage::take(std::string bytes) {
  const QScopedValueRollback filling(isFilling_, true);
  const int line = view_->line();
  const int column = view_->column();
  const int scroll = view_->verticalScrollBar()->value();
  try {
    format_ = FileFormat::fill(*view_->document(), bytes, format_);
    view_->setTextCursor(view_->cursorAt(line, column));
    view_->verticalScrollBar()->setValue(scroll);
  } catch (const Error& error) {
    format_.reset();
    view_->clear();
    refusal_->setText(
        QString("%1 cannot be edited here: %2.\n\nEdit it in another program. The game loads again "
                "whenever it is saved.")
            .arg(nameOf(file_), fromUtf8(error.what())));
  }
  view_->setVisible(format_.has_value());
  refusal_->setVisible(!format_);
  text_.reset();
  noteSaved(std::make_shared<const std::string>(std::move(bytes)));
}

void FilePage::noteSaved(std::shared_ptr<const std::string> bytes) {
  saved_ = bytes_ = std::move(bytes);
  view_->document()->setModified(false);
  setNotice({});
}

void FilePage::setNotice(const QString& notice, bool offersLoad) {
  isOutOfStep_ = !notice.isEmpty();
  notice_->setText(notice);
  loadButton_->setVisible(offersLoad);
  bar_->setVisible(isOutOfStep_);
  if (!isFilling_) hooks_.stateChanged();
}

void FilePage::suggest() { suggester_->suggest(); }

void FilePage::setTextFont(const QFont& font) { view_->setFont(font); }

bool FilePage::hasEdits() const { return view_->document()->isModified(); }

bool FilePage::isModified() const { return isOutOfStep_ || hasEdits(); }

QString FilePage::describeFormat() const {
  return format_ ? format_->describe(*view_->document()) : QString();
}

std::shared_ptr<const std::string> FilePage::bytes() const {
  try {
    if (!bytes_ && format_) {
      bytes_ = std::make_shared<const std::string>(format_->bytesOf(*view_->document()));
    }
    return bytes_;
  } catch (const Error& error) {
    Diagnostic problem = error.diagnostics().front();
    problem.file = file_.string();
    problem.excerpt.clear();
    throw Error(std::vector{problem});
  }
}

const std::string& FilePage::text() const {
  if (!text_) text_ = utf8Of(*view_->document());
  return *text_;
}

std::vector<std::string> FilePage::includes() const {
  if (format_) return includedFiles(text());
  try {
    return includedFiles(toUtf8(*saved_, declaredEncoding(*saved_)));
  } catch (const EncodingError& error) {
    return includedFiles(error.goodText());
  }
}

void FilePage::checkDisk() {
  std::optional<std::string> now = tryReading(file_);
  if (now == *saved_) return setNotice({});
  if (!now) {
    // With no text here there is nothing to keep, and the load says what is wrong.
    if (!format_) return;
    return setNotice(nameOf(file_) + (gui::exists(file_) ? " can no longer be read."
                                                         : " is no longer on disk. Saving writes it again."));
  }
  if (hasEdits()) return setNotice(nameOf(file_) + " has changed on disk.", true);
  const bool hadText = format_.has_value();
  take(std::move(*now));
  // A file that has no text here is one that the load itself watches.
  if (hadText || format_) hooks_.replaced();
}

void FilePage::loadFromDisk() {
  try {
    take(readRegularFile(file_));
    hooks_.replaced();
  } catch (const Error& error) {
    tell(this, fromUtf8(error.what()));
  }
}

void FilePage::revert() {
  const QString question = QString("Drop your edits to %1, and load it as it is on disk?").arg(nameOf(file_));
  if (!isModified() || ask(this, question, QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) ==
                           QMessageBox::Discard) {
    loadFromDisk();
  }
}

bool FilePage::save() {
  if (gui::exists(file_) && tryReading(file_) != *saved_) {
    const QString question =
        QString("Another program has changed %1. Save your text over those changes?").arg(nameOf(file_));
    if (ask(this, question, QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) !=
        QMessageBox::Save) {
      return false;
    }
  }
  return saveAs(file_);
}

bool FilePage::saveAs(const fs::path& file) {
  try {
    auto written = bytes();
    writeFile(file, *written, Durability::onDisk);
    file_ = file;
    noteSaved(std::move(written));
    return true;
  } catch (const Error& error) {
    tell(this, QString("%1 was not saved, and your edits are still here.\n\n%2")
                   .arg(nameOf(file), fromUtf8(error.what()).trimmed()));
    return false;
  }
}

}  // namespace xge::gui
