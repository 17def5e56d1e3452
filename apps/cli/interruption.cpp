#include "interruption.hpp"

#include <atomic>
#include <csignal>

namespace xge::cli {
namespace {

std::atomic<bool> interrupted = false;

void onSignal(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void catchSignals() {
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
#ifdef SIGHUP
  std::signal(SIGHUP, onSignal);
#endif
}

bool isInterrupted() { return interrupted; }

}  // namespace xge::cli
