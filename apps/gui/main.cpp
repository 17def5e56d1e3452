#include <CLI/CLI.hpp>
#include <QApplication>
#include <QTimer>
#include <iostream>

#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "common/game_files.hpp"
#include "main_window.hpp"

namespace xge::gui {
namespace {

constexpr int wrongUsage = 2;

struct Request {
  std::optional<std::string> game, window, parser, seed;
};

/// Qt would abort, with a page about its plugins.
bool lacksDisplay() {
#ifdef Q_OS_LINUX
  return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
         qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
  return false;
#endif
}

int run(const Request& request, char** words) {
  nameSettings();
  Options options = rememberedOptions();
  if (request.window) options.window = windowNamed(*request.window);
  if (request.parser) options.parser = parserNamed(*request.parser);
  const auto seed = request.seed ? parseWhole(*request.seed) : std::nullopt;
  if (request.seed && !seed) throw Error("--seed needs a whole number, not " + inQuotes(*request.seed));
  if (lacksDisplay()) {
    std::cerr << "xgegui: there is no display to open a window on; 'xge sim' plays a game without one\n";
    return 1;
  }

  int count = 1;
  const QApplication application(count, words);
  MainWindow window(options, seed);
  window.show();
  QTimer::singleShot(0, &window, [&] { request.game ? window.open(*request.game) : window.askForGame(); });
  return QApplication::exec();
}

}  // namespace
}  // namespace xge::gui

int main(int count, char** words) try {
  xge::noteProgramName(count > 0 ? words[0] : "");
  xge::gui::Request request;
  CLI::App syntax("Plays, inspects and edits an XGE game.", "xgegui");
  syntax.add_option("GAME,-g,--game", request.game,
                    "A game file, or the name of a shipped game (default: ask)");
  syntax.add_option("-w,--window", request.window, "The window library: qt, or one that xge has");
  syntax.add_option("-x,--xml", request.parser, "The XML library");
  syntax.add_option("--seed", request.seed, "The random seed (default: a fresh one)");
  syntax.set_version_flag("--version", "xgegui " XGE_VERSION);
  try {
    syntax.parse(count, words);
  } catch (const CLI::Success& answer) {
    return syntax.exit(answer);
  }
  return xge::gui::run(request, words);
} catch (const std::exception& error) {
  std::cerr << "xgegui: " << xge::printable(error.what()) << '\n';
  return xge::gui::wrongUsage;
}
