#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>
#include <iostream>

#include "base/numbers.hpp"
#include "base/spelling.hpp"

namespace xge::cli {
namespace {

/// CLI11 splits the words and lays out the help. Counting and converting are done here, for plainer messages
/// and because CLI11 would read 010 as 8 and -1 as a huge number.
class Parser : public Syntax {
public:
  Parser(const std::string& name, const std::string& summary) : app_(summary, name) {
    app_.allow_extras();
    app_.allow_windows_style_options(false);
    app_.set_help_flag("-h,--help", "Print this help");
    app_.get_formatter()->column_width(26);
    app_.get_formatter()->label("REQUIRED", "");
    app_.get_formatter()->label("Positionals", "Arguments");
  }

  CLI::App& app() { return app_; }

  void flag(const char* names, bool& into, const std::string& help) override {
    once(app_.add_flag(names, help), [&into, names](const std::string& word) {
      if (word != "true") throw UsageError(fmt::format("{} takes no value", names));
      into = true;
    });
  }

  void option(const char* names, const char* valueName, std::optional<std::string>& into,
              const std::string& help) override {
    once(addOption(names, valueName, help), [&into](const std::string& word) { into = word; });
  }

  void option(const char* names, std::optional<std::uint64_t>& into, const std::string& help) override {
    once(addOption(names, "N", help), [&into, names](const std::string& word) {
      into = parseWhole(word);
      if (into) return;
      throw UsageError(fmt::format("{} needs a whole number from 0 to 18446744073709551615, not {}", names,
                                   inQuotes(word)));
    });
  }

  void argument(const char* name, std::string& into, const std::string& help) override {
    app_.add_option(name, into, help)->type_name("")->required();
  }

  void argument(const char* name, std::optional<std::string>& into, const std::string& help) override {
    option(name, "", into, help);
  }

  void arguments(const char* name, std::vector<std::string>& into, const std::string& help) override {
    app_.add_option(name, into, help)->type_name("")->required();
  }

  /// False if it has printed the help or the version instead.
  bool parse(std::vector<std::string> words) {
    std::reverse(words.begin(), words.end());
    try {
      app_.parse(words);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return false;
    } catch (const CLI::ArgumentMismatch& error) {
      const std::string_view text = error.what();
      if (!text.ends_with(" missing")) throw UsageError(error.what());
      throw UsageError(fmt::format("{} needs a value", text.substr(0, text.find(':'))));
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    for (const std::string& word : app_.remaining()) {
      if (word != "--") refuse(word);
    }
    for (const auto& step : afterParsing_) step();
    return true;
  }

private:
  CLI::Option* addOption(const char* names, const char* valueName, const std::string& help) {
    return app_.add_option(names, CLI::callback_t(), help)->type_name(valueName);
  }

  void once(CLI::Option* option, const std::function<void(const std::string&)>& store) {
    if (option->nonpositional()) option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    afterParsing_.emplace_back([option, store] {
      if (option->count() > 1) throw UsageError(fmt::format("{} can be given only once", option->get_name()));
      if (option->count() == 1) store(option->results().front());
    });
  }

  [[noreturn]] void refuse(const std::string& word) const {
    if (!word.starts_with('-')) throw UsageError(fmt::format("{} is one argument too many", inQuotes(word)));
    const std::string name = word.substr(0, word.find('='));
    NearestName nearest(name);
    for (const CLI::Option* option : app_.get_options()) {
      if (option->nonpositional()) nearest.offer(option->get_name());
    }
    throw UsageError(fmt::format("no option is named {}{}", inQuotes(name), nearest.suggestion()));
  }

  CLI::App app_;
  std::vector<std::function<void()>> afterParsing_;
};

std::string commandList() {
  std::string text = "Commands ('xge COMMAND --help' tells more):\n";
  for (const CommandInfo& command : commands) {
    text += fmt::format("  {:<24}{}\n", command.name, command.summary);
  }
  return text + "\nExit status: 0 for success, 1 for a wrong game, script or expectation, 2 for wrong usage.";
}

}  // namespace

Status runCommand(const CommandInfo& info, std::vector<std::string> words) {
  const bool isDefault = &info == &commands.front();
  Parser parser(
      isDefault ? "xge" : fmt::format("xge {}", info.name),
      isDefault ? "XGE plays 2D games that are described in XML." : fmt::format("{}.", info.summary));
  if (isDefault) {
    parser.app().set_version_flag("--version", "xge " XGE_VERSION, "Print the version");
    parser.app().footer(commandList());
  }
  const std::unique_ptr<Command> command = info.make();
  command->declare(parser);
  return parser.parse(std::move(words)) ? command->run() : Status::success;
}

}  // namespace xge::cli
