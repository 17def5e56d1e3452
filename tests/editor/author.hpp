#pragma once

#include <gmock/gmock.h>

#include <QApplication>
#include <QMessageBox>
#include <QTimer>
#include <functional>
#include <string>
#include <vector>

#include "base/scratch_folder.hpp"

namespace xge::test {

/// Runs Qt for all the tests of a program.
class Application : public testing::Environment {
public:
  explicit Application(void (*prepare)()) : prepare_(prepare) {}

  void SetUp() override;
  void TearDown() override { application_.reset(); }

private:
  void (*prepare_)();
  int count_ = 1;
  std::string text_ = "test";
  char* name_ = text_.data();
  std::unique_ptr<QApplication> application_;
};

/// Has a folder of files, and answers the application's questions.
class Author : public testing::Test {
public:
  Author();

  void write(const std::string& name, const std::string& bytes) const;
  std::string read(const std::string& name) const;

  /// Runs the application until the test holds, and fails if it never does.
  static void waitFor(const std::function<bool()>& holds);
  /// As the author would read it.
  static std::string tipAt(QWidget& widget, QPoint point);

  /// Lines up the answer to a question. A question with no answer fails the test, as does the reverse.
  void willAnswer(QMessageBox::StandardButton button) { answers_.push_back(button); }
  /// In any file dialog.
  void willChoose(const std::filesystem::path& file) { fileToChoose_ = file; }
  void TearDown() override;

  ScratchFolder folder;
  std::vector<std::string> questions;

private:
  void answerDialog();

  QTimer watch_;
  std::vector<QMessageBox::StandardButton> answers_;
  std::filesystem::path fileToChoose_;
};

}  // namespace xge::test
