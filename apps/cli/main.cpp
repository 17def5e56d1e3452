#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <new>

#include "command_line.hpp"
#include "common/game_files.hpp"
#include "report.hpp"

namespace xge::cli {
namespace {

void refuseMisspeltCommand(const std::string& word) {
  if (word.starts_with('-') || lookForGame(word)) return;
  NearestName nearest(word);
  offerGames(nearest, word);
  const std::string nearestGame = nearest.best();
  for (const CommandInfo& command : commands) nearest.offer(command.name);
  if (nearest.best() == nearestGame) return;
  throw UsageError(fmt::format("no command or game is named {}{}", inQuotes(word), nearest.suggestion()));
}

Status dispatch(std::vector<std::string> words) {
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const auto named = std::find_if(commands.begin(), commands.end(), [&](const CommandInfo& command) {
    return !words.empty() && command.name == words.front();
  });
  const bool isNamed = named != commands.end();
  if (isNamed) words.erase(words.begin());

  try {
    if (!isNamed && !words.empty()) refuseMisspeltCommand(words.front());
    return runCommand(isNamed ? *named : commands.front(), std::move(words));
  } catch (const UsageError& error) {
    reportError(error.what());
    std::cerr << "Try 'xge " << (isNamed ? std::string(named->name) + " " : "") << "--help'.\n";
    return Status::wrongUsage;
  } catch (const Error& error) {
    report(error);
  } catch (const std::bad_alloc&) {
    reportError("out of memory");
  } catch (const std::exception& error) {
    reportError(error.what());
  }
  return Status::failure;
}

}  // namespace
}  // namespace xge::cli

int main(int count, char** words) {
  using namespace xge::cli;
  if (count > 0) xge::noteProgramName(words[0]);
#ifdef SIGXFSZ
  // A file past the user's quota then fails like one on a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  const Status status = dispatch({words + std::min(count, 1), words + count});
  if (std::cout.flush()) return static_cast<int>(status);
  reportError("the results could not be written to standard output");
  return static_cast<int>(Status::failure);
}
