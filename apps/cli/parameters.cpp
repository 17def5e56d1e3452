#include "parameters.hpp"

#include <sstream>

namespace xge::cli {
namespace {

class Listener : public Syntax {
public:
  std::vector<Parameter> heard;

  void flag(const char* names, bool&, const std::string& help) override { addOption(names, "", help); }

  void option(const char* names, const char* valueName, std::optional<std::string>&,
              const std::string& help) override {
    addOption(names, valueName, help);
  }

  void option(const char* names, std::optional<std::uint64_t>&, const std::string& help) override {
    addOption(names, "N", help);
  }

  void argument(const char* name, std::string&, const std::string& help) override {
    heard.push_back({.valueName = name, .help = help, .isRequired = true});
  }

  void argument(const char* name, std::optional<std::string>&, const std::string& help) override {
    heard.push_back({.valueName = name, .help = help});
  }

  void arguments(const char* name, std::vector<std::string>&, const std::string& help) override {
    heard.push_back({.valueName = name, .help = help, .isRequired = true, .repeats = true});
  }

private:
  void addOption(const char* names, const char* valueName, const std::string& help) {
    heard.push_back({.valueName = valueName, .help = help});
    std::istringstream list(names);
    for (std::string name; std::getline(list, name, ',');) heard.back().names.push_back(name);
  }
};

}  // namespace

std::vector<Parameter> parametersOf(const CommandInfo& command) {
  Listener listener;
  command.make()->declare(listener);
  return std::move(listener.heard);
}

}  // namespace xge::cli
