#include "platform/watch/follower.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/spelling.hpp"
#include "xge/save.hpp"

namespace xge {
namespace {

const WindowSettings waiting{.width = 800, .height = 450, .framerate = 60};

void fitWindow(Window& window, const Game& game, const LiveEditing& editing) {
  WindowSettings settings = game.window();
  settings.fullscreen |= editing.fullscreen;
  window.follow(settings);
}

std::optional<Edition> takeAndReport(const LiveEditing& editing, std::uint64_t seed) {
  std::optional<Edition> edition = editing.editions.take(seed);
  if (edition) editing.report(edition->diagnostics);
  return edition;
}

}  // namespace

WindowSettings waitingWindow(const std::filesystem::path& file) {
  WindowSettings settings = waiting;
  settings.title = printable(file.filename().string());
  return settings;
}

std::optional<Edition> waitUntilMended(const Edition& broken, std::uint64_t seed, Window& window,
                                       Clock& clock, const std::function<bool()>& goOn,
                                       const LiveEditing& editing) {
  const DrawList blank{.width = waiting.width, .height = waiting.height, .background = {0, 0, 0, 255}};
  ErrorPanel errors;
  errors.show(broken.diagnostics, waiting);
  for (bool needsDrawing = true; goOn(); clock.sleepFor(std::chrono::milliseconds(20))) {
    for (const WindowEvent& event : window.poll()) {
      if (event.kind == WindowEvent::Kind::closed) return std::nullopt;
      needsDrawing |= event.kind == WindowEvent::Kind::needsDrawing;
    }
    if (std::optional<Edition> edition = takeAndReport(editing, seed)) {
      if (edition->game) {
        fitWindow(window, *edition->game, editing);
        return edition;
      }
      errors.show(edition->diagnostics, waiting);
      needsDrawing = true;
    }
    if (std::exchange(needsDrawing, false)) window.draw(errors.over(blank));
  }
  return std::nullopt;
}

Follower::Follower(const LiveEditing& editing, Playthrough& playthrough, Window& window, Speaker& speaker,
                   SaveSlot* slot)
    : editing_(editing), playthrough_(playthrough), window_(window), speaker_(speaker), slot_(slot) {
  if (playthrough.isRecording() || playthrough.scriptIsPlaying()) {
    throw Error("a game cannot follow edits while a script is recorded or played");
  }
}

Follower::Outcome Follower::follow() {
  std::optional<Edition> edition = takeAndReport(editing_, playthrough_.world().seed());
  if (!edition) return Outcome::nothingNew;
  errors_.show(edition->diagnostics, playthrough_.game().window());
  if (!edition->game || !edition->start) return Outcome::broken;
  const bool restarts = playthrough_.world().halted();
  swapIn(std::move(*edition->game), std::move(*edition->start));
  return restarts ? Outcome::restarted : Outcome::carriedOver;
}

void Follower::swapIn(Game game, World start) {
  Playthrough next(std::move(game), {},
                   {.from = Restored{carryOver(playthrough_.world(), std::move(start))}});
  if (editing_.keeper != nullptr) editing_.keeper->follow(playthrough_.world(), next);
  playthrough_ = std::move(next);
  halt_ = {};
  if (slot_ != nullptr) slot_->follow(playthrough_.game());
  fitWindow(window_, playthrough_.game(), editing_);
  try {
    speaker_.follow(playthrough_.game().sounds());
  } catch (const Error& error) {
    editing_.report(
        {{.severity = Severity::warning, .message = fmt::format("playing without sound: {}", error.what())}});
  }
}

const DrawList& Follower::over(const DrawList& frame) {
  if (errors_.isShowing() || !playthrough_.world().halted()) return errors_.over(frame);
  if (!halt_.isShowing()) {
    const Diagnostic news{.message =
                              "the game has halted, and the terminal says why; an edit starts it again"};
    halt_.show({&news, 1}, playthrough_.game().window());
  }
  return halt_.over(frame);
}

}  // namespace xge
