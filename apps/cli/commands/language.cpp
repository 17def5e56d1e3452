#include <iostream>

#include "commands.hpp"
#include "xge/game.hpp"

namespace xge::cli {
namespace {

class PrintText : public Command {
public:
  explicit PrintText(std::string (*text)()) : text_(text) {}

  void declare(Syntax&) override {}

  Status run() override {
    std::cout << text_();
    return Status::success;
  }

private:
  std::string (*text_)();
};

}  // namespace

std::unique_ptr<Command> schemaCommand() { return std::make_unique<PrintText>(languageSchema); }
std::unique_ptr<Command> referenceCommand() { return std::make_unique<PrintText>(languageReference); }

}  // namespace xge::cli
