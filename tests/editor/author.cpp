#include "editor/author.hpp"

#include <QtCore/qtestsupport_core.h>

#include <QAbstractButton>
#include <QFileDialog>
#include <QHelpEvent>
#include <QLineEdit>
#include <QTextDocumentFragment>
#include <QToolTip>

#include "base/files.hpp"
#include "xge/diagnostic.hpp"

namespace xge::test {

void Application::SetUp() {
  prepare_();
  qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
    // Qt warns of a misuse, such as a position beyond the text, and goes on.
    if (type > QtWarningMsg || message.startsWith("QText") || message.startsWith("QObject")) {
      ADD_FAILURE() << message.toStdString();
    }
  });
  application_ = std::make_unique<QApplication>(count_, &name_);
}

Author::Author() {
  QObject::connect(&watch_, &QTimer::timeout, [this] { answerDialog(); });
  watch_.start(5);
}

void Author::TearDown() { EXPECT_THAT(answers_, testing::IsEmpty()) << "a question was never asked"; }

void Author::answerDialog() {
  if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
    // It takes no name while the author may be typing one.
    dialog->findChild<QLineEdit*>("fileNameEdit")->clearFocus();
    dialog->selectFile(QString::fromStdString(fileToChoose_.string()));
    QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
  }
  auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
  if (box == nullptr) return;
  EXPECT_EQ(box->textFormat(), Qt::PlainText);
  questions.push_back(box->text().toStdString());
  if (answers_.empty() || box->button(answers_.front()) == nullptr) {
    ADD_FAILURE() << "it asked: " << questions.back();
    return box->reject();
  }
  box->button(answers_.front())->click();
  answers_.erase(answers_.begin());
}

void Author::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories((folder / name).parent_path());
  writeFile(folder / name, bytes);
}

std::string Author::read(const std::string& name) const { return readFile(folder / name); }

void Author::waitFor(const std::function<bool()>& holds) {
  if (!QTest::qWaitFor(holds, 60'000)) throw Error("it never happened");
}

std::string Author::tipAt(QWidget& widget, QPoint point) {
  QHelpEvent event(QEvent::ToolTip, point, widget.mapToGlobal(point));
  QCoreApplication::sendEvent(&widget, &event);
  return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().toStdString();
}

}  // namespace xge::test
