#include "network/chat_line.hpp"

#include <utility>

#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "net/limits.hpp"
#include "play/bound_keys.hpp"

namespace xge::cli {

ChatLine::ChatLine(const Game& game) {
  // None of these types a character, which would begin the line.
  for (const std::string_view name : {"enter", "tab", "f2", "f3", "f4", "insert"}) {
    const Control key = findControl(name).value();
    if (isBoundIn(game, key)) continue;
    key_ = key;
    return;
  }
}

bool ChatLine::take(const WindowEvent& event) {
  using Kind = WindowEvent::Kind;
  if (event.kind == Kind::typed && isOpen_) {
    const std::string character = bytesOf(event.character);
    if (printable(character) == character && text_.size() + character.size() <= net::limits::chatBytes) {
      text_ += character;
    }
  }
  if (event.kind != Kind::keyDown || (!isOpen_ && event.control != key_)) return false;
  if (std::exchange(isOpen_, true)) press(event.control);
  return true;
}

void ChatLine::press(Control control) {
  const std::string_view name = nameOf(control);
  if (name == "backspace" && !text_.empty()) text_.resize(characterStart(text_, text_.size() - 1));
  if (name == "enter" && !trimmed(text_).empty()) lines_.emplace_back(trimmed(text_));
  if (name != "enter" && name != "escape") return;
  isOpen_ = false;
  text_.clear();
}

std::vector<std::string> ChatLine::takeLines() { return std::exchange(lines_, {}); }

}  // namespace xge::cli
