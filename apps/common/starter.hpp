#pragma once

#include <filesystem>
#include <string>

namespace xge {

struct Starter {
  std::filesystem::path game, script;
};

/// `name` is a path, with or without ".xml".
bool canNameGame(const std::string& name);

/// Writes a small game and its test. Throws `Error`, with nothing written, if either file is there.
Starter writeStarter(const std::string& name);

}  // namespace xge
