#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "base/spelling.hpp"
#include "commands.hpp"
#include "network/connection_options.hpp"
#include "report.hpp"

namespace xge::cli {
namespace {

double millisecondsIn(net::Time time) { return std::chrono::duration<double, std::milli>(time).count(); }

void printText(const net::Echo& echo) {
  const net::Status& status = echo.status;
  const auto line = [](std::string_view label, const std::string& value) {
    std::cout << printable(fmt::format("{}: {}", label, value)) << '\n';
  };
  line("game", status.title);
  line("state", fmt::format("{}, at frame {}", status.state, withCommas(status.frame)));
  for (const net::Place& place : status.roster.places) {
    line("seat " + place.seat, place.isKept           ? "kept for a player who has dropped out"
                               : !place.isTaken       ? "free"
                               : place.player.empty() ? "taken"
                                                      : inQuotes(place.player));
  }
  if (status.roster.awaited > 0) line("waiting for", counted(status.roster.awaited, "more player"));
  line("watchers", withCommas(status.roster.watchers));
  line("password", status.needsPassword ? "yes" : "no");
  line("version", status.engine);
  line("round trip", fmt::format("{:.1f} ms", millisecondsIn(echo.roundTrip)));
}

void printJson(const net::Echo& echo) {
  using Json = nlohmann::ordered_json;
  const net::Status& status = echo.status;
  Json seats = Json::array();
  for (const net::Place& place : status.roster.places) {
    seats.push_back({{"name", place.seat},
                     {"taken", place.isTaken},
                     {"kept", place.isKept},
                     {"player", place.player.empty() ? Json() : Json(place.player)}});
  }
  const Json json{{"game", status.title},
                  {"state", status.state},
                  {"frame", status.frame},
                  {"seats", seats},
                  {"awaited", status.roster.awaited},
                  {"watchers", status.roster.watchers},
                  {"password", status.needsPassword},
                  {"version", status.engine},
                  {"roundTripMs", millisecondsIn(echo.roundTrip)}};
  // As ASCII, so that a terminal obeys nothing in it.
  std::cout << json.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
}

class Ping : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("SERVER", server_, addressHelp);
    syntax.flag("--json", isJson_, "Print the answer as JSON");
    syntax.option("--timeout", timeout_, "Give up after so many seconds (default: 3)");
  }

  Status run() override {
    const net::Address server = addressNamed(server_);
    (isJson_ ? printJson : printText)(net::ping(server, timeoutOf(timeout_, std::chrono::seconds(3), 1)));
    return Status::success;
  }

private:
  std::string server_;
  std::optional<std::uint64_t> timeout_;
  bool isJson_ = false;
};

}  // namespace

std::unique_ptr<Command> pingCommand() { return std::make_unique<Ping>(); }

}  // namespace xge::cli
