#include <fmt/format.h>

#include <atomic>
#include <future>
#include <iostream>
#include <random>

#include "base/spelling.hpp"
#include "closed_pipes.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "interruption.hpp"
#include "loading.hpp"
#include "network/attendance.hpp"
#include "network/connection_options.hpp"
#include "network/match_recording.hpp"
#include "network/printing.hpp"
#include "report.hpp"
#include "xge/server.hpp"

namespace xge::cli {
namespace {

constexpr std::string_view everyAddress = "0.0.0.0";

void printInvitation(const net::Server& server, bool hasPassword) {
  const net::Address address = server.address();
  std::cout << fmt::format("listening: {}\n", toText(address));
  if (server.isOnLoopback()) {
    std::cout << fmt::format(
        "Only this machine can join, with 'xge join {}'. To let others in, add --listen {} and "
        "--password-file FILE, and open UDP port {}.\n",
        toText(address), everyAddress, address.port);
  } else {
    std::cout << fmt::format("Anyone who can reach UDP port {}{} can join, with 'xge join {}:{}'.\n",
                             address.port, hasPassword ? " and has the password" : "",
                             address.host == everyAddress ? "HOST" : address.host, address.port);
  }
  std::cout << std::flush;
}

class Serve : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, gameHelp);
    syntax.option("--port", port_,
                  fmt::format("The UDP port; 0 for any that is free (default: {})", net::defaultPort));
    syntax.option(
        "--listen", "ADDRESS", listen_,
        fmt::format("Where to listen; {} lets other machines in (default: 127.0.0.1)", everyAddress));
    syntax.option("--players", players_, "Begin when so many have seats (default: 1)");
    syntax.option("--empty", "WHO", empty_, "Who holds an empty seat: nobody or machine (default: nobody)");
    syntax.option("--seed", seed_, "The random seed (default: a fresh one)");
    syntax.option("--frames", frames_, "End the match after so many frames (default: at Ctrl+C)");
    syntax.option("--record", "FILE", record_, "Save the match as a play script");
    syntax.flag("--play", plays_, "Also take a seat, in a window; closing it ends the match");
    connection_.declare(syntax);
    window_.declare(syntax);
    xml_.declare(syntax);
  }

  Status run() override {
    net::Server::Options options = serverOptions();
    const std::filesystem::path file = gameNamed(game_);
    Bundle bundle;
    const Game game = gameOf(loadAndBundle(file, bundle, xml_.parser()));
    if (record_) {
      std::vector<std::filesystem::path> inputs = filesOf(game, file);
      inputs.emplace_back(connection_.passwordFile());
      requireWritable(*record_, inputs);
      recording_.emplace(*record_, file, game, game.start(options.seed));
      options.onFrame = [&](std::span<const Input> keys) { recording_->addFrame(keys); };
    }
    std::optional<WaitingWindow> window;
    if (plays_) window.emplace(window_);
    catchSignals();
    outliveClosedPipes();
    net::Server server(game, std::move(bundle), options);
    std::cout << fmt::format("game: {}\nseed: {}\n", printable(file.string()), options.seed);
    printInvitation(server, !options.password.empty());

    plays_ ? serveAndPlay(server, options, std::move(window)) : serve(server);
    return server.world().halted() ? Status::failure : Status::success;
  }

private:
  net::Server::Options serverOptions() const {
    if (!plays_ && (window_.isGiven() || connection_.hasName())) {
      throw UsageError("--name and the window's options need --play");
    }
    if (port_ > 65'535U) throw UsageError("--port is from 0 to 65535");
    if (frames_ == 0U) throw UsageError("--frames is at least 1");
    if (listen_ && (listen_->empty() || listen_->find(':') != std::string::npos)) {
      throw UsageError("--listen takes a name or an IPv4 address; the port goes in --port");
    }
    const std::string empty = lowerCase(empty_.value_or("nobody"));
    if (empty != "nobody" && empty != "machine") {
      throw UsageError(fmt::format("--empty is nobody or machine, not {}", inQuotes(empty)));
    }
    if (plays_) window_.check();
    return {.address = {listen_.value_or(net::Address().host),
                        static_cast<std::uint16_t>(port_.value_or(net::defaultPort))},
            .password = connection_.password(),
            .seed = seed_.value_or(std::random_device()()),
            .players = players_.value_or(1),
            .frames = frames_.value_or(0),
            .hasStandIns = empty == "machine",
            .patience = connection_.patience()};
  }

  void serve(net::Server& server) {
    const auto turn = [&] {
      server.wait(net::timeNow());
      if (isInterrupted() || hostHasGone_) server.end();
      server.update(net::timeNow());
      print(server.takeNotices());
      report(server.takeFaults());
    };
    try {
      while (!server.hasEnded()) turn();
    } catch (...) {
      finish(server.world());
      throw;
    }
    // Before the wait for the clients, which a second Ctrl+C may cut short.
    finish(server.world());
    while (!server.isClosed()) turn();
  }

  void finish(const World& last) {
    printLastWorld("ended", last);
    if (!recording_ || last.frame() == 0) return;
    recording_->finish(last);
    std::cout << fmt::format("recorded the match in {}\n", printable(*record_)) << std::flush;
  }

  /// The host is a client like any other. Its window has the main thread, as some systems demand.
  void serveAndPlay(net::Server& server, const net::Server::Options& options,
                    std::optional<WaitingWindow> window) {
    net::Address address = server.address();
    if (address.host == everyAddress) address.host = net::Address().host;
    std::future<void> serving = std::async(std::launch::async, [&] { serve(server); });
    std::exception_ptr trouble;
    try {
      attend({.server = address,
              .name = connection_.name(),
              .password = options.password,
              .parser = xml_.parser(),
              .patience = options.patience},
             std::move(window), std::nullopt, false);
    } catch (...) {
      trouble = std::current_exception();
    }
    hostHasGone_ = true;
    serving.get();
    if (trouble) std::rethrow_exception(trouble);
  }

  std::string game_;
  std::optional<std::string> listen_, empty_, record_;
  std::optional<std::uint64_t> port_, players_, seed_, frames_;
  bool plays_ = false;
  ConnectionOptions connection_;
  WindowOptions window_;
  ParserOption xml_;
  std::optional<MatchRecording> recording_;
  std::atomic<bool> hostHasGone_ = false;
};

}  // namespace

std::unique_ptr<Command> serveCommand() { return std::make_unique<Serve>(); }

}  // namespace xge::cli
