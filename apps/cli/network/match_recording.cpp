#include "network/match_recording.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/limits.hpp"
#include "common/game_files.hpp"
#include "report.hpp"

namespace xge::cli {
namespace {

constexpr std::size_t linesAtOnce = 1024;
/// `Script::add` may still merge a new line with the last two.
constexpr std::size_t linesOpenToChange = 2;
/// A longer script could not be read again.
constexpr std::size_t mostBytes = limits::fileBytes - (std::size_t{1} << 20U);

}  // namespace

MatchRecording::MatchRecording(const std::filesystem::path& file, const std::filesystem::path& gameFile,
                               const Game& game, const World& start)
    : file_(file), recorder_(game, start) {
  recorder_.script.game = gameLineFor(file, gameFile);
}

void MatchRecording::addFrame(std::span<const Input> inputs) {
  if (trouble_ || bytes_ > mostBytes) return;
  recorder_.addFrame(inputs);
  if (recorder_.script.lines.size() < linesAtOnce) return;
  try {
    write(linesOpenToChange);
  } catch (const Error& error) {
    reportNote(fmt::format("the recording has stopped: {}", error.what()));
    trouble_ = std::current_exception();
  }
  if (bytes_ > mostBytes) {
    reportNote(fmt::format("the recording ends here, near the limit of {} MiB", limits::fileBytes >> 20U));
  }
}

void MatchRecording::write(std::size_t linesKept) {
  std::vector<ScriptLine>& lines = recorder_.script.lines;
  Script rest{.lines = {lines.end() - static_cast<std::ptrdiff_t>(linesKept), lines.end()}};
  lines.resize(lines.size() - linesKept);
  const std::string text = toText(std::exchange(recorder_.script, std::move(rest)));
  bytes_ += text.size();
  file_.write(text);
}

void MatchRecording::finish(const World& last) {
  if (trouble_) std::rethrow_exception(trouble_);
  if (bytes_ <= mostBytes) {
    recorder_.script.add({.kind = ScriptLine::Kind::expectHash, .number = last.hash()});
  }
  write(0);
  file_.finish(Durability::onDisk);
}

}  // namespace xge::cli
