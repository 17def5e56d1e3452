#include "saving.hpp"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileDialog>
#include <QInputDialog>
#include <QProgressDialog>

#include "common/game_files.hpp"
#include "editor/plain_text.hpp"
#include "studio/exports.hpp"

namespace xge::gui {
namespace {

namespace fs = std::filesystem;

/// It offers a name that is free, since `pong.play` is as a rule somebody's test already.
fs::path askWhere(QWidget* parent, const QString& kind, const std::string& suffix, const Session& session,
                  const fs::path& game) {
  fs::path offered;
  std::error_code ignored;
  for (int number = 1; offered.empty() || fs::exists(offered, ignored); ++number) {
    offered = fs::absolute(game).replace_extension("take" + std::to_string(number) + "." + suffix);
  }
  QFileDialog dialog(parent, "Save as " + kind, fromUtf8(offered.string()),
                     QString("%1 (*.%2)").arg(kind, suffix.c_str()));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(suffix.c_str());
  if (dialog.exec() != QDialog::Accepted) return {};
  fs::path file = dialog.selectedFiles().front().toStdString();
  requireWritable(file, filesOf(session.start().version->game(), game));
  return file;
}

/// False if it was cancelled.
bool runWithProgress(QWidget* parent, Export& job) {
  constexpr int steps = 1000;
  QProgressDialog dialog("Playing it again…", "Cancel", 0, steps + 1, parent);
  dialog.setWindowModality(Qt::ApplicationModal);
  dialog.setMinimumDuration(0);
  for (QDeadlineTimer turn(200); job.work();) {
    if (!turn.hasExpired()) continue;
    // From here on the dialog is up, so no event can reach the rest of the program.
    dialog.show();
    dialog.setValue(static_cast<int>(job.progress() * steps));
    QCoreApplication::processEvents();
    if (dialog.wasCanceled()) return false;
    turn.setRemainingTime(30);
  }
  return true;
}

}  // namespace

fs::path saveAsScript(QWidget* parent, const Session& session, const fs::path& game) {
  const auto agrees = [&](const char* question) {
    return ask(parent, question, QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) ==
           QMessageBox::Save;
  };
  if (session.now().world.halted() &&
      !agrees("The game has halted. Save a test that shows that, and so fails?")) {
    return {};
  }
  ScriptExport job(session);
  if (!runWithProgress(parent, job)) return {};
  const char* const question =
      "The game was edited during this run. Played from the start in the game as it is now, the same keys "
      "end somewhere else.\n\nSave a test that expects that ending?";
  if (!job.endsAlike() && !agrees(question)) return {};
  fs::path file = askWhere(parent, "Play script", "play", session, game);
  if (!file.empty()) saveScript(job.script(), file, game);
  return file;
}

fs::path saveAsGif(QWidget* parent, const Session& session, const fs::path& game) {
  const std::uint64_t rate = session.now().version->framesPerSecond();
  const std::uint64_t frames =
      session.now().frame() - std::min(session.history().first(), session.now().frame());
  const int most = static_cast<int>(frames / rate) + 1;
  bool isAccepted = false;
  const int seconds =
      QInputDialog::getInt(parent, "Save as GIF", "Seconds of play, up to this frame:", std::min(most, 10), 1,
                           most, 1, &isAccepted);
  fs::path file = isAccepted ? askWhere(parent, "GIF", "gif", session, game) : fs::path();
  if (file.empty()) return {};
  GifExport job(session, static_cast<std::uint64_t>(seconds) * rate, file);
  return runWithProgress(parent, job) ? file : fs::path();
}

fs::path saveAsScreenshot(QWidget* parent, const Session& session, const fs::path& game) {
  fs::path file = askWhere(parent, "Screenshot", "png", session, game);
  if (!file.empty()) saveScreenshot(session.now().world, file);
  return file;
}

}  // namespace xge::gui
