#pragma once

#include <SFML/Graphics.hpp>

#include "platform/sfml/keys.hpp"
#include "platform/window/native_window.hpp"

/// All that SFML 2 and SFML 3 spell differently.
namespace xge::sfml {

inline void tellButton(sf::Mouse::Button button, bool isDown, sf::Vector2i place, Listener& listener) {
  listener.pointTo(place.x + 0.5, place.y + 0.5);
  listener.key(nameOf(button), isDown, false);
}

#if SFML_VERSION_MAJOR >= 3

inline sf::Vector2u sizeOf(const sf::VideoMode& mode) { return mode.size; }
inline bool resize(auto& texture, sf::Vector2u size) { return texture.resize(size); }
inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u place) {
  texture.update(pixels, size, place);
}

inline void create(sf::Window& window, sf::Vector2u size, const sf::String& title, std::uint32_t style) {
  window.create(sf::VideoMode(size), title, style);
}
inline void createFullscreen(sf::Window& window, const sf::VideoMode& mode, const sf::String& title) {
  window.create(mode, title, sf::State::Fullscreen);
}

inline void poll(sf::Window& window, Listener& listener) {
  using Event = sf::Event;
  using enum WindowEvent::Kind;
  while (const std::optional event = window.pollEvent()) {
    if (event->is<Event::Closed>()) listener.note(closed);
    if (event->is<Event::Resized>()) listener.note(needsDrawing);
    if (event->is<Event::FocusGained>()) listener.note(focusGained);
    if (event->is<Event::FocusLost>()) listener.note(focusLost);
    if (const auto* key = event->getIf<Event::KeyPressed>()) {
      listener.key(nameOf(keyOf(*key)), true, key->alt);
    }
    if (const auto* key = event->getIf<Event::KeyReleased>()) {
      listener.key(nameOf(keyOf(*key)), false, key->alt);
    }
    if (const auto* text = event->getIf<Event::TextEntered>()) listener.type(text->unicode);
    if (const auto* mouse = event->getIf<Event::MouseMoved>()) {
      listener.pointTo(mouse->position.x + 0.5, mouse->position.y + 0.5);
    }
    if (const auto* mouse = event->getIf<Event::MouseButtonPressed>()) {
      tellButton(mouse->button, true, mouse->position, listener);
    }
    if (const auto* mouse = event->getIf<Event::MouseButtonReleased>()) {
      tellButton(mouse->button, false, mouse->position, listener);
    }
  }
}

#else

inline sf::Vector2u sizeOf(const sf::VideoMode& mode) { return {mode.width, mode.height}; }
inline bool resize(auto& texture, sf::Vector2u size) { return texture.create(size.x, size.y); }
inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u place) {
  texture.update(pixels, size.x, size.y, place.x, place.y);
}

inline void create(sf::Window& window, sf::Vector2u size, const sf::String& title, std::uint32_t style) {
  window.create(sf::VideoMode(size.x, size.y), title, style);
}
inline void createFullscreen(sf::Window& window, const sf::VideoMode& mode, const sf::String& title) {
  window.create(mode, title, sf::Style::Fullscreen);
}

inline void poll(sf::Window& window, Listener& listener) {
  using Event = sf::Event;
  using enum WindowEvent::Kind;
  for (Event event{}; window.pollEvent(event);) {
    switch (event.type) {
      case Event::Closed: listener.note(closed); break;
      case Event::Resized: listener.note(needsDrawing); break;
      case Event::GainedFocus: listener.note(focusGained); break;
      case Event::LostFocus: listener.note(focusLost); break;
      case Event::KeyPressed:
      case Event::KeyReleased:
        listener.key(nameOf(keyOf(event.key)), event.type == Event::KeyPressed, event.key.alt);
        break;
      case Event::TextEntered: listener.type(event.text.unicode); break;
      case Event::MouseMoved: listener.pointTo(event.mouseMove.x + 0.5, event.mouseMove.y + 0.5); break;
      case Event::MouseButtonPressed:
      case Event::MouseButtonReleased:
        tellButton(event.mouseButton.button, event.type == Event::MouseButtonPressed,
                   {event.mouseButton.x, event.mouseButton.y}, listener);
        break;
      default: break;
    }
  }
}

#endif

}  // namespace xge::sfml
