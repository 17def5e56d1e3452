#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/ticks.hpp"
#include "platform/input_queue.hpp"
#include "studio/overlay.hpp"
#include "studio/session.hpp"
#include "xge/audio.hpp"
#include "xge/painter.hpp"
#include "xge/real_time.hpp"

namespace xge {

/// Runs a session in real time, for a front end that has an event loop of its own and calls `tick` from it.
class Studio {
public:
  enum class Mode : std::uint8_t { paused, playing, replaying };

  /// What the user should be told.
  struct News {
    std::optional<Pauses::Cause> pause;  ///< Why play stopped by itself.
    std::vector<Diagnostic> faults;
    /// Presses in the window that are not the game's, such as "shift+f5".
    std::vector<std::string> shortcuts;
    bool windowClosed = false;
    bool picked = false;  ///< A click has changed the selection.
  };

  /// It starts paused, with no window and no sound.
  Studio(Session session, Clock& clock);

  Session& session() { return session_; }
  const Session& session() const { return session_; }

  /// Goes on to another game, paused, in the same window and with the same sound device.
  void replaceSession(Session session);

  using Opener = std::function<std::unique_ptr<Window>(const WindowSettings&)>;
  /// Closes the window first, since some libraries have room for just one. If `open` throws, there is none.
  void replaceWindow(const Opener& open);
  /// Whether any state of the game answers to it.
  bool binds(Control control) const;
  bool hasWindow() const { return window_ != nullptr; }
  /// The device is opened when there is first a sound to play. One that cannot be is a fault in the news.
  void useAudio(const AudioBackend& backend);

  Mode mode() const { return mode_; }
  /// To play is to take the player's keys in place of what came next; to replay is to watch what did.
  void setMode(Mode mode);
  /// Pauses, and plays one frame: the history's next, or else one with the keys that are held.
  void step();
  void seek(std::uint64_t frame);
  /// A share of the game's own speed, above 0.
  void setSpeed(double speed);
  /// Throws `Error` as `Session::restart` does.
  void restart(std::uint64_t seed);

  void setOverlays(Overlays overlays);
  void setLogging(bool isOn);
  /// As an index for `World::object`. It keeps to the object's name through edits.
  std::optional<std::size_t> selection() const;
  void select(std::optional<std::size_t> object);

  /// Takes the window's events, plays what is due, draws, and does some slow work. It takes about a hundredth
  /// of a second at most, or one frame if that is longer. Gives how soon it should be called again.
  Clock::Time tick();
  News takeNews() { return std::exchange(news_, {}); }

private:
  const Game& game() const { return session_.now().version->game(); }
  void take(const WindowEvent& event);
  void noteShortcut(const WindowEvent& event);
  bool clickSelects() const;
  void pick();
  void restartTicks();
  void followVersion();
  void playFrame(bool isLive);
  void playSounds();
  void draw();

  Session session_;
  Clock& clock_;
  std::unique_ptr<Window> window_;
  AudioBackend audio_;
  Speaker speaker_;
  std::weak_ptr<const Version> followed_, heard_;
  InputQueue inputs_;
  Ticks ticks_{0, {}};
  Painter painter_;
  Overlay overlay_;
  Overlays overlays_;
  std::string selected_;
  GamePixel pointer_;
  bool isShiftDown_ = false, isControlDown_ = false;
  News news_;
  Mode mode_ = Mode::paused;
  double speed_ = 1;
  std::uint64_t drawnRevision_ = 0;
  std::optional<std::uint64_t> revisionOfKeys_;  ///< At which the world was last in line with the player's.
  bool needsDrawing_ = true;
  bool isLogging_ = false;
};

}  // namespace xge
