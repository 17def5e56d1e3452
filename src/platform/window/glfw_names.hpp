#pragma once

#include <array>
#include <map>
#include <string>

namespace xge {

/// Our names for GLFW's mouse buttons, by their numbers. raylib has the same numbers for these and for keys.
constexpr std::array<const char*, 3> glfwButtonNames{"mouse.left", "mouse.right", "mouse.middle"};

/// A key with a character has its code on a US keyboard. For a key that we lack, it is no name of ours.
inline std::string glfwKeyName(int key) {
  static const std::map<int, const char*> named{
      {' ', "space"},     {'`', "~"},      {256, "escape"},   {257, "enter"},    {258, "tab"},
      {259, "backspace"}, {260, "insert"}, {261, "delete"},   {262, "right"},    {263, "left"},
      {264, "down"},      {265, "up"},     {266, "pageup"},   {267, "pagedown"}, {268, "home"},
      {269, "end"},       {284, "pause"},  {331, "divide"},   {332, "multiply"}, {333, "subtract"},
      {334, "add"},       {335, "enter"},  {340, "lshift"},   {341, "lcontrol"}, {342, "lalt"},
      {343, "lsystem"},   {344, "rshift"}, {345, "rcontrol"}, {346, "ralt"},     {347, "rsystem"},
      {348, "menu"}};
  constexpr int f1 = 290;
  constexpr int numpad0 = 320;
  if (const auto found = named.find(key); found != named.end()) return found->second;
  if (key >= numpad0) return "numpad" + std::to_string(key - numpad0);
  if (key >= f1) return "f" + std::to_string(key - f1 + 1);
  if (key >= '0' && key <= '9') return "num" + std::to_string(key - '0');
  return key > ' ' && key <= '~' ? std::string(1, static_cast<char>(key)) : "";
}

}  // namespace xge
