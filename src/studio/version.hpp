#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "studio/rule_book.hpp"
#include "xge/game.hpp"

namespace xge {

struct Model;

/// One edition of a game, as one seed starts it.
class Version {
public:
  Version(Game game, const World& start);

  const Game& game() const { return game_; }
  const Model& model() const { return *model_; }
  std::uint64_t framesPerSecond() const {
    return static_cast<std::uint64_t>(game_.window().framesPerSecond());
  }
  /// Roughly what it takes to keep it.
  std::size_t bytes() const { return bytes_; }
  const RuleBook& rules() const { return rules_ ? *rules_ : rules_.emplace(*model_); }

private:
  Game game_;
  std::shared_ptr<const Model> model_;
  std::size_t bytes_;
  mutable std::optional<RuleBook> rules_;
};

/// A world, and the edition that it belongs to.
struct Moment {
  std::shared_ptr<const Version> version;
  World world;

  std::uint64_t frame() const { return world.frame(); }
};

Moment momentOf(Game game, World world);

}  // namespace xge
