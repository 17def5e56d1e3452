#include "platform/watch/error_panel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "picture/text.hpp"

namespace xge {
namespace {

constexpr std::size_t mostErrors = 3;
constexpr std::size_t mostLinesOfMessage = 6;
/// Characters without ink would otherwise make a line, and the time to measure it, endless.
constexpr std::size_t longestLine = 240;

constexpr Color backing{48, 0, 8, 232};
constexpr Color bright{255, 255, 255, 255};
constexpr Color dim{255, 200, 140, 255};

/// How many bytes of the text fit the width; at least one character.
std::size_t fittingBytes(std::string_view text, int size, int width) {
  std::vector<std::size_t> ends;
  for (std::string_view rest = text; !rest.empty() && ends.size() < longestLine;) {
    takeCharacter(rest);
    ends.push_back(text.size() - rest.size());
  }
  const auto fits = [&](std::size_t end) { return measureText(text.substr(0, end), size).width <= width; };
  return *std::prev(std::partition_point(std::next(ends.begin()), ends.end(), fits));
}

/// Sets paragraphs one below another, as far as the window has room.
class Page {
public:
  Page(DrawList& list, const WindowSettings& window) : list_(list), window_(window) {}

  /// How many more lines there is room for, while `spared` are kept for later.
  std::size_t room(int spared) const {
    return static_cast<std::size_t>(std::max((window_.height - margin_ - top_) / lineHeight_ - spared, 0));
  }

  void add(std::string_view text, Color color, std::size_t mostLines) {
    const std::vector<std::string> lines = wrapText(text, size_, window_.width - 2 * margin_, mostLines);
    const auto picture =
        std::make_shared<const Picture>(drawText(fmt::format("{}", fmt::join(lines, "\n")), size_, color));
    if (picture->pixels.empty()) return;
    list_.quads.push_back(
        {margin_, top_, picture->width, picture->height, static_cast<int>(list_.pictures.size())});
    list_.pictures.push_back(picture);
    top_ += static_cast<int>(lines.size()) * lineHeight_;
  }

  void addGap() { top_ += margin_; }
  int height() const { return top_; }

private:
  DrawList& list_;
  const WindowSettings& window_;
  int size_ = std::clamp(std::min(window_.height / 24, window_.width / 44), 12, 128);
  int lineHeight_ = static_cast<int>(font::toPixels(font::lineHeight(), size_));
  int margin_ = size_ / 2;
  int top_ = margin_;
};

/// The place and the message as the terminal has them, but for the folder, which could fill a small window.
std::string headlineOf(const Diagnostic& error) {
  const std::string text = toText({.file = std::filesystem::path(error.file).filename().string(),
                                   .line = error.line,
                                   .column = error.column,
                                   .message = error.message});
  return std::string(trimmed(text));
}

}  // namespace

std::vector<std::string> wrapText(std::string_view text, int size, int width, std::size_t mostLines) {
  std::vector<std::string> lines;
  for (text = trimmed(text); !text.empty() && lines.size() < mostLines;) {
    std::size_t end = fittingBytes(text, size, width);
    if (end < text.size() && lines.size() + 1 == mostLines) {
      lines.push_back(std::string(text.substr(0, fittingBytes(text, size, width - 2 * size))) + "...");
      break;
    }
    if (const std::size_t space = text.rfind(' ', end);
        end < text.size() && space != std::string_view::npos) {
      end = space;
    }
    lines.emplace_back(text.substr(0, end));
    text = trimmed(text.substr(end));
  }
  return lines;
}

void ErrorPanel::show(std::span<const Diagnostic> diagnostics, const WindowSettings& window) {
  panel_ = {};
  auto left =
      static_cast<std::size_t>(std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity));
  if (left == 0) return;
  Page page(panel_, window);
  std::size_t shown = 0;
  for (const Diagnostic& error : diagnostics) {
    if (error.severity != Severity::error) continue;
    // The last line is for the count of the rest.
    const int spared = left > 1 ? 1 : 0;
    if (shown == mostErrors || (shown > 0 && page.room(spared) < 2)) break;
    page.add(headlineOf(error), bright, std::clamp<std::size_t>(page.room(spared), 1, mostLinesOfMessage));
    page.add(printable(trimmed(error.excerpt)), dim, std::min<std::size_t>(page.room(spared), 2));
    page.addGap();
    ++shown;
    --left;
  }
  if (left > 0) {
    page.add(fmt::format("and {} more in the terminal", left), dim, 1);
    page.addGap();
  }
  panel_.quads.insert(panel_.quads.begin(), {0, 0, window.width, page.height(), -1, backing});
}

const DrawList& ErrorPanel::over(const DrawList& frame) {
  if (!isShowing()) return frame;
  covered_ = frame;
  for (Quad quad : panel_.quads) {
    if (quad.picture >= 0) quad.picture += static_cast<int>(frame.pictures.size());
    covered_.quads.push_back(quad);
  }
  covered_.pictures.insert(covered_.pictures.end(), panel_.pictures.begin(), panel_.pictures.end());
  return covered_;
}

}  // namespace xge
