#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/file_format.hpp"

class QLabel;

namespace xge::gui {

class CodeView;
class Suggester;

/// One open file: its text, and how that stands with the file on disk.
class FilePage : public QWidget {
public:
  struct Hooks {
    std::function<void()> edited;        ///< The game is to be loaded after a pause.
    std::function<void()> replaced;      ///< At once, as the text has come from the disk.
    std::function<void()> stateChanged;  ///< The cursor has moved, or `isModified` may have changed.
    std::function<void()> followed;      ///< The word at the cursor was clicked with Control held.
    std::function<std::vector<std::string_view>(const FilePage&)> otherTexts;
  };

  FilePage(std::filesystem::path file, std::string bytes, Hooks hooks);

  const std::filesystem::path& file() const { return file_; }
  /// Null while the file cannot be edited here.
  CodeView* view() const { return format_ ? view_ : nullptr; }
  void suggest();
  void setTextFont(const QFont& font);
  bool hasEdits() const;
  /// It has edits, or the disk has lost the text or has another.
  bool isModified() const;
  QString describeFormat() const;

  /// The text as it would be saved. Throws `Error` if the encoding lacks one of its characters.
  std::shared_ptr<const std::string> bytes() const;
  /// In UTF-8. Empty while the file cannot be edited.
  const std::string& text() const;
  std::vector<std::string> includes() const;

  /// Takes in a change on disk or, if that would drop edits, offers to.
  void checkDisk();
  /// These ask before they lose anything, say why they fail, and give whether they were done.
  bool save();
  bool saveAs(const std::filesystem::path& file);
  void revert();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void take(std::string bytes);
  void noteSaved(std::shared_ptr<const std::string> bytes);
  /// An empty notice hides the bar.
  void setNotice(const QString& notice, bool offersLoad = false);
  void loadFromDisk();
  QWidget* makeBar();

  std::filesystem::path file_;
  Hooks hooks_;
  std::shared_ptr<const std::string> saved_;  ///< What the file held when it was last read or written.
  std::optional<FileFormat> format_;
  bool isOutOfStep_ = false;
  bool isFilling_ = false;
  mutable std::shared_ptr<const std::string> bytes_;  ///< Kept until the next edit, as is `text_`.
  mutable std::optional<std::string> text_;

  CodeView* view_;
  Suggester* suggester_ = nullptr;
  QLabel* refusal_;
  QLabel* notice_;
  QWidget* loadButton_ = nullptr;
  QWidget* bar_;
};

}  // namespace xge::gui
