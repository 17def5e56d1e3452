#pragma once

#include "command.hpp"
#include "xge/network.hpp"

namespace xge::cli {

inline constexpr const char* addressHelp = "The server's HOST or HOST:PORT";

/// `net::parseAddress`, which throws `UsageError`.
net::Address addressNamed(const std::string& text);

/// The option `--timeout`. Throws `UsageError` if it is out of range.
net::Time timeoutOf(std::optional<std::uint64_t> seconds, std::chrono::seconds otherwise,
                    std::uint64_t least);

/// The options `--name`, `--password-file` and `--timeout`.
class ConnectionOptions {
public:
  void declare(Syntax& syntax);

  bool hasName() const { return name_.has_value(); }
  std::string name() const;
  /// Empty if there is no file. Throws `Error` if the file does not hold one line.
  std::string password() const;
  std::string passwordFile() const { return passwordFile_.value_or(""); }
  net::Time patience() const;

private:
  std::optional<std::string> name_, passwordFile_;
  std::optional<std::uint64_t> timeout_;
};

}  // namespace xge::cli
