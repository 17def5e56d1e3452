#pragma once

#include "net/own_keys.hpp"
#include "network/match_overlay.hpp"
#include "platform/input_queue.hpp"
#include "window_options.hpp"
#include "xge/painter.hpp"

namespace xge::cli {

/// Opened before joining, so that a client with no display takes no seat and begins no match.
struct WaitingWindow {
  explicit WaitingWindow(const WindowOptions& given);

  /// False once it has been closed.
  bool poll() const;

  const WindowOptions* options;
  std::unique_ptr<Window> window;
};

/// A client's window: its keys, its chat, its picture and its sound.
class MatchWindow {
public:
  /// The client must have joined.
  MatchWindow(net::Client& client, WaitingWindow waiting);

  /// False once the window has been closed.
  bool poll();
  std::vector<Input> nextKeys() { return ownKeys_.translate(inputs_.nextFrame(), client_.world()); }
  void show(bool hasChanged, const std::vector<net::Notice>& notices, net::Time now);

private:
  void draw(net::Time now);

  net::Client& client_;
  std::unique_ptr<Window> window_;
  Speaker speaker_;
  InputQueue inputs_;
  net::OwnKeys ownKeys_;
  ChatLine chat_;
  MatchOverlay overlay_;
  Painter painter_;
  bool needsDrawing_ = false;
  net::Time drawnAt_{};
};

}  // namespace xge::cli
