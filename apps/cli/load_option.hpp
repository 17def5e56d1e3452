#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "command.hpp"
#include "xge/game.hpp"
#include "xge/save.hpp"
#include "xge/script.hpp"

namespace xge::cli {

/// The `--load` option.
class LoadOption {
public:
  void declare(Syntax& syntax);

  bool isGiven() const { return file_.has_value(); }
  /// Empty if it is not given.
  std::string file() const { return file_.value_or(""); }

  /// A save has its own seed, so this throws `UsageError` if there are both.
  void refuseWith(const std::optional<std::uint64_t>& seed) const;

  /// The saved world, from which the script is to play. Reports warnings, and throws `Error` if it is
  /// refused.
  std::optional<Restored> read(const Game& game, const Script& script) const;

private:
  std::optional<std::string> file_;
};

}  // namespace xge::cli
