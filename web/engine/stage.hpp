#pragma once

#include "page_window.hpp"
#include "project.hpp"
#include "studio/studio.hpp"

namespace xge::web {

/// Plays one game after another on a canvas. The page calls `tick` on each of its animation frames. Until the
/// first `open`, everything else does nothing.
class Stage final : private Clock {
public:
  /// It can be wound back by so many seconds.
  Stage(val show, double historySeconds);

  /// Starts the project's game, or goes on in it after an edit. A failure is among the next tick's problems.
  bool open(const Project& project, double seed);
  void edit(const Project& project);

  /// `time` is in milliseconds. Gives how things stand.
  val tick(double time);
  void setPlaying(bool plays);
  void step();
  void seek(double frame);

  /// A name that is no key's is ignored.
  void key(const std::string& name, bool isDown);
  /// Whether the game's present state does.
  bool uses(const std::string& key) const;
  void pointTo(double x, double y, int roomWidth, int roomHeight);
  void setPad(std::size_t number, const val& buttons, const val& axes);
  void letGo();
  val touchButtons() const;

  val kept() const;
  void set(const std::string& name, double value);

  /// The next samples, left and right in turn; null until there has been a sound.
  val mix(std::size_t count);

private:
  Time now() override;
  void sleepFor(Time /*time*/) override {}
  void begin(Session session);
  bool attempt(const std::function<void()>& work);
  const Game& game() const { return studio_->session().now().version->game(); }
  const World& world() const { return studio_->session().now().world; }

  val show_;
  HistoryLimits limits_;
  std::optional<Studio> studio_;
  PageWindow* window_ = nullptr;
  std::vector<Diagnostic> problems_;
  std::vector<Sample> samples_;
  /// In milliseconds.
  double beat_ = 0, lastTick_ = 0;
  std::optional<double> tickStart_;
};

}  // namespace xge::web
