#include "qt_window.hpp"

#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QPointer>
#include <QScreen>
#include <QWidget>
#include <algorithm>
#include <map>
#include <utility>

#include "editor/plain_text.hpp"
#include "keyboard.hpp"
#include "picture/marker.hpp"
#include "picture/scaled_renderer.hpp"
#include "platform/letterbox.hpp"

namespace xge::gui {
namespace {

using Kind = WindowEvent::Kind;

/// It draws with `QPainter` alone. An OpenGL widget would turn the windows of other libraries black.
class GameView : public QWidget {
public:
  GameView(QWidget& owner, Qt::WindowFlags flags, std::function<bool(Control)> binds)
      : QWidget(&owner, flags), binds_(std::move(binds)) {
    setObjectName(gameViewName);
    setAccessibleName("The game");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 90);
  }

  std::vector<WindowEvent> takeEvents() { return std::exchange(events_, {}); }

  void present(const DrawList& frame) {
    gameSize_ = {frame.width, frame.height};
    const QSize pixels = QSize(area().width, area().height).expandedTo({1, 1}) * devicePixelRatioF();
    // Qt's scaling reads four pixels for each, so past a half it would lose small things.
    if (2 * frame.width < 5 * pixels.width()) {
      xge::render(frame, canvas_);
      image_ = QImage(&canvas_.pixels.front().r, frame.width, frame.height, QImage::Format_RGBX8888);
    } else {
      if (!shrinker_ || shrunkSize_ != pixels) {
        shrinker_.emplace(pixels.width(), pixels.height(), 3);
        shrunk_ = {};
        shrunkSize_ = pixels;
      }
      shrinker_->draw(marker_.mark(frame), shrunk_);
      image_ = QImage(shrunk_.bytes().data(), pixels.width(), pixels.height(), qsizetype{3} * pixels.width(),
                      QImage::Format_RGB888);
    }
    update();
  }

protected:
  bool event(QEvent* event) override {
    switch (event->type()) {
      case QEvent::ShortcutOverride: return claim(*static_cast<QKeyEvent*>(event));
      // Here, since Qt would take Tab for itself.
      case QEvent::KeyPress:
      case QEvent::KeyRelease: return takeKey(*static_cast<QKeyEvent*>(event)) || QWidget::event(event);
      case QEvent::MouseMove:
      case QEvent::MouseButtonPress:
      case QEvent::MouseButtonDblClick:
      case QEvent::MouseButtonRelease: takeMouse(*static_cast<QMouseEvent*>(event)); return true;
      case QEvent::FocusIn: events_.push_back({Kind::focusGained}); break;
      case QEvent::FocusOut: events_.push_back({Kind::focusLost}); break;
      case QEvent::Resize: events_.push_back({Kind::needsDrawing}); break;
      case QEvent::Close: events_.push_back({Kind::closed}); break;
      default: break;
    }
    return QWidget::event(event);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    const ScreenArea shown = area();
    const QRect box(shown.x, shown.y, shown.width, shown.height);
    for (const QRect& bar : QRegion(rect()) - (image_.isNull() ? QRect() : box)) {
      painter.fillRect(bar, isWindow() ? QColor(Qt::black) : palette().window().color().darker(125));
    }
    if (image_.isNull()) return;
    const QSize pixels = box.size() * devicePixelRatioF();
    // Whole multiples keep pixels sharp, and anything else would make them uneven.
    const bool isWhole = pixels.width() % image_.width() == 0 && pixels.height() % image_.height() == 0;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isWhole);
    painter.drawImage(box, image_);
    if (isWindow() || !hasFocus()) return;
    painter.setPen(palette().highlight().color());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
  }

private:
  ScreenArea area() const { return letterbox(gameSize_.width(), gameSize_.height(), width(), height()); }

  bool claim(QKeyEvent& key) const {
    const auto control = controlOf(key);
    const bool isBare =
        !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    key.setAccepted(control && binds_(*control) && (isBare || key.key() == Qt::Key_Alt));
    return true;
  }

  bool takeKey(const QKeyEvent& key) {
    const auto control = controlOf(key);
    if (!control || (nameOf(*control) == "tab" && !binds_(*control))) return false;
    if (key.isAutoRepeat()) return true;
    events_.push_back({key.type() == QEvent::KeyPress ? Kind::keyDown : Kind::keyUp, *control});
    return true;
  }

  void takeMouse(const QMouseEvent& mouse) {
    static const std::map<Qt::MouseButton, std::string_view> names{
        {Qt::LeftButton, "mouse.left"}, {Qt::RightButton, "mouse.right"}, {Qt::MiddleButton, "mouse.middle"}};
    const QPointF place = mouse.position() + QPointF(0.5, 0.5) / devicePixelRatioF();
    events_.push_back(
        {.kind = Kind::pointerMoved,
         .place = pixelAt(place.x(), place.y(), area(), gameSize_.width(), gameSize_.height())});
    if (!names.contains(mouse.button())) return;
    events_.push_back({mouse.type() == QEvent::MouseButtonRelease ? Kind::keyUp : Kind::keyDown,
                       findControl(names.at(mouse.button())).value()});
  }

  std::function<bool(Control)> binds_;
  std::vector<WindowEvent> events_;
  QSize gameSize_{1, 1};
  Picture canvas_;
  std::optional<ScaledRenderer> shrinker_;
  QSize shrunkSize_;
  Marker marker_;
  Canvas shrunk_;
  QImage image_;  ///< Over the pixels of one of those two.
};

class QtWindow : public Window {
public:
  QtWindow(const WindowSettings& settings, QWidget& owner, bool isApart, std::function<bool(Control)> binds)
      : view_(new GameView(owner, isApart ? Qt::Window : Qt::Widget, std::move(binds))) {
    if (!isApart) owner.layout()->addWidget(view_);
    QtWindow::follow(settings);
    view_->show();
  }
  QtWindow(const QtWindow&) = delete;
  QtWindow& operator=(const QtWindow&) = delete;
  ~QtWindow() override { delete view_; }

  std::vector<WindowEvent> poll() override { return view_->takeEvents(); }
  void draw(const DrawList& frame) override { view_->present(frame); }

  void follow(const WindowSettings& settings) override {
    if (!view_->isWindow()) return;
    view_->setWindowTitle(plainTitle(fromUtf8(settings.title)));
    const QSize wanted(settings.width, settings.height);
    if (std::exchange(wanted_, wanted) == wanted) return;
    const QSize room = view_->screen()->availableSize();
    const ScreenArea area = shrunkToFit(settings.width, settings.height, room.width(), room.height());
    view_->resize(area.width, area.height);
  }

private:
  QPointer<GameView> view_;  ///< Its owner may go first.
  QSize wanted_;
};

}  // namespace

std::unique_ptr<Window> openQtWindow(const WindowSettings& settings, QWidget& owner, bool isApart,
                                     std::function<bool(Control)> binds) {
  return withGamepads(std::make_unique<QtWindow>(settings, owner, isApart, std::move(binds)));
}

}  // namespace xge::gui
