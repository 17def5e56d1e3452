#include <optional>
#include <sstream>
#include <utility>

#include "platform/sfml/versions.hpp"
#include "platform/window/gl.hpp"
#include "platform/x11/connection.hpp"

namespace xge::sfml {
namespace {

sf::Vector2u toSfml(Size size) {
  return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}
Size fromSfml(sf::Vector2u size) { return {static_cast<int>(size.x), static_cast<int>(size.y)}; }
sf::String fromUtf8(const std::string& text) { return sf::String::fromUtf8(text.begin(), text.end()); }

/// Keeps what SFML would print, as the reason for a failure.
class Messages {
public:
  Messages() : earlier_(sf::err().rdbuf(&text_)) {}
  Messages(const Messages&) = delete;
  Messages& operator=(const Messages&) = delete;
  ~Messages() { sf::err().rdbuf(earlier_); }

  void clear() { text_.str(""); }
  void require(bool made, const std::string& what) const {
    if (!made) {
      throw std::runtime_error("SFML could not make " + what + ": " +
                               text_.str().substr(0, text_.view().find('\n')));
    }
  }

private:
  std::stringbuf text_;
  std::streambuf* earlier_;
};

struct SfmlTexture final : Texture {
  void update(const ScreenArea& area, const Color* pixels) override {
    sfml::update(texture, reinterpret_cast<const std::uint8_t*>(pixels), toSfml({area.width, area.height}),
                 toSfml({area.x, area.y}));
  }

  sf::Texture texture;
};

class SfmlWindow final : public NativeWindow {
public:
  explicit SfmlWindow(const std::string& title) : title_(fromUtf8(title)) {}

  void poll(Listener& listener) override {
    // Keys that were held in the window that has gone will never be seen to come up.
    if (std::exchange(wasReplaced_, false)) listener.note(WindowEvent::Kind::focusLost);
    // SFML does not always report the focus that a window starts with.
    if (std::exchange(isNew_, false) && window_.hasFocus()) listener.note(WindowEvent::Kind::focusGained);
    sfml::poll(window_, listener);
    messages_.clear();
  }

  Size pixelSize() override { return size(); }
  Size size() override { return fromSfml(window_.getSize()); }
  Size screenSize() override { return fromSfml(sizeOf(sf::VideoMode::getDesktopMode())); }

  void showWindowed(Size size) override {
    const Size screen = screenSize();
    replaceWindow([&] { create(window_, toSfml(size), title_, sf::Style::Default); });
    window_.setPosition({(screen.width - size.width) / 2, (screen.height - size.height) / 2});
  }

  void showFullscreen() override {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (desktop.isValid()) return replaceWindow([&] { createFullscreen(window_, desktop, title_); });
    // SFML would take the first mode of a list that may be empty.
    replaceWindow([&] { create(window_, sizeOf(desktop), title_, sf::Style::None); });
    window_.setPosition({0, 0});
  }

  void resize(Size size) override { window_.setSize(toSfml(size)); }
  void setTitle(const std::string& title) override { window_.setTitle(title_ = fromUtf8(title)); }
  void setWaitsForScreen(bool waits) override { window_.setVerticalSyncEnabled(waits_ = waits); }

  int largestTexture() override { return static_cast<int>(sf::Texture::getMaximumSize()); }

  std::string rasteriser() override {
    const sf::Context context;
    return glRasteriser();
  }

  void showPixels(const Picture& pixels, const Framing& placement) override {
    messages_.require(window_.setActive(), "its window current");
    if (!pixels_) pixels_.emplace(sf::Context::getFunction);
    pixels_->fill(pixels);
    pixels_->copyToWindow(placement);
    window_.display();
  }

  std::unique_ptr<Texture> makeTexture(Size size) override {
    auto made = std::make_unique<SfmlTexture>();
    messages_.require(sfml::resize(made->texture, toSfml(size)), "a texture");
    return made;
  }

  void beginCanvas(Size size) override {
    if (canvas_ && canvas_->getSize() == toSfml(size)) return;
    messages_.require(sfml::resize(canvas_.emplace(), toSfml(size)), "a texture to draw on");
  }

  void drawQuads(const Texture* texture, std::span<const Vertex> corners) override {
    const sf::Texture* const source = texture ? &static_cast<const SfmlTexture*>(texture)->texture : nullptr;
    const sf::Vector2f size(source ? source->getSize() : sf::Vector2u());
    const std::size_t count = corners.size() / 4 * 6;
    for (std::size_t at = 0; at < count; ++at) {
      const auto& [x, y, color, u, v] = corners[triangleCorners[at]];
      sf::Vertex& vertex = triangles_[at];
      vertex.position = {x, y};
      // SFML 2 would call into its library to construct a colour.
      vertex.color = std::bit_cast<sf::Color>(color);
      vertex.texCoords = {u * size.x, v * size.y};
    }
    canvas_.value().draw(triangles_.data(), count, sf::PrimitiveType::Triangles, source);
  }

  void showCanvas(const Framing& placement) override {
    sf::RenderTexture& canvas = canvas_.value();
    canvas.display();
    canvas.setSmooth(placement.isSmooth);
    sf::RectangleShape shown(sf::Vector2f(toSfml({placement.area.width, placement.area.height})));
    shown.setPosition(sf::Vector2f(sf::Vector2i(placement.area.x, placement.area.y)));
    shown.setTexture(&canvas.getTexture());
    window_.setView(sf::View(sf::FloatRect({}, sf::Vector2f(toSfml(placement.room)))));
    window_.clear();
    window_.draw(shown, sf::BlendNone);
    window_.display();
  }

private:
  /// SFML goes to and from full screen only with a new window.
  void replaceWindow(const auto& make) {
    wasReplaced_ = window_.isOpen();
    isNew_ = true;
    pixels_.reset();
    canvas_.reset();
    make();
    messages_.require(window_.isOpen() && window_.setActive(), "a window");
    window_.setKeyRepeatEnabled(false);
    window_.setVerticalSyncEnabled(waits_);
  }

  Messages messages_;
  sf::RenderWindow window_;
  std::optional<GlCanvas> pixels_;
  std::optional<sf::RenderTexture> canvas_;
  std::vector<sf::Vertex> triangles_ = std::vector<sf::Vertex>(triangleCorners.size());
  sf::String title_;
  bool waits_ = false;
  bool isNew_ = false;
  bool wasReplaced_ = false;
};

}  // namespace

XGE_MODULE_ENTRY NativeWindow* xgeMakeWindow(const std::string& title, Size /*size*/) {
#ifdef XGE_HAS_X11
  // Without these SFML ends the program.
  const x11::Connection display;
  if (!display.isOpen()) throw std::runtime_error(noDisplay);
  if (!display.hasOpenGl()) {
    throw std::runtime_error("SFML could not make a window: the display has no OpenGL");
  }
#endif
  return new SfmlWindow(title);
}

}  // namespace xge::sfml
