#include "network/attendance.hpp"

#include <fmt/format.h>

#include <iostream>

#include "base/spelling.hpp"
#include "interruption.hpp"
#include "net/script_player.hpp"
#include "network/printing.hpp"
#include "report.hpp"

namespace xge::cli {
namespace {

void printArrival(const net::Client& client) {
  const std::string role = client.seat() == 0
                               ? "watching"
                               : "in seat " + inQuotes(net::seatNamesOf(client.game())[client.seat() - 1U]);
  std::cout << printable(fmt::format("joined {} as {}, {}", inQuotes(client.game().window().title),
                                     inQuotes(client.name()), role))
            << '\n'
            << std::flush;
}

void printDeparture(const net::Client& client) {
  const net::Client::Connection connection = client.connection();
  std::cout << fmt::format("sent {} and received {}; {}, {}\n", counted(connection.bytesSent, "byte"),
                           withCommas(connection.bytesReceived), counted(connection.rollbacks, "rollback"),
                           counted(connection.repairs, "repair"));
  printLastWorld(client.hasEnded() ? "ended" : "left", client.confirmed());
}

class Attendance {
public:
  Attendance(net::Client& client, std::optional<WaitingWindow> window, std::optional<Script> script,
             bool printsNews)
      : client_(client), printsNews_(printsNews) {
    if (script) script_.emplace(std::move(*script), client);
    if (window) window_.emplace(client, std::move(*window));
  }

  Status run() {
    const net::Client::Player player{.nextKeys = [this] { return nextKeys(); },
                                     .onConfirmed =
                                         [this] {
                                           if (script_) script_->judgeConfirmed();
                                         }};
    while (!isInterrupted() && !client_.hasEnded() && !(script_ && script_->isDone())) {
      client_.wait(net::timeNow());
      if (window_ && !window_->poll()) break;
      const net::Time now = net::timeNow();
      const bool hasChanged = client_.update(now, player);
      const std::vector<net::Notice> notices = client_.takeNotices();
      if (printsNews_) print(notices);
      if (window_) window_->show(hasChanged, notices, now);
      reportFailures();
    }
    if (script_) script_->stop();
    reportFailures();
    return hasFailed_ ? Status::failure : Status::success;
  }

private:
  std::vector<Input> nextKeys() {
    std::vector<Input> keys = window_ ? window_->nextKeys() : std::vector<Input>();
    return script_ ? script_->nextKeys() : keys;
  }

  void reportFailures() {
    if (!script_) return;
    const std::vector<Diagnostic> failures = script_->takeFailures();
    report(failures);
    hasFailed_ |= !failures.empty();
  }

  net::Client& client_;
  bool printsNews_;
  std::optional<net::ScriptPlayer> script_;
  std::optional<MatchWindow> window_;
  bool hasFailed_ = false;
};

}  // namespace

Status attend(const net::Client::Options& options, std::optional<WaitingWindow> window,
              std::optional<Script> script, bool printsNews) {
  net::Client client(options);
  catchSignals();
  for (; !client.hasJoined(); client.update(net::timeNow())) {
    if (isInterrupted() || (window && !window->poll())) return Status::failure;
    client.wait(net::timeNow());
  }
  if (printsNews) printArrival(client);
  if (client.seat() == 0 && !options.watches) {
    reportNote("every seat is taken, or is kept for a player who has dropped out");
  }
  const Status status = Attendance(client, std::move(window), std::move(script), printsNews).run();
  if (printsNews) printDeparture(client);
  if (client.confirmed().halted()) throw Error("the game has halted; the server says why");
  return status;
}

}  // namespace xge::cli
