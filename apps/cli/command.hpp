#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace xge::cli {

enum class Status : std::uint8_t { success = 0, failure = 1, wrongUsage = 2 };

/// The fault is in the command line, not in a game or a script.
class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// How a command says what it takes. It keeps CLI11, which is slow to compile, to one source file.
/// `names` is as in "-g,--game", and each value is stored in `into` before the command runs.
class Syntax {
public:
  virtual ~Syntax() = default;

  virtual void flag(const char* names, bool& into, const std::string& help) = 0;
  virtual void option(const char* names, const char* valueName, std::optional<std::string>& into,
                      const std::string& help) = 0;
  virtual void option(const char* names, std::optional<std::uint64_t>& into, const std::string& help) = 0;

  /// Exactly one bare word.
  virtual void argument(const char* name, std::string& into, const std::string& help) = 0;
  /// One bare word at most.
  virtual void argument(const char* name, std::optional<std::string>& into, const std::string& help) = 0;
  /// One or more bare words.
  virtual void arguments(const char* name, std::vector<std::string>& into, const std::string& help) = 0;
};

class Command {
public:
  virtual ~Command() = default;

  virtual void declare(Syntax& syntax) = 0;
  /// May throw `UsageError` or `Error`.
  virtual Status run() = 0;
};

}  // namespace xge::cli
