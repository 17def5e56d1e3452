#pragma once

#include <string>
#include <vector>

#include "commands.hpp"

namespace xge::cli {

/// Reads the words after the command's name and runs it, or prints its help. Throws `UsageError`.
Status runCommand(const CommandInfo& info, std::vector<std::string> words);

}  // namespace xge::cli
