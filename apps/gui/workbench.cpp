#include "workbench.hpp"

#include <QScopeGuard>
#include <QWidget>
#include <algorithm>
#include <tuple>
#include <utility>

#include "editor/plain_text.hpp"
#include "qt_window.hpp"

namespace xge::gui {
namespace {

using Mode = Studio::Mode;

constexpr qint64 millisecondsBetweenChanges = 100;

QString sentence(std::string_view message) {
  QString text = fromUtf8(message);
  if (!text.isEmpty()) text[0] = text[0].toUpper();
  return text;
}

SourcePlace placeOf(const Diagnostic& fault) { return {fault.file, fault.line, fault.column}; }

}  // namespace

Workbench::Workbench(QWidget& stage, Options options) : stage_(stage), options_(std::move(options)) {
  timer_.setSingleShot(true);
  timer_.setTimerType(Qt::PreciseTimer);
  connect(&timer_, &QTimer::timeout, this, &Workbench::tick);
  sinceChanged_.start();
}

bool Workbench::act(const std::function<void(Studio&)>& action) {
  if (!studio_ || isStill_) return false;
  timer_.start(0);
  try {
    action(*studio_);
  } catch (const Error& error) {
    const Diagnostic first =
        error.diagnostics().empty() ? Diagnostic{.message = error.what()} : error.diagnostics().front();
    Q_EMIT noticed(sentence(first.message), Severity::error, placeOf(first));
    Q_EMIT changed();
    return false;
  }
  Q_EMIT changed();
  return true;
}

void Workbench::setMode(Mode mode) {
  if (studio_ && mode != Mode::paused && !studio_->hasWindow()) openWindow();
  act([&](Studio& studio) { studio.setMode(mode); });
}

void Workbench::select(std::optional<std::size_t> object) {
  if (act([&](Studio& studio) { studio.select(object); })) Q_EMIT selected();
}

void Workbench::showSource(std::uint32_t offset) {
  if (studio_) Q_EMIT sourceWanted(placeAt(session()->now().version->model(), offset));
}

void Workbench::focusGame() {
  auto* view = stage_.findChild<QWidget*>(gameViewName);
  if (view == nullptr) return;
  if (view->isWindow()) view->activateWindow();
  view->setFocus();
}

void Workbench::take(const Edition& edition) {
  if (!edition.game || !edition.start) return;
  if (isStill_) {
    waiting_ = edition;
  } else if (studio_) {
    act([&](Studio& studio) { studio.session().edit(*edition.game, *edition.start); });
    if (session()->goal() < session()->history().last()) {
      Q_EMIT stopped("From this frame on, the timeline now plays your keys in the edited game.",
                     Severity::warning, {});
    }
  } else {
    Studio& studio = studio_.emplace(Session(*edition.game, *edition.start), steadyClock());
    studio.setOverlays(overlays_);
    studio.setLogging(isLogging_);
    studio.setSpeed(speed_);
    openAudio();
    setMode(Mode::playing);
  }
}

void Workbench::closeGame() {
  timer_.stop();
  studio_.reset();
  halt_.reset();
  wasHalted_ = false;
  Q_EMIT changed();
}

void Workbench::whileStill(const std::function<void(const Session&)>& job) {
  const auto run = [&](Studio& studio) {
    studio.setMode(Mode::paused);
    studio.session().arrive();
    isStill_ = true;
    const auto goOn = qScopeGuard([this] {
      isStill_ = false;
      timer_.start(0);
    });
    Q_EMIT changed();
    job(studio.session());
  };
  act(run);
  if (const auto edition = std::exchange(waiting_, std::nullopt)) take(*edition);
}

void Workbench::setOptions(const Options& options) {
  const Options earlier = std::exchange(options_, options);
  Q_EMIT optionsChanged();
  if (!studio_) return;
  if (options.audio != earlier.audio) openAudio();
  if (options.window != earlier.window || options.hasTwoWindows() != earlier.hasTwoWindows()) openWindow();
}

void Workbench::openWindow() {
  const auto open = [this](const WindowSettings& settings) {
    if (const auto backend = findWindowBackend(options_.window)) return backend->open(settings);
    return openQtWindow(settings, stage_, options_.hasTwoWindows(),
                        [this](Control control) { return studio()->binds(control); });
  };
  if (act([&](Studio& studio) { studio.replaceWindow(open); }) || options_.window == Options::qtWindow) {
    return;
  }
  Options safe = options_;
  safe.window = Options::qtWindow;
  setOptions(safe);
}

void Workbench::openAudio() {
  const std::vector<AudioBackend> all = audioBackends();
  act([&](Studio& studio) { studio.useAudio(*std::ranges::find(all, options_.audio, &AudioBackend::name)); });
}

void Workbench::setOverlays(Overlays overlays) {
  overlays_ = overlays;
  act([&](Studio& studio) { studio.setOverlays(overlays); });
}

void Workbench::setLogging(bool isOn) {
  isLogging_ = isOn;
  act([&](Studio& studio) { studio.setLogging(isOn); });
}

void Workbench::setSpeed(double speed) {
  speed_ = speed;
  act([&](Studio& studio) { studio.setSpeed(speed); });
}

void Workbench::tick() {
  if (!studio_ || isStill_) return;
  const auto stamp = [&] {
    return std::tuple(session()->revision(), session()->journal().revision(), session()->plots().revision());
  };
  const auto before = stamp();
  const Mode mode = studio_->mode();
  const Clock::Time wait = studio_->tick();
  timer_.start(std::chrono::ceil<std::chrono::milliseconds>(wait));

  hasUntoldChange_ |= stamp() != before || studio_->mode() != mode;
  const bool hasSettled = studio_->mode() == Mode::paused && wait > Clock::Time{0};
  const bool hasArrived = std::get<0>(before) != session()->revision() && studio_->mode() == Mode::paused &&
                          !session()->isSeeking();
  if (hasUntoldChange_ &&
      (hasSettled || hasArrived || sinceChanged_.hasExpired(millisecondsBetweenChanges))) {
    hasUntoldChange_ = false;
    sinceChanged_.restart();
    Q_EMIT changed();
  }
  tellNews(studio_->takeNews());
}

void Workbench::tellNews(const Studio::News& news) {
  for (const Diagnostic& fault : news.faults) {
    if (fault.severity == Severity::error) {
      halt_ = fault;
    } else {
      Q_EMIT noticed(sentence(fault.message), fault.severity, placeOf(fault));
    }
  }
  const bool isHalted = session()->now().world.halted();
  if (isHalted && !wasHalted_ && halt_) {
    Q_EMIT stopped(sentence(halt_->message), Severity::error, placeOf(*halt_));
  }
  wasHalted_ = isHalted;
  if (news.pause) {
    Q_EMIT stopped(
        QString("Paused on frame %1: ").arg(session()->now().frame()) + fromUtf8(news.pause->reason),
        Severity::warning, news.pause->place);
  }
  if (news.windowClosed) {
    Q_EMIT stopped("The game's window was closed. Play opens it again.", Severity::warning, {});
  }
  for (const std::string& keys : news.shortcuts) {
    if (options_.window != Options::qtWindow) Q_EMIT shortcutPressed(fromUtf8(keys));
  }
  if (news.picked) Q_EMIT selected();
}

}  // namespace xge::gui
