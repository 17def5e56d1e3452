#pragma once

#include "base/files.hpp"
#include "play/recorder.hpp"

namespace xge::cli {

/// Writes a match as a play script while it goes on, so that a long one takes no more memory than a short
/// one.
class MatchRecording {
public:
  MatchRecording(const std::filesystem::path& file, const std::filesystem::path& gameFile, const Game& game,
                 const World& start);

  /// Trouble with the file waits for `finish`, and does not stop the match.
  void addFrame(std::span<const Input> inputs);
  /// Puts the file in place. Throws `Error` if any of it could not be written.
  void finish(const World& last);

private:
  void write(std::size_t linesKept);

  FileWriter file_;
  Recorder recorder_;
  std::size_t bytes_ = 0;
  std::exception_ptr trouble_;
};

}  // namespace xge::cli
