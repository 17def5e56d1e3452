#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <functional>
#include <optional>

#include "options.hpp"
#include "studio/studio.hpp"
#include "xge/watch.hpp"

class QWidget;

namespace xge::gui {

/// The running game, which every pane looks at and acts on. It drives a `Studio` from Qt's event loop.
class Workbench : public QObject {
  Q_OBJECT

public:
  /// `stage` has a layout, for the game when it has no window of its own.
  Workbench(QWidget& stage, Options options);

  /// Null until a game has loaded.
  const Studio* studio() const { return studio_ ? &*studio_ : nullptr; }
  const Session* session() const { return studio_ ? &studio_->session() : nullptr; }

  /// Acts on the game, if there is one, and shows the result. An `Error` becomes a notice, and gives false.
  bool act(const std::function<void(Studio&)>& action);
  /// As `Studio::setMode`, and it opens the game's window again if that was closed.
  void setMode(Studio::Mode mode);
  void select(std::optional<std::size_t> object);
  /// Of the game as it is now.
  void showSource(std::uint32_t offset);
  void focusGame();

  /// Starts to play the first good edition, and carries play over to each later one.
  void take(const Edition& edition);
  void closeGame();
  /// Nothing happens to the game while `job` runs, even if it runs an event loop.
  void whileStill(const std::function<void(const Session&)>& job);

  const Options& options() const { return options_; }
  void setOptions(const Options& options);
  // These hold for later games too.
  Overlays overlays() const { return overlays_; }
  void setOverlays(Overlays overlays);
  void setLogging(bool isOn);
  void setSpeed(double speed);

Q_SIGNALS:
  /// Anything may have. In play it comes ten times a second.
  void changed();
  void selected();
  void optionsChanged();
  /// `place` may have no file.
  void noticed(const QString& text, xge::Severity severity, const xge::SourcePlace& place);
  /// The same, for a notice that holds only until the game moves.
  void stopped(const QString& text, xge::Severity severity, const xge::SourcePlace& place);
  /// In the window of another library, where Qt sees no keys.
  void shortcutPressed(const QString& keys);
  void sourceWanted(const xge::SourcePlace& place);

private:
  void tick();
  void tellNews(const Studio::News& news);
  void openWindow();
  void openAudio();

  QWidget& stage_;
  Options options_;
  Overlays overlays_;
  bool isLogging_ = false;
  double speed_ = 1;
  std::optional<Studio> studio_;
  std::optional<Diagnostic> halt_;  ///< Which the engine tells only once, however often it is played again.
  bool wasHalted_ = false;
  bool isStill_ = false;
  std::optional<Edition> waiting_;
  QTimer timer_;
  QElapsedTimer sinceChanged_;
  bool hasUntoldChange_ = false;
};

}  // namespace xge::gui
