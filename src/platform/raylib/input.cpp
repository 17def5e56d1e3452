#include "platform/raylib/input.hpp"

#include <raylib.h>
#include <rlgl.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "platform/window/glfw_names.hpp"

namespace xge::raylib {

using Kind = WindowEvent::Kind;

Input::Input() {
  SetExitKey(KEY_NULL);
#ifdef XGE_HAS_X11
  // raylib may have been built for Wayland, where its handle is something else.
  const auto glxDisplay = reinterpret_cast<void* (*)()>(rlGetProcAddress("glXGetCurrentDisplay"));
  if (glxDisplay == nullptr || glxDisplay() == nullptr) return;
  if (x11_.emplace().isOpen()) {
    x11_->takeMouse(*static_cast<unsigned long*>(GetWindowHandle()));
  } else {
    x11_.reset();
  }
#endif
}

void Input::poll(Listener& listener) {
  PollInputEvents();
  const bool hadFocus = std::exchange(hasFocus_, IsWindowFocused());
  if (hasFocus_ && !hadFocus) listener.note(Kind::focusGained);
  if (IsWindowResized()) listener.note(Kind::needsDrawing);
  pollMouse(listener);
  // raylib keeps no order between characters and keys, and an Enter must come after what it sends.
  for (int code = GetCharPressed(); code != 0; code = GetCharPressed()) {
    listener.type(static_cast<char32_t>(code));
  }
  pollKeys(listener);
  if (hadFocus && !hasFocus_) listener.note(Kind::focusLost);
  if (WindowShouldClose()) listener.note(Kind::closed);
}

/// raylib queues presses, and a key that is no longer down has been released.
void Input::pollKeys(Listener& listener) {
  std::vector<int> pressed;
  for (int key = GetKeyPressed(); key != KEY_NULL; key = GetKeyPressed()) pressed.push_back(key);
  // The queue is short, so it may have left some out.
  for (int key = KEY_SPACE; key <= KEY_KB_MENU; ++key) {
    if (IsKeyPressed(key) && std::ranges::count(pressed, key) == 0) pressed.push_back(key);
  }
  const auto isAlt = [](int key) { return key == KEY_LEFT_ALT || key == KEY_RIGHT_ALT; };
  bool withAlt = std::ranges::any_of(keysDown_, isAlt);
  const auto release = [&](int key) {
    if (keysDown_.erase(key) > 0) listener.key(glfwKeyName(key), false, false);
  };
  for (const int key : std::set(keysDown_)) {
    if (IsKeyUp(key)) release(key);
  }
  for (const int key : pressed) {
    release(key);
    keysDown_.insert(key);
    listener.key(glfwKeyName(key), true, withAlt);
    withAlt |= isAlt(key);
    if (IsKeyUp(key)) release(key);
  }
}

void Input::pollMouse(Listener& listener) {
#ifdef XGE_HAS_X11
  if (x11_) return x11_->pollMouse(listener);
#endif
  const auto point = [&] {
    listener.pointTo((GetMouseX() + 0.5) * GetRenderWidth() / GetScreenWidth(),
                     (GetMouseY() + 0.5) * GetRenderHeight() / GetScreenHeight());
  };
  if (const Vector2 moved = GetMouseDelta(); moved.x != 0 || moved.y != 0) point();
  for (int button = 0; button < std::ssize(glfwButtonNames); ++button) {
    if (!IsMouseButtonPressed(button) && !IsMouseButtonReleased(button)) continue;
    point();
    listener.key(glfwButtonNames[button], IsMouseButtonDown(button), false);
  }
}

}  // namespace xge::raylib
