#include "stage.hpp"

#include <emscripten.h>

#include <algorithm>

#include "touch_buttons.hpp"

namespace xge::web {
namespace {

constexpr double screenFrame = 1000.0 / 60;

AudioDevice::Source soundSource;

std::unique_ptr<AudioDevice> openSound(AudioDevice::Source source) {
  soundSource = std::move(source);
  return std::make_unique<AudioDevice>();
}

}  // namespace

Stage::Stage(val show, double historySeconds)
    : show_(std::move(show)), limits_{.seconds = static_cast<std::uint64_t>(historySeconds)} {}

/// It goes by the screen's own beat, and between ticks it stands half way to the next. Frames that fell due
/// right on the beat would come now before it and now after, and the picture would stutter.
Clock::Time Stage::now() {
  const double time = beat_ + (tickStart_ ? emscripten_get_now() - *tickStart_ : screenFrame / 2);
  return std::chrono::duration_cast<Time>(std::chrono::duration<double, std::milli>(time));
}

bool Stage::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (...) {
    for (Diagnostic& problem : caughtProblems()) problems_.push_back(std::move(problem));
    if (studio_) studio_->setMode(Studio::Mode::paused);
    return false;
  }
}

bool Stage::open(const Project& project, double seed) {
  return attempt([&] {
    const Game& game = project.game().value();
    Session session(game, game.start(static_cast<std::uint64_t>(seed)), limits_);
    studio_ ? studio_->replaceSession(std::move(session)) : begin(std::move(session));
    studio_->tick();
  });
}

void Stage::begin(Session session) {
  studio_.emplace(std::move(session), static_cast<Clock&>(*this));
  studio_->useAudio({"page", openSound});
  studio_->replaceWindow([&](const WindowSettings&) {
    auto window = std::make_unique<PageWindow>(show_);
    window_ = window.get();
    return window;
  });
}

void Stage::edit(const Project& project) {
  if (!studio_) return;
  const Game& edited = project.game().value();
  attempt([&] {
    studio_->session().edit(edited, edited.start(world().seed()));
    studio_->tick();
  });
}

val Stage::tick(double time) {
  beat_ += std::min(time - std::exchange(lastTick_, time), 5 * screenFrame);
  tickStart_ = emscripten_get_now();
  if (studio_) attempt([&] { studio_->tick(); });
  tickStart_.reset();
  if (!studio_) return objectOf({{"problems", problemsOf(std::exchange(problems_, {}))}});
  for (Diagnostic& fault : studio_->takeNews().faults) problems_.push_back(std::move(fault));
  const Session& session = studio_->session();
  return objectOf({{"problems", problemsOf(std::exchange(problems_, {}))},
                   {"play", objectOf({{"isPlaying", studio_->mode() != Studio::Mode::paused},
                                      {"state", game().states()[world().state()].name},
                                      {"frame", static_cast<double>(session.goal())},
                                      {"first", static_cast<double>(session.history().first())},
                                      {"last", static_cast<double>(session.history().last())}})}});
}

void Stage::setPlaying(bool plays) {
  if (studio_) studio_->setMode(plays ? Studio::Mode::playing : Studio::Mode::paused);
}

void Stage::step() {
  if (studio_) attempt([&] { studio_->step(); });
}

void Stage::seek(double frame) {
  if (studio_) studio_->seek(static_cast<std::uint64_t>(std::max(frame, 0.0)));
}

void Stage::key(const std::string& name, bool isDown) {
  const std::optional<Control> control = findControl(name);
  if (!studio_ || !control) return;
  // The studio would take any other click for choosing an object.
  const bool isHeard = studio_->binds(*control) && studio_->mode() == Studio::Mode::playing;
  if (isHeard || !isDown || !isMouseButton(*control)) window_->key(*control, isDown);
}

bool Stage::uses(const std::string& key) const {
  if (!studio_) return false;
  return std::ranges::any_of(
      game().states()[world().state()].keys,
      [control = findControl(key)](const KeyInfo& each) { return each.control == control; });
}

void Stage::pointTo(double x, double y, int roomWidth, int roomHeight) {
  if (studio_) window_->pointTo(x, y, roomWidth, roomHeight);
}

void Stage::setPad(std::size_t number, const val& buttons, const val& axes) {
  using emscripten::vecFromJSArray;
  if (studio_) window_->setPad(number, vecFromJSArray<double>(buttons), vecFromJSArray<double>(axes));
}

void Stage::letGo() {
  if (studio_) window_->letGo();
}

val Stage::touchButtons() const {
  if (!studio_) return val::array();
  return arrayOf(touchButtonsFor(game(), game().states()[world().state()]), [](const TouchButton& button) {
    return objectOf({{"key", std::string(nameOf(button.key))},
                     {"direction", std::string(button.direction)},
                     {"label", button.label}});
  });
}

val Stage::kept() const {
  if (!studio_) return val::array();
  return arrayOf(world().kept(), [](const Variable& each) {
    return objectOf({{"name", each.name}, {"value", each.value}});
  });
}

void Stage::set(const std::string& name, double value) {
  if (studio_) attempt([&] { studio_->session().set(name, value); });
}

val Stage::mix(std::size_t count) {
  if (!soundSource) return val::null();
  samples_.resize(count);
  soundSource(samples_);
  return val(emscripten::typed_memory_view(2 * count, reinterpret_cast<const float*>(samples_.data())));
}

}  // namespace xge::web
