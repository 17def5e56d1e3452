#pragma once

#include <deque>
#include <map>

#include "network/chat_line.hpp"
#include "xge/client.hpp"

namespace xge::cli {

/// The connection, the names and the chat, along the bottom of the game's picture.
class MatchOverlay {
public:
  explicit MatchOverlay(const WindowSettings& window);

  void add(const net::Notice& notice, net::Time now);

  /// A copy of the frame with all that on top, which lasts until the next call.
  const DrawList& over(const DrawList& frame, const net::Client& client, const ChatLine& chat, net::Time now);

private:
  struct Line {
    std::string text;
    bool isNews = false;
    net::Time since{};
  };
  using Pictures = std::map<std::string, std::shared_ptr<const Picture>>;

  /// Above the last.
  void addRow(const std::string& text, Color color, int indent = 0);
  std::vector<std::string> wrap(std::string_view text, std::size_t mostLines, int indent = 0) const;

  int size_;
  int rowHeight_;
  int width_;
  std::deque<Line> lines_;
  /// Of the rows of this drawing, and of the last.
  Pictures pictures_, earlierPictures_;
  std::optional<net::Time> stirredAt_;  ///< When there was last something to tell.
  DrawList covered_;
  int top_ = 0;
};

}  // namespace xge::cli
