#include "platform/sfml/keys.hpp"

#include <map>

namespace xge::sfml {
namespace {

std::map<Key, std::string> keyNames() {
  std::map<Key, std::string> names{{Key::Space, "space"},       {Key::Enter, "enter"},
                                   {Key::Escape, "escape"},     {Key::Backspace, "backspace"},
                                   {Key::Tab, "tab"},           {Key::Left, "left"},
                                   {Key::Right, "right"},       {Key::Up, "up"},
                                   {Key::Down, "down"},         {Key::Home, "home"},
                                   {Key::End, "end"},           {Key::PageUp, "pageup"},
                                   {Key::PageDown, "pagedown"}, {Key::Insert, "insert"},
                                   {Key::Delete, "delete"},     {Key::Pause, "pause"},
                                   {Key::Menu, "menu"},         {Key::LShift, "lshift"},
                                   {Key::RShift, "rshift"},     {Key::LControl, "lcontrol"},
                                   {Key::RControl, "rcontrol"}, {Key::LAlt, "lalt"},
                                   {Key::RAlt, "ralt"},         {Key::LSystem, "lsystem"},
                                   {Key::RSystem, "rsystem"},   {Key::LBracket, "["},
                                   {Key::RBracket, "]"},        {Key::Semicolon, ";"},
                                   {Key::Comma, ","},           {Key::Period, "."},
                                   {Key::Slash, "/"},           {Key::Backslash, "\\"},
                                   {Key::Equal, "="},           {Key::Hyphen, "-"},
                                   {Key::Num0, "num0"},         {Key::Numpad0, "numpad0"}};
#ifdef XGE_SFML_HAS_SCANCODES
  names.insert({{Key::Apostrophe, "'"},
                {Key::Grave, "~"},
                {Key::NumpadPlus, "add"},
                {Key::NumpadMinus, "subtract"},
                {Key::NumpadMultiply, "multiply"},
                {Key::NumpadDivide, "divide"},
                {Key::NumpadEnter, "enter"},
                {Key::Application, "menu"}});
#else
  names.insert({{Key::Quote, "'"},
                {Key::Tilde, "~"},
                {Key::Add, "add"},
                {Key::Subtract, "subtract"},
                {Key::Multiply, "multiply"},
                {Key::Divide, "divide"}});
#endif
  const auto after = [](Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); };
  for (int each = 0; each < 26; ++each) names[after(Key::A, each)] = static_cast<char>('a' + each);
  for (int each = 0; each < 15; ++each) names[after(Key::F1, each)] = "f" + std::to_string(each + 1);
  for (int each = 0; each < 9; ++each) {
    names[after(Key::Num1, each)] = "num" + std::to_string(each + 1);
    names[after(Key::Numpad1, each)] = "numpad" + std::to_string(each + 1);
  }
  return names;
}

}  // namespace

std::string nameOf(Key key) {
  static const std::map<Key, std::string> names = keyNames();
  const auto found = names.find(key);
  return found == names.end() ? "" : found->second;
}

std::string nameOf(sf::Mouse::Button button) {
  switch (button) {
    case sf::Mouse::Button::Left: return "mouse.left";
    case sf::Mouse::Button::Right: return "mouse.right";
    case sf::Mouse::Button::Middle: return "mouse.middle";
    default: return "";
  }
}

}  // namespace xge::sfml
