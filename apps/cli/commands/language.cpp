#include "commands.hpp"
#include "commands/print_text.hpp"
#include "xge/game.hpp"

namespace xge::cli {

std::unique_ptr<Command> schemaCommand() { return std::make_unique<PrintText>(languageSchema); }
std::unique_ptr<Command> referenceCommand() { return std::make_unique<PrintText>(languageReference); }

}  // namespace xge::cli
