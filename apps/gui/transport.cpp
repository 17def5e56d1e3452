#include "transport.hpp"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>
#include <random>
#include <utility>

#include "editor/plain_text.hpp"
#include "icons.hpp"

namespace xge::gui {
namespace {

using Mode = Studio::Mode;

/// A click on the timeline goes straight there.
class JumpingStyle : public QProxyStyle {
public:
  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                : QProxyStyle::styleHint(hint, option, widget, data);
  }
};

QString timeText(const Session& session) {
  const std::uint64_t frame = session.goal();
  const std::uint64_t rate = session.now().version->framesPerSecond();
  const QString time = QString("%1:%2.%3   frame %4")
                           .arg(frame / rate / 60)
                           .arg(frame / rate % 60, 2, 10, QChar('0'))
                           .arg(frame % rate * 10 / rate)
                           .arg(frame);
  if (session.isSeeking()) return time + "   seeking…";
  if (session.now().world.halted()) return time + "   halted";
  return session.now().version == session.start().version ? time : time + "   before the last edit";
}

}  // namespace

Transport::Transport(Workbench& workbench)
    : workbench_(workbench), timeline_(new QSlider(Qt::Horizontal)), time_(plainLabel(this)) {
  makeCommands();
  timeline_->setObjectName("timeline");
  timeline_->setAccessibleName("Timeline");
  timeline_->setPageStep(60);
  auto* style = new JumpingStyle;
  style->setParent(timeline_);
  timeline_->setStyle(style);
  time_->setWordWrap(false);
  // Its text changes all the time, and must not move anything.
  time_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

  auto* row = new QHBoxLayout;
  row->setSpacing(1);
  for (QAction* command : {reset_, stepBack_, play_, step_, replay_}) {
    auto* button = new QToolButton;
    button->setDefaultAction(command);
    button->setAutoRaise(true);
    button->setAutoRepeat(command == step_ || command == stepBack_);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize({18, 18});
    row->addWidget(button);
  }
  row->addSpacing(8);
  row->addWidget(time_, 1);
  row->addWidget(makeSpeedChoice());
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 2, 4, 2);
  column->setSpacing(0);
  column->addWidget(timeline_);
  column->addLayout(row);

  connect(timeline_, &QSlider::sliderPressed, this, [this] { workbench_.setMode(Mode::paused); });
  connect(timeline_, &QSlider::valueChanged, this, [this](int value) {
    workbench_.act([&](Studio& studio) { studio.seek(firstFrame_ + static_cast<std::uint64_t>(value)); });
  });
  connect(&workbench, &Workbench::changed, this, &Transport::refresh);
  refresh();
}

QAction* Transport::addCommand(const char* name, const QString& text, const QString& shortcut,
                               const std::function<void()>& job) {
  auto* command = new QAction(text, this);
  command->setObjectName(name);
  command->setShortcut(QKeySequence(shortcut));
  // They work in the game's own window too.
  command->setShortcutContext(Qt::ApplicationShortcut);
  command->setToolTip(QString("%1 (%2)").arg(command->toolTip(), shortcut));
  connect(command, &QAction::triggered, this, job);
  commands_ += command;
  return command;
}

void Transport::makeCommands() {
  const auto acting = [this](void (*action)(Studio&)) { return [this, action] { workbench_.act(action); }; };
  play_ = addCommand("play", "&Play or Pause", "F5", [this] {
    const bool isPaused = workbench_.studio()->mode() == Mode::paused;
    workbench_.setMode(isPaused ? Mode::playing : Mode::paused);
    if (isPaused) workbench_.focusGame();
  });
  step_ = addCommand("step", "&Step", "F7", acting([](Studio& studio) { studio.step(); }));
  stepBack_ = addCommand("stepBack", "Step &Back", "F6", acting([](Studio& studio) {
                           studio.seek(std::max<std::uint64_t>(studio.session().goal(), 1) - 1);
                         }));
  replay_ = addCommand("replay", "Rep&lay What Came Next", "Shift+F5",
                       [this] { workbench_.setMode(Mode::replaying); });
  reset_ = addCommand("reset", "&Reset", "Ctrl+R",
                      acting([](Studio& studio) { studio.restart(studio.session().start().world.seed()); }));
  addCommand("newSeed", "Reset with a &New Seed", "Ctrl+Shift+R",
             acting([](Studio& studio) { studio.restart(std::random_device()()); }));
  play_->setIcon(iconOf(Symbol::play));
  step_->setIcon(iconOf(Symbol::step));
  stepBack_->setIcon(iconOf(Symbol::stepBack));
  replay_->setIcon(iconOf(Symbol::replay));
  reset_->setIcon(iconOf(Symbol::reset));
}

QWidget* Transport::makeSpeedChoice() {
  auto* speeds = new QComboBox;
  speeds->setObjectName("speed");
  speeds->setAccessibleName("Speed");
  speeds->setToolTip("Speed");
  speeds->setFocusPolicy(Qt::TabFocus);
  for (const int slowness : {30, 10, 4, 2}) speeds->addItem(QString("1/%1").arg(slowness), 1.0 / slowness);
  for (const int haste : {1, 2, 4}) speeds->addItem(QString("%1×").arg(haste), static_cast<double>(haste));
  speeds->setCurrentIndex(speeds->findData(1.0));
  connect(speeds, &QComboBox::currentIndexChanged, this,
          [this, speeds] { workbench_.setSpeed(speeds->currentData().toDouble()); });
  const auto change = [speeds](int by) {
    return [speeds, by] {
      speeds->setCurrentIndex(std::clamp(speeds->currentIndex() + by, 0, speeds->count() - 1));
    };
  };
  addCommand("slower", "Slo&wer", "Ctrl+[", change(-1));
  addCommand("faster", "&Faster", "Ctrl+]", change(1));
  return speeds;
}

void Transport::refresh() {
  const Session* session = workbench_.session();
  timeline_->setEnabled(session != nullptr);
  time_->setText(session == nullptr ? "" : timeText(*session));
  const auto isOfUse = [&](const QAction* command) {
    const bool isAtEnd = session->goal() == session->history().last();
    if (command == stepBack_) return session->goal() > session->history().first();
    if (command == replay_) return !isAtEnd;
    return (command != play_ && command != step_) || !isAtEnd || !session->now().world.halted();
  };
  for (QAction* command : commands_) command->setEnabled(session != nullptr && isOfUse(command));
  if (session == nullptr) return;

  const bool isRunning = workbench_.studio()->mode() != Mode::paused;
  if (std::exchange(showsPause_, isRunning) != isRunning) {
    play_->setIcon(iconOf(isRunning ? Symbol::pause : Symbol::play));
  }
  const QSignalBlocker quiet(timeline_);
  firstFrame_ = std::min(session->history().first(), session->goal());
  timeline_->setRange(0, static_cast<int>(session->history().last() - firstFrame_));
  if (!timeline_->isSliderDown()) timeline_->setValue(static_cast<int>(session->goal() - firstFrame_));
}

}  // namespace xge::gui
