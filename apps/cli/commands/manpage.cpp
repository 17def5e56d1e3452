#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands/print_text.hpp"
#include "parameters.hpp"

namespace xge::cli {
namespace {

constexpr std::string_view opening = ".TH XGE 1 \"\" \"xge " XGE_VERSION R"("
.SH NAME
xge \- play, check and test 2D games that are described in XML
.SH SYNOPSIS
.B xge
.RI [ COMMAND "] [" OPTION "...] [" GAME ]
.SH DESCRIPTION
A game is one XML file with no code in it.
.I GAME
is such a file, with or without its ending, or the name of a shipped game.
With no command, the game is played.
.SH COMMANDS
)";

constexpr std::string_view ending = R"(.SH EXIT STATUS
0 for success, 1 for a wrong game, script or expectation, and 2 for wrong usage.
.SH FILES
.TP
.I $XDG_DATA_HOME/xge
Each game's kept variables and its save. The default is
.IR \(ti/.local/share/xge .
.SH EXAMPLES
.EX
xge pong
xge new mine && xge mine \-\-watch
xge sim pong \-\-frames 600 \-\-gif pong.gif
.EE
.SH SEE ALSO
.BR xgegui (1),
and the manual, which begins at
.I share/doc/xge/README.md
under the prefix of the installation.
)";

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char each : text) {
    escaped += each == '-' ? "\\-" : each == '\\' ? "\\e" : std::string(1, each);
  }
  return escaped;
}

std::string sectionOn(const CommandInfo& command) {
  const std::vector<Parameter> parameters = parametersOf(command);
  std::string usage(command.name);
  for (const Parameter& each : parameters) {
    if (!each.names.empty()) continue;
    usage += each.isRequired ? " " + each.valueName : " [" + each.valueName + "]";
    if (each.repeats) usage += "...";
  }
  std::string section = fmt::format(".SS xge {}\n{}.\n", roff(usage), roff(command.summary));
  for (const Parameter& each : parameters) {
    const std::string names = fmt::to_string(fmt::join(each.names, ", "));
    section += fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}\n", roff(names), names.empty() ? "" : " ",
                           roff(each.valueName), roff(each.help));
  }
  return section;
}

std::string manpage() {
  std::string page(opening);
  for (const CommandInfo& command : commands) page += sectionOn(command);
  return page.append(ending);
}

}  // namespace

std::unique_ptr<Command> manpageCommand() { return std::make_unique<PrintText>(manpage); }

}  // namespace xge::cli
