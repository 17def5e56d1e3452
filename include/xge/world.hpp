// All that changes in play, and reading and writing it by name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace xge {

struct Opening;
struct QueryCode;

/// A global or an object's variable, as it is now.
struct Variable {
  std::string name;
  double value = 0;
};

/// A link, and the name of the object that it holds now.
struct LinkInfo {
  std::string name;
  std::string object;  ///< Empty for nobody.
};

/// One object as it is now.
struct ObjectInfo {
  std::string name;
  std::string className;
  double x = 0, y = 0;
  double vx = 0, vy = 0;  ///< Without carry.
  double width = 0, height = 0;
  double heading = 0;
  bool alive = false;  ///< In play.
  std::vector<Variable> variables;
  std::string mode;  ///< Empty if it has no modes.
  std::vector<LinkInfo> links;
};

/// An expression compiled by `World::compile`, for that world and its copies.
using Query = std::shared_ptr<const QueryCode>;

/// Everything about a game in play that can change. A copy has the same future as the original.
class World {
public:
  /// For the engine; call `Game::start`.
  explicit World(std::shared_ptr<const Opening> opening);
  World(const World& other);
  World(World&& other) noexcept = default;
  /// Allocates nothing when both are worlds of one game.
  World& operator=(const World& other);
  World& operator=(World&& other) noexcept = default;
  ~World() = default;

  std::uint64_t seed() const;
  /// How many frames have been played.
  std::uint64_t frame() const;
  /// True once a frame has passed a limit; stepping then does nothing.
  bool halted() const;
  /// Covers all that affects the future, and is the same on every machine.
  std::uint64_t hash() const;
  /// How many bytes a copy moves.
  std::size_t sizeInBytes() const;

  /// Whether the game reads `mouse.x` or `mouse.y`.
  bool usesPointer() const;

  /// The current state, as an index into `Game::states()`.
  std::size_t state() const;
  /// The state stack, the current state last.
  std::vector<std::size_t> stack() const;

  std::size_t objectCount() const;
  /// `index` counts in object order.
  ObjectInfo object(std::size_t index) const;
  std::vector<Variable> globals() const;

  /// The variables with `keep`, under the names that `set` takes.
  std::vector<Variable> kept() const;

  /// Writes a global, an object's variable (`paddle.score`), or its place or motion (`ball.vx`). Throws
  /// `Error` if there is none, or if nothing in the game can move the object in that way.
  void set(std::string_view name, double value);

  /// Compiles any expression of the language. Throws `Error` if it is wrong.
  Query compile(std::string_view expression) const;
  /// The result may be infinite or NaN.
  double evaluate(const Query& query) const;

private:
  friend class WorldView;

  std::shared_ptr<const Opening> opening_;
  std::vector<std::byte> memory_;
};

}  // namespace xge
