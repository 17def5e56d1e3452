#include "network/match_window.hpp"

#include <algorithm>

namespace xge::cli {

WaitingWindow::WaitingWindow(const WindowOptions& given)
    : options(&given),
      window(given.openWindow({.title = "Joining", .width = 480, .height = 300, .framerate = 60})) {}

bool WaitingWindow::poll() const {
  window->draw({.width = 480, .height = 300, .background = {0, 0, 0, 255}});
  return std::ranges::count(window->poll(), WindowEvent::Kind::closed, &WindowEvent::kind) == 0;
}

MatchWindow::MatchWindow(net::Client& client, WaitingWindow waiting)
    : client_(client),
      inputs_(client.world().usesPointer()),
      ownKeys_(client.game(), client.seat()),
      chat_(client.game()),
      overlay_(client.game().window()) {
  WindowSettings settings = client.game().window();
  // A stranger's game does not get to take over the screen.
  settings.fullscreen = false;
  // One that was only resized could reach off the screen.
  waiting.window.reset();
  window_ = waiting.options->openWindow(settings);
  // Opening the sound device can take a while.
  draw(net::timeNow());
  speaker_ = waiting.options->openSpeaker(client.game());
}

bool MatchWindow::poll() {
  using Kind = WindowEvent::Kind;
  const bool wasTyping = chat_.isOpen();
  for (const WindowEvent& event : window_->poll()) {
    if (event.kind == Kind::closed) return false;
    needsDrawing_ |= event.kind == Kind::needsDrawing || chat_.isOpen();
    if (!chat_.take(event)) inputs_.take(event);
  }
  // Keys that come and go before the match begins are not saved up for it.
  if (client_.roster().awaited > 0) inputs_.catchUp({});
  if (chat_.isOpen() != wasTyping) window_->reportTyping(chat_.isOpen());
  for (const std::string& line : chat_.takeLines()) client_.say(line);
  return true;
}

void MatchWindow::show(bool hasChanged, const std::vector<net::Notice>& notices, net::Time now) {
  for (const net::Notice& notice : notices) overlay_.add(notice, now);
  speaker_.play(client_.takeSounds(), client_.game().states()[client_.world().state()].music);
  // The overlay changes even while the world stands still.
  if (hasChanged || needsDrawing_ || now - drawnAt_ > std::chrono::milliseconds(100)) draw(now);
}

void MatchWindow::draw(net::Time now) {
  window_->draw(overlay_.over(painter_.draw(client_.world()), client_, chat_, now));
  needsDrawing_ = false;
  drawnAt_ = now;
}

}  // namespace xge::cli
