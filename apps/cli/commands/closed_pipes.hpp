#pragma once

#include <csignal>

namespace xge::cli {

/// From now on, writing to a pipe that nobody reads fails quietly. Otherwise it would kill the program, and
/// with it the play that has yet to be recorded or kept.
inline void outliveClosedPipes() {
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);
#endif
}

}  // namespace xge::cli
