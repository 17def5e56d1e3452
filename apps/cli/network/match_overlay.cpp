#include "network/match_overlay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/spelling.hpp"
#include "network/printing.hpp"
#include "picture/text.hpp"
#include "platform/watch/error_panel.hpp"
#include "report.hpp"

namespace xge::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostLines = 6;
constexpr net::Time timeShown = 10s;

constexpr Color backing{0, 0, 0, 176};
constexpr Color white{255, 255, 255, 255};
constexpr Color grey{190, 196, 204, 255};
constexpr Color green{80, 220, 110, 255};
constexpr Color amber{255, 196, 64, 255};
constexpr Color red{255, 80, 72, 255};

bool isSilent(const net::Client::Connection& connection) { return connection.silence >= 1s; }

Color colorOf(const net::Client::Connection& connection) {
  return isSilent(connection) ? red : connection.roundTrip > 120ms ? amber : green;
}

std::string summaryOf(const net::Client& client, const ChatLine& chat) {
  const net::Client::Connection connection = client.connection();
  std::vector<std::string> parts{isSilent(connection)
                                     ? fmt::format("no answer for {} s", connection.silence / 1s)
                                     : fmt::format("{} ms", connection.roundTrip / 1ms)};
  const net::Roster& roster = client.roster();
  for (const net::Place& place : roster.places) {
    if (!place.isTaken) continue;
    parts.push_back(fmt::format("{}: {}{}", printable(place.seat.substr(0, 64)), place.player,
                                place.player == client.name() ? " (you)" : ""));
  }
  if (roster.watchers > 0) {
    parts.push_back(fmt::format("{} watching{}", roster.watchers, client.seat() == 0 ? " (with you)" : ""));
  }
  if (chat.key()) parts.push_back(fmt::format("{} to chat", nameOf(*chat.key())));
  return fmt::format("{}", fmt::join(parts, "  |  "));
}

}  // namespace

MatchOverlay::MatchOverlay(const WindowSettings& window)
    : size_(std::clamp(std::min(window.height / 40, window.width / 50), 11, 96)),
      rowHeight_(size_ * 3 / 2),
      width_(window.width) {}

std::vector<std::string> MatchOverlay::wrap(std::string_view text, std::size_t most, int indent) const {
  return wrapText(text, size_, width_ - size_ - indent, most);
}

void MatchOverlay::add(const net::Notice& notice, net::Time now) {
  for (std::string& text : wrap(lineOf(notice), mostLines)) {
    lines_.push_back({std::move(text), notice.speaker.empty(), now});
  }
  while (lines_.size() > mostLines) lines_.pop_front();
  stirredAt_ = now;
}

void MatchOverlay::addRow(const std::string& text, Color color, int indent) {
  const std::string key = fmt::format("{} {}", color.b, text);
  std::shared_ptr<const Picture>& picture = pictures_[key] = earlierPictures_[key];
  if (!picture) picture = std::make_shared<const Picture>(drawText(text, size_, color));
  top_ -= rowHeight_;
  covered_.quads.push_back({0, top_, picture->width + size_ + indent, rowHeight_, -1, backing});
  if (picture->pixels.empty()) return;
  covered_.quads.push_back({size_ / 2 + indent, top_ + (rowHeight_ - picture->height) / 2, picture->width,
                            picture->height, static_cast<int>(covered_.pictures.size())});
  covered_.pictures.push_back(picture);
}

const DrawList& MatchOverlay::over(const DrawList& frame, const net::Client& client, const ChatLine& chat,
                                   net::Time now) {
  covered_ = frame;
  earlierPictures_ = std::exchange(pictures_, {});
  top_ = frame.height;
  const auto addRows = [&](const std::vector<std::string>& rows, Color color, int indent) {
    std::for_each(rows.rbegin(), rows.rend(), [&](const std::string& row) { addRow(row, color, indent); });
  };

  const int lamp = size_ * 2 / 3;
  if (!stirredAt_ || chat.isOpen() || client.roster().awaited > 0 || isSilent(client.connection())) {
    stirredAt_ = now;
  }
  // Games have their own things to show down here.
  if (now - *stirredAt_ >= timeShown) {
    covered_.quads.push_back({0, top_ - lamp, lamp, lamp, -1, colorOf(client.connection())});
    return covered_;
  }
  addRows(wrap(summaryOf(client, chat), 3, size_), grey, size_);
  covered_.quads.push_back(
      {size_ / 2, top_ + (rowHeight_ - lamp) / 2, lamp, lamp, -1, colorOf(client.connection())});

  if (const std::uint32_t awaited = client.roster().awaited; awaited > 0) {
    addRow("waiting for " + counted(awaited, "more player"), amber);
  }
  if (chat.isOpen()) addRows(wrap("say: " + chat.text() + "_", 2 * mostLines), green, 0);
  std::for_each(lines_.rbegin(), lines_.rend(), [&](const auto& line) {
    if (chat.isOpen() || now - line.since < timeShown) addRow(line.text, line.isNews ? grey : white);
  });
  return covered_;
}

}  // namespace xge::cli
