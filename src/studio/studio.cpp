#include "studio/studio.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "play/keys_down.hpp"
#include "studio/fields.hpp"
#include "studio/picking.hpp"

namespace xge {
namespace {

using namespace std::chrono_literals;
using Time = Clock::Time;
using Kind = WindowEvent::Kind;

constexpr Time longestWork = 8ms;
/// A window has to be polled even while nothing happens.
constexpr Time longestWait = 20ms;

const Control leftButton = findControl("mouse.left").value();

WindowSettings windowed(const Game& game) {
  WindowSettings settings = game.window();
  settings.fullscreen = false;
  return settings;
}

}  // namespace

Studio::Studio(Session session, Clock& clock)
    : session_(std::move(session)), clock_(clock), inputs_(session_.now().world.usesPointer()) {}

void Studio::replaceSession(Session session) {
  setMode(Mode::paused);
  session_ = std::move(session);
  session_.setTracing(isLogging_ || overlays_.touches);
  revisionOfKeys_.reset();
  select(std::nullopt);
}

void Studio::replaceWindow(const Opener& open) {
  window_.reset();
  // The releases would go to a window that is gone.
  take({Kind::focusLost});
  if (open) window_ = open(windowed(game()));
  needsDrawing_ = true;
  restartTicks();
}

void Studio::useAudio(const AudioBackend& backend) {
  audio_ = backend;
  speaker_ = {};
  speaker_ = Speaker({}, audio_);
  heard_.reset();
}

void Studio::setMode(Mode mode) {
  if (std::exchange(mode_, mode) == mode) return;
  restartTicks();
  if (mode == Mode::paused) speaker_.play({}, std::nullopt);
}

void Studio::step() {
  setMode(Mode::paused);
  if (session_.isSeeking()) return session_.seek(session_.goal() + 1);
  playFrame(session_.now().frame() == session_.history().last());
}

void Studio::seek(std::uint64_t frame) {
  setMode(Mode::paused);
  session_.seek(frame);
}

void Studio::setSpeed(double speed) {
  speed_ = speed;
  restartTicks();
}

void Studio::restart(std::uint64_t seed) {
  session_.restart(seed);
  if (mode_ == Mode::replaying) setMode(Mode::paused);
}

void Studio::restartTicks() {
  ticks_ =
      Ticks(game().window().framesPerSecond(), clock_.now(), std::chrono::duration_cast<Time>(1s / speed_));
}

void Studio::setOverlays(Overlays overlays) {
  overlays_ = overlays;
  needsDrawing_ = true;
  setLogging(isLogging_);
}

void Studio::setLogging(bool isOn) {
  isLogging_ = isOn;
  session_.setTracing(isLogging_ || overlays_.touches);
}

std::optional<std::size_t> Studio::selection() const {
  return selected_.empty() ? std::nullopt : objectNamed(session_.now(), selected_);
}

void Studio::select(std::optional<std::size_t> object) {
  selected_ = object ? objectField(session_.now(), *object).name : "";
  needsDrawing_ = true;
}

bool Studio::clickSelects() const {
  const Model& model = session_.now().version->model();
  return mode_ != Mode::playing || (!model.usesPointer && !binds(leftButton));
}

/// Another click in the same place takes the next object behind.
void Studio::pick() {
  const double slack = std::max(3, game().window().width / 200);
  const std::vector<std::size_t> objects = objectsAt(session_.now().world, pointer_, slack);
  auto next = std::find(objects.begin(), objects.end(), selection());
  if (next == objects.end() || ++next == objects.end()) next = objects.begin();
  select(objects.empty() ? std::nullopt : std::optional(*next));
  news_.picked = true;
}

bool Studio::binds(Control control) const {
  return session_.now().version->model().keyOf[static_cast<std::size_t>(control)] != noKey;
}

void Studio::noteShortcut(const WindowEvent& event) {
  if (event.kind == Kind::focusLost) isShiftDown_ = isControlDown_ = false;
  if (event.kind != Kind::keyDown && event.kind != Kind::keyUp) return;
  std::string_view name = nameOf(event.control);
  if (name.ends_with("shift") || name.ends_with("control")) {
    (name.ends_with("shift") ? isShiftDown_ : isControlDown_) = event.kind == Kind::keyDown;
  } else if (event.kind == Kind::keyDown && (isControlDown_ || !binds(event.control))) {
    if (name.size() == std::size("num") && name.starts_with("num")) name.remove_prefix(3);
    news_.shortcuts.push_back(
        fmt::format("{}{}{}", isControlDown_ ? "ctrl+" : "", isShiftDown_ ? "shift+" : "", name));
  }
}

void Studio::take(const WindowEvent& event) {
  noteShortcut(event);
  needsDrawing_ |= event.kind == Kind::needsDrawing;
  if (event.kind == Kind::pointerMoved) pointer_ = event.place;
  if (event.kind == Kind::keyDown && event.control == leftButton && clickSelects()) return pick();
  inputs_.take(event);
  // Keys that come and go in a pause are not saved up for later.
  if (mode_ != Mode::playing) revisionOfKeys_.reset();
  if (!revisionOfKeys_) inputs_.catchUp({});
}

void Studio::followVersion() {
  if (followed_.lock() == session_.now().version) return;
  followed_ = session_.now().version;
  inputs_.follow(session_.now().world.usesPointer());
  if (window_) window_->follow(windowed(game()));
  restartTicks();
}

void Studio::playFrame(bool isLive) {
  if (isLive && revisionOfKeys_ != session_.revision()) inputs_.catchUp(keysDownIn(session_.now().world));
  std::optional<Pauses::Cause> pause = isLive ? session_.play(inputs_.nextFrame()) : session_.replay();
  if (isLive) revisionOfKeys_ = session_.revision();
  if (mode_ != Mode::paused) playSounds();
  const bool isAtEnd = !isLive && session_.now().frame() == session_.history().last();
  if (pause || isAtEnd || session_.now().world.halted()) setMode(Mode::paused);
  if (pause) news_.pause = std::move(pause);
}

void Studio::playSounds() {
  if (heard_.lock() != session_.now().version) {
    heard_ = session_.now().version;
    try {
      speaker_.follow(game().sounds());
    } catch (const Error& error) {
      news_.faults.push_back(
          {.severity = Severity::warning, .message = fmt::format("playing without sound: {}", error.what())});
    }
  }
  speaker_.play(session_.sounds(), game().states()[session_.now().world.state()].music);
}

void Studio::draw() {
  const std::uint64_t revision =
      session_.revision() + (overlays_.touches ? session_.journal().revision() : 0);
  needsDrawing_ |= std::exchange(drawnRevision_, revision) != revision;
  if (!window_ || !std::exchange(needsDrawing_, false)) return;
  const Moment& now = session_.now();
  window_->draw(overlay_.over(painter_.draw(now.world), now, session_.journal(), overlays_, selection()));
}

Time Studio::tick() {
  const Time deadline = clock_.now() + longestWork;
  for (const WindowEvent& event : window_ ? window_->poll() : std::vector<WindowEvent>()) {
    if (event.kind != Kind::closed) {
      take(event);
      continue;
    }
    setMode(Mode::paused);
    replaceWindow({});
    news_.windowClosed = true;
  }
  while (session_.isSeeking() && session_.work() && clock_.now() < deadline) restartTicks();
  followVersion();
  if (mode_ != Mode::paused && !session_.isSeeking()) {
    // A game that cannot keep up runs slowly, rather than shutting its user out.
    for (int due = ticks_.takeDue(clock_.now()); due > 0 && mode_ != Mode::paused; --due) {
      playFrame(mode_ == Mode::playing);
      if (clock_.now() >= deadline) break;
    }
    followVersion();
  }
  draw();
  const auto spare = [&] { return mode_ == Mode::paused ? longestWait : ticks_.next() - clock_.now(); };
  bool hasMore = session_.work();
  while (hasMore && clock_.now() < deadline && spare() > Time{0}) hasMore = session_.work();
  for (Diagnostic& fault : session_.takeFaults()) news_.faults.push_back(std::move(fault));
  const bool isStale = drawnRevision_ < session_.revision();
  return hasMore || isStale ? Time{0} : std::clamp(spare(), Time{0}, longestWait);
}

}  // namespace xge
