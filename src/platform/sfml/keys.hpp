#pragma once

#include <SFML/Window.hpp>
#include <string>

namespace xge::sfml {

// SFML 2.5 tells only what is printed on a key. Later versions tell its place.
#if SFML_VERSION_MAJOR == 2 && SFML_VERSION_MINOR < 6
using Key = sf::Keyboard::Key;
inline Key keyOf(const sf::Event::KeyEvent& event) { return event.code; }
#else
#define XGE_SFML_HAS_SCANCODES
using Key = sf::Keyboard::Scancode;
Key keyOf(const auto& event) { return event.scancode; }
#endif

/// Empty if we have no such key.
std::string nameOf(Key key);
std::string nameOf(sf::Mouse::Button button);

}  // namespace xge::sfml
