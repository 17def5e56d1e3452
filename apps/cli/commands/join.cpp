#include "commands.hpp"
#include "loading.hpp"
#include "network/attendance.hpp"
#include "network/connection_options.hpp"

namespace xge::cli {
namespace {

class Join : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("SERVER", server_, addressHelp);
    connection_.declare(syntax);
    syntax.option("--seat", "SEAT", seat_,
                  "The seat to take (default: your last, or the first that is free)");
    syntax.flag("--watch", watches_, "Take no seat");
    syntax.option("--play", "FILE", script_, "Press the keys of a play script, and leave when it ends");
    syntax.flag("--headless", isHeadless_, "Open no window");
    window_.declare(syntax);
    xml_.declare(syntax);
  }

  Status run() override {
    if (watches_ && seat_) throw UsageError("--watch cannot go with --seat");
    if (isHeadless_ && window_.isGiven()) throw UsageError("--headless cannot go with the window's options");
    if (!isHeadless_) window_.check();
    const net::Client::Options options{.server = addressNamed(server_),
                                       .name = connection_.name(),
                                       .seat = seat_.value_or(""),
                                       .watches = watches_,
                                       .password = connection_.password(),
                                       .parser = xml_.parser(),
                                       .patience = connection_.patience()};
    std::optional<Script> script;
    if (script_) script = readScript(*script_);
    if (script && !script->problems.empty()) throw Error(script->problems);
    std::optional<WaitingWindow> window;
    try {
      if (!isHeadless_) window.emplace(window_);
    } catch (const Error& error) {
      throw Error(std::string(error.what()) + ", and --headless joins without one");
    }
    return attend(options, std::move(window), std::move(script), true);
  }

private:
  std::string server_;
  std::optional<std::string> seat_, script_;
  bool watches_ = false;
  bool isHeadless_ = false;
  ConnectionOptions connection_;
  WindowOptions window_;
  ParserOption xml_;
};

}  // namespace

std::unique_ptr<Command> joinCommand() { return std::make_unique<Join>(); }

}  // namespace xge::cli
