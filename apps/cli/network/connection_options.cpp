#include "network/connection_options.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/spelling.hpp"
#include "xge/client.hpp"

namespace xge::cli {

net::Address addressNamed(const std::string& text) {
  try {
    return net::parseAddress(text);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
}

net::Time timeoutOf(std::optional<std::uint64_t> seconds, std::chrono::seconds otherwise,
                    std::uint64_t least) {
  constexpr std::uint64_t most = 600;
  if (!seconds) return otherwise;
  if (*seconds < least || *seconds > most) {
    throw UsageError(fmt::format("--timeout is from {} to {} seconds", least, most));
  }
  return std::chrono::seconds(*seconds);
}

void ConnectionOptions::declare(Syntax& syntax) {
  syntax.option("--name", "NAME", name_, "What the others see you as (default: 'player' and a number)");
  syntax.option("--password-file", "FILE", passwordFile_, "A file that holds the server's password");
  syntax.option("--timeout", timeout_,
                fmt::format("Give up on the other end after so many seconds of silence (default: {})",
                            net::defaultPatience.count()));
}

std::string ConnectionOptions::name() const {
  return name_ ? std::string(trimmed(*name_)) : net::defaultName();
}

std::string ConnectionOptions::password() const {
  if (!passwordFile_) return {};
  const auto refusal = [&](std::string_view why) {
    return Error(fmt::format("the password file {} {}", inQuotes(*passwordFile_), why));
  };
  std::string text;
  try {
    text = trimmed(toUtf8(readFile(*passwordFile_)));
  } catch (const EncodingError&) {
    throw refusal("is not UTF-8");
  }
  if (text.empty()) throw refusal("is empty");
  if (text.find_first_of("\r\n") != std::string::npos) throw refusal("has more than one line");
  return text;
}

/// A server takes two seconds to decide that a name is free again.
net::Time ConnectionOptions::patience() const { return timeoutOf(timeout_, net::defaultPatience, 3); }

}  // namespace xge::cli
