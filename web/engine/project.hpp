#pragma once

#include <map>
#include <optional>

#include "values.hpp"
#include "xge/bundle.hpp"

namespace xge::web {

/// The files of one game, and what they last loaded as.
class Project {
public:
  explicit Project(std::string mainFile) : mainFile_(std::move(mainFile)) {}

  void put(const std::string& path, std::string bytes) { files_[path] = std::move(bytes); }

  /// Gives the problems, as `xge check` would if `reviews`, and the paths that were read or missed.
  val load(bool reviews);
  /// Nothing unless the last `load` had no errors. So too for what follows.
  const std::optional<Game>& game() const { return game_; }

  /// Plays a script as `xge test` would, unless that takes too long.
  val test(const std::string& name, const std::string& script, double mostSeconds) const;
  val webPage(const std::string& runtime) const;

private:
  std::string mainFile_;
  std::map<std::string, std::string> files_;
  Bundle bundle_;
  std::optional<Game> game_;
};

}  // namespace xge::web
