#pragma once

#include <string>
#include <vector>

#include "commands.hpp"

namespace xge::cli {

/// An option or a bare word, as a command declares it.
struct Parameter {
  std::vector<std::string> names;  ///< Such as "-g" and "--game". A bare word has none.
  std::string valueName;           ///< Empty for a flag.
  std::string help;
  bool isRequired = false;
  bool repeats = false;
};

std::vector<Parameter> parametersOf(const CommandInfo& command);

}  // namespace xge::cli
