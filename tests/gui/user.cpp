#include "gui/user.hpp"

#include <QtTest/qtestkeyboard.h>

#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTextBlock>

#include "platform/letterbox.hpp"
#include "qt_window.hpp"

namespace xge::test {
namespace {

void prepare() {
  static const ScratchFolder home;
  qputenv("DISPLAY", User::screen().setting().substr(std::size("DISPLAY")).c_str());
  qputenv("QT_QPA_PLATFORM", "xcb");
  qputenv("SDL_VIDEODRIVER", "x11");
  qputenv("SDL_AUDIODRIVER", "dummy");
  qputenv("XDG_CONFIG_HOME", home.path().c_str());
  gui::nameSettings();
}

[[maybe_unused]] const auto* const application = testing::AddGlobalTestEnvironment(new Application(prepare));

}  // namespace

User::User() {
  QSettings().clear();
  launch();
}

const VirtualScreen& User::screen() {
  static const VirtualScreen only({"-screen", "0", "1440x900x24"});
  return only;
}

void User::launch() {
  window.reset();
  window = std::make_unique<gui::MainWindow>(gui::rememberedOptions(), 7);
  window->show();
  focus(*window);
}

void User::focus(QWidget& widget) {
  waitFor([&] {
    run({screen().setting(), "xdotool", "windowfocus", std::to_string(widget.window()->winId())});
    return widget.isActiveWindow();
  });
}

void User::open(const std::string& text) {
  write("game.xml", text);
  window->open((folder / "game.xml").string());
  waitFor([&] { return window->workbench().session() != nullptr; });
}

void User::openPaused(const GameText& text) {
  open(text.xml());
  trigger("play");
  trigger("reset");
}

void User::step(int frames) const {
  for (; frames > 0; --frames) trigger("step");
}

void User::enter(const char* field, const QString& text) const {
  part<QLineEdit>(field).setText(text);
  QTest::keyClick(&part<QLineEdit>(field), Qt::Key_Return);
}

void User::willFillIn(const char* name, const std::function<void(QDialog&)>& fill) const {
  auto* watch = new QTimer(window.get());
  QObject::connect(watch, &QTimer::timeout, [watch, name, fill] {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || (dialog->findChild<QObject*>(name) == nullptr && !dialog->inherits(name))) {
      return;
    }
    watch->stop();
    fill(*dialog);
    dialog->accept();
  });
  watch->start(5);
}

void User::clickGame(GamePixel pixel) const {
  // For the layout, and a first frame.
  QTest::qWait(50);
  const QWidget& view = part<QWidget>(gui::gameViewName);
  const WindowSettings& size = session().now().version->game().window();
  const ScreenArea area = letterbox(size.width, size.height, view.width(), view.height());
  const QPoint place = view.mapToGlobal(
      QPoint(area.x + pixel.x * area.width / size.width, area.y + pixel.y * area.height / size.height));
  screen().xdotool({"mousemove", std::to_string(place.x()), std::to_string(place.y()), "click", "1"});
}

std::string User::notice() const {
  const QLabel& label = part<QLabel>("noticeText");
  return label.isVisible() ? label.text().toStdString() : "";
}

std::string User::textAtCursor() const {
  const QTextCursor cursor = part<QPlainTextEdit>().textCursor();
  return cursor.block().text().mid(cursor.selectionStart() - cursor.block().position()).toStdString();
}

void User::replace(const char* from, const char* to) const {
  auto& editor = part<QPlainTextEdit>();
  editor.moveCursor(QTextCursor::Start);
  ASSERT_TRUE(editor.find(from)) << from;
  editor.insertPlainText(to);
}

QModelIndex User::row(const QStringList& path) const {
  const QAbstractItemModel& model = *part<QAbstractItemView>("data").model();
  QModelIndex index;
  for (const QString& name : path) {
    const QModelIndexList found =
        model.match(model.index(0, 0, index), Qt::DisplayRole, name, 1, Qt::MatchExactly);
    if (found.isEmpty()) throw Error("there is no row " + name.toStdString());
    index = found.front();
  }
  return index;
}

}  // namespace xge::test
