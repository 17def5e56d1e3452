#include "studio/exports.hpp"

#include <algorithm>

namespace xge {
namespace {

double shareOf(std::uint64_t done, std::uint64_t all) {
  return all == 0 ? 1 : static_cast<double>(done) / static_cast<double>(all);
}

/// Frame 0 has not been played, so it counts only if it is all there is.
std::uint64_t firstOfLast(std::uint64_t frames, const Session& session) {
  const std::uint64_t now = session.now().frame();
  return std::min(std::max(now - std::min(frames, now) + 1, session.history().first()), now);
}

const WindowSettings& windowOf(const Moment& moment) { return moment.version->game().window(); }

}  // namespace

ScriptExport::ScriptExport(const Session& session)
    : session_(session),
      playthrough_(session.start().version->game(), {},
                   {.seed = session.start().world.seed(), .record = true}) {
  if (!session.history().hasAllInput()) {
    throw Error(
        "this run has too much input to be kept from its start, which a script needs; reset the game");
  }
  repeatEdits(session.history(), 0, playthrough_);
}

bool ScriptExport::work() {
  const std::uint64_t next = playthrough_.world().frame() + 1;
  if (next > session_.now().frame() || playthrough_.world().halted()) return false;
  playthrough_.step(session_.history().inputsOf(next));
  repeatEdits(session_.history(), next, playthrough_);
  return true;
}

double ScriptExport::progress() const {
  return shareOf(playthrough_.world().frame(), session_.now().frame());
}

bool ScriptExport::endsAlike() const { return playthrough_.world().hash() == session_.now().world.hash(); }

GifExport::GifExport(const Session& session, std::uint64_t frames, const std::filesystem::path& file)
    : session_(session),
      from_(firstOfLast(frames, session)),
      playhead_(session.history().stillFor(from_)),
      writer_(file, windowOf(session.now()).width, windowOf(session.now()).height,
              windowOf(session.now()).framesPerSecond()) {}

bool GifExport::work() {
  const WindowSettings& size = windowOf(session_.now());
  const WindowSettings& then = windowOf(playhead_.now());
  if (playhead_.frame() >= from_ && then.width == size.width && then.height == size.height) {
    writer_.add(painter_.draw(playhead_.now().world));
  }
  if (playhead_.frame() >= session_.now().frame() || playhead_.now().world.halted()) {
    writer_.finish();
    return false;
  }
  playhead_.follow(session_.history());
  return true;
}

double GifExport::progress() const {
  return shareOf(playhead_.frame() - std::min(from_, playhead_.frame()), session_.now().frame() - from_);
}

}  // namespace xge
