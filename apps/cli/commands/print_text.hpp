#pragma once

#include <iostream>
#include <string>

#include "command.hpp"

namespace xge::cli {

/// A command that takes nothing, and prints what a function gives.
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

}  // namespace xge::cli
