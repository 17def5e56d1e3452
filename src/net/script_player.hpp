#pragma once

#include <deque>
#include <utility>

#include "xge/client.hpp"
#include "xge/script_cursor.hpp"

namespace xge::net {

/// Plays a script from a client's seat. Lines under another seat are left out, so that one script can drive
/// every client. An expectation is judged on the first confirmed frame that has played all that came before
/// it.
class ScriptPlayer {
public:
  /// The client must have joined. Throws `Error` with all of the script's problems, among them each `set` and
  /// `expect hash`.
  ScriptPlayer(Script script, const Client& client);

  std::vector<Input> nextKeys();
  void judgeConfirmed();

  /// Whether all of it has been played, confirmed and judged.
  bool isDone() const;
  /// Failed expectations, since the last call.
  std::vector<Diagnostic> takeFailures() { return std::exchange(failures_, {}); }
  /// For a match that has ended: fails the first expectation that it did not reach.
  void stop();

private:
  struct Mark {
    std::size_t line = 0;
    std::uint64_t frame = 0;
    std::uint64_t keys = 0;
  };

  void runLines();
  Mark markAt(std::size_t line) const { return {line, client_.world().frame(), client_.keysGiven()}; }

  Script script_;
  const Client& client_;
  std::vector<Query> queries_;
  ScriptCursor cursor_;
  bool hasBegun_ = false;
  std::vector<Input> keys_;
  std::deque<Mark> marks_;  ///< The expectations that wait, and then the end.
  std::size_t judgedUpTo_ = 0;
  std::vector<Diagnostic> failures_;
};

}  // namespace xge::net
