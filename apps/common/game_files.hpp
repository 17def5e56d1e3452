#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "xge/game.hpp"
#include "xge/script.hpp"

namespace xge {

/// Where the system cannot say where this program is, the name that it was started by does.
void noteProgramName(const char* name);

std::filesystem::path shippedFolder();
/// The games that came with the program, in order of name.
std::vector<std::filesystem::path> shippedGames();
/// Where it would be installed.
std::filesystem::path webRuntimeFile();

/// The files in a folder that have this extension, in order of name. An empty path is the working folder.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder, std::string_view extension);

/// Looks for the name as given, then for its last part in the working folder and among the shipped games.
std::optional<std::filesystem::path> lookForGame(const std::string& name);

/// The names of the games that `name` might have been meant for.
void offerGames(NearestName& nearest, const std::filesystem::path& name);

/// As `lookForGame`, but throws `Error` with the nearest name.
std::filesystem::path findGame(const std::string& name);

/// What to tell the user if the file that was found is not in the folder that was named.
std::optional<std::string> noteOnFinding(const std::string& name, const std::filesystem::path& file);

/// The game's own file, and each place where an image or a sound of its may lie.
std::vector<std::filesystem::path> filesOf(const Game& game, const std::filesystem::path& file);

/// `a.b.play` belongs to `a.b.xml` if that is beside it, and otherwise to `a.xml`.
std::optional<std::filesystem::path> gameBeside(const std::filesystem::path& script);

/// The `Script::game` by which `xge test` finds a script's game; empty if the script's name is enough.
std::string gameLineFor(const std::filesystem::path& script, const std::filesystem::path& game);

/// Writes a script with its `gameLineFor`.
void saveScript(Script script, const std::filesystem::path& file, const std::filesystem::path& game);

/// Throws `Error` now if `output` could not be written after the work, or if it is one of the work's inputs.
void requireWritable(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs);

}  // namespace xge
