#include "keyboard.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QKeySequence>
#include <array>
#include <map>
#include <string>

namespace xge::gui {
namespace {

/// By the PC's scan codes, which Linux keeps for these keys.
// clang-format off
constexpr auto byPlace = std::to_array<std::string_view>({
    "", "", "num1", "num2", "num3", "num4", "num5", "num6", "num7", "num8", "num9", "num0", "-", "=", "",
    "tab", "q", "w", "e", "r", "t", "y", "u", "i", "o", "p", "[", "]", "",
    "lcontrol", "a", "s", "d", "f", "g", "h", "j", "k", "l", ";", "'", "~",
    "lshift", "\\", "z", "x", "c", "v", "b", "n", "m", ",", ".", "/", "rshift", "multiply", "lalt",
    "", "", "", "", "", "", "", "", "", "", "", "", "", "",
    "numpad7", "numpad8", "numpad9", "subtract", "numpad4", "numpad5", "numpad6", "add",
    "numpad1", "numpad2", "numpad3", "numpad0"});
// clang-format on

std::string_view nameByPlace(quint32 scanCode) {
  static const std::map<quint32, std::string_view> onLinux{{97, "rcontrol"}, {100, "ralt"}, {126, "rsystem"},
                                                           {183, "f13"},     {184, "f14"},  {185, "f15"}};
  static const std::map<quint32, std::string_view> onWindows{
      {0x1D, "rcontrol"}, {0x38, "ralt"}, {0x5C, "rsystem"}};
  const QString platform = QGuiApplication::platformName();
  const bool isLinux = platform == "xcb" || platform.startsWith("wayland");
  if (!isLinux && platform != "windows") return {};
  // X11 adds 8, and Windows marks the extended keys in the high byte.
  const quint32 code = isLinux ? scanCode - 8 : scanCode;
  if (code < byPlace.size()) return byPlace[code];
  const auto& others = isLinux ? onLinux : onWindows;
  const auto found = others.find(isLinux ? code : code & 0xFFU);
  return found == others.end() ? std::string_view() : found->second;
}

std::string nameByLabel(const QKeyEvent& event) {
  static const std::map<int, std::string> namedOtherwise{
      {Qt::Key_Return, "enter"},  {Qt::Key_Escape, "escape"},     {Qt::Key_Backtab, "tab"},
      {Qt::Key_PageUp, "pageup"}, {Qt::Key_PageDown, "pagedown"}, {Qt::Key_Insert, "insert"},
      {Qt::Key_Delete, "delete"}, {Qt::Key_Shift, "lshift"},      {Qt::Key_Control, "lcontrol"},
      {Qt::Key_Alt, "lalt"},      {Qt::Key_Meta, "lsystem"},      {Qt::Key_Super_L, "lsystem"},
      {Qt::Key_QuoteLeft, "~"}};
  static const std::map<int, std::string> onKeypad{{Qt::Key_Plus, "add"},
                                                   {Qt::Key_Minus, "subtract"},
                                                   {Qt::Key_Asterisk, "multiply"},
                                                   {Qt::Key_Slash, "divide"}};
  const int key = event.key();
  const bool isOnKeypad = event.modifiers().testFlag(Qt::KeypadModifier);
  if (key >= Qt::Key_0 && key <= Qt::Key_9) {
    return (isOnKeypad ? "numpad" : "num") + std::to_string(key - Qt::Key_0);
  }
  if (isOnKeypad && onKeypad.contains(key)) return onKeypad.at(key);
  if (namedOtherwise.contains(key)) return namedOtherwise.at(key);
  return QKeySequence(key).toString(QKeySequence::PortableText).toStdString();
}

}  // namespace

std::optional<Control> controlOf(const QKeyEvent& event) {
  const std::string_view placed = nameByPlace(event.nativeScanCode());
  return findControl(placed.empty() ? nameByLabel(event) : std::string(placed));
}

}  // namespace xge::gui
