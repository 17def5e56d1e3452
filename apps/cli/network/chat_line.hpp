#pragma once

#include <optional>
#include <string>

#include "xge/window.hpp"

namespace xge::cli {

/// The line that a player types. A key that the game does not use opens it, Enter sends it and Escape drops
/// it.
class ChatLine {
public:
  explicit ChatLine(const Game& game);

  /// Nothing if the game uses every key that would do.
  std::optional<Control> key() const { return key_; }
  bool isOpen() const { return isOpen_; }
  const std::string& text() const { return text_; }

  /// False if the event is for the game.
  bool take(const WindowEvent& event);
  /// What has been sent since the last call.
  std::vector<std::string> takeLines();

private:
  void press(Control control);

  std::optional<Control> key_;
  bool isOpen_ = false;
  std::string text_;
  std::vector<std::string> lines_;
};

}  // namespace xge::cli
