#include "gui.hpp"

#include <fmt/format.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QSettings>
#include <QTemporaryDir>
#include <algorithm>
#include <ctime>

#include "base/files.hpp"
#include "main_window.hpp"
#include "qt_window.hpp"
#include "scenes.hpp"
#include "timing.hpp"
#include "window.hpp"
#include "xge/playthrough.hpp"

namespace xge::bench {
namespace {

namespace fs = std::filesystem;

/// The application with a game open, and one who watches it.
class Sitting : public QObject {
public:
  explicit Sitting(const fs::path& game, std::uint64_t seed) : window_(gui::rememberedOptions(), seed) {
    qApp->installEventFilter(this);
    QElapsedTimer sinceOpening;
    sinceOpening.start();
    window_.show();
    window_.open(game.string());
    while (paintings_ == 0) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    msToOpen_ = sinceOpening.elapsed();
  }

  gui::Workbench& workbench() { return window_.workbench(); }

  void printRow(const std::string& name) {
    constexpr int seconds = 3;
    QElapsedTimer sinceTurn;
    qint64 longestStall = 0;
    QTimer turns;
    connect(&turns, &QTimer::timeout, [&] { longestStall = std::max(longestStall, sinceTurn.restart()); });
    turns.setTimerType(Qt::PreciseTimer);
    QEventLoop loop;
    const auto runFor = [&](int ms) {
      QTimer::singleShot(ms, Qt::PreciseTimer, &loop, &QEventLoop::quit);
      loop.exec();
    };
    runFor(500);
    paintings_ = 0;
    const std::uint64_t frame = workbench().session()->now().frame();
    const std::clock_t cpu = std::clock();
    sinceTurn.start();
    turns.start(4);
    runFor(1000 * seconds);
    fmt::print("| {} | {} | {:.0f} | {:.0f} | {:.0f}% | {} |\n", name, msToOpen_,
               static_cast<double>(workbench().session()->now().frame() - frame) / seconds,
               1.0 * paintings_ / seconds,
               100.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC / seconds, longestStall);
    std::fflush(stdout);
  }

protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    if (event->type() == QEvent::Paint && receiver->objectName() == QLatin1String(gui::gameViewName)) {
      ++paintings_;
    }
    return false;
  }

private:
  gui::MainWindow window_;
  int paintings_ = 0;
  qint64 msToOpen_ = 0;
};

/// The demo is played into the history, and then shown from its middle.
void timeDemoOf(const fs::path& game) {
  const Script demo = readScript(fs::path(game).replace_extension("play"));
  Sitting sitting(game, demo.seed.value_or(0));
  sitting.workbench().act([&](Studio& studio) {
    studio.restart(demo.seed.value_or(0));
    Session& session = studio.session();
    Playthrough player(session.start().version->game(), demo, {});
    for (; player.world().frame() < std::clamp<std::uint64_t>(demo.frames(), 600, 2400); player.step()) {
      session.play(player.pending());
    }
    studio.seek(session.history().last() / 2);
  });
  sitting.workbench().setMode(Studio::Mode::replaying);
  sitting.printRow(game.stem().string());
}

}  // namespace

void timeGui() {
  if (!hasDisplay()) return fmt::print("The table 'gui' needs a display.\n");
  const QTemporaryDir scratch;
  gui::nameSettings();
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());
  QSettings().setValue("options/audio", "none");
  int count = 1;
  std::string name = "xge_bench";
  char* word = name.data();
  const QApplication application(count, &word);

  fmt::print("| game | ms to open | frames played a second | drawn | of one core | longest stall, ms |\n");
  fmt::print("|---|---|---|---|---|---|\n");
  for (const fs::path& game : gamesIn("../games")) timeDemoOf(game);
  for (const int circles : {10'000, 100'000}) {
    const fs::path file = scratch.filePath("swarm.xml").toStdString();
    writeFile(file, Swarm{circles}.xml());
    Sitting(file, 1).printRow(fmt::format("{} circles", circles));
  }
}

}  // namespace xge::bench
