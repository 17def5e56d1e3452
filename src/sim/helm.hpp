#pragma once

#include <array>
#include <cstdint>

#include "base/headings.hpp"
#include "sim/model.hpp"

namespace xge {

class Frame;

/// Whether steering sets its heading.
inline bool canTurn(const Model& model, ObjectId id) {
  return model.objects[id].motor != none && model.familyOf(id).hasHeading;
}

/// Changes of course that have been decided but not yet made, since their angles take far less time together
/// than one after another. An object may have only one, so `settle` before its next, and before anything
/// reads its velocity or heading.
class Helm {
public:
  explicit Helm(Frame& frame) : frame_(frame) {}

  /// Only its heading changes, to that way.
  void face(ObjectId id, Vec2 way) { add({.id = id, .start = noteBearing(way), .setsVelocity = false}); }
  /// By at most so many degrees towards that way, from its heading or else from the way that it moves.
  void turnTowards(ObjectId id, Vec2 way, double most, double speed);
  /// By that many from the way that it moves or, at rest, from its heading.
  void swerve(ObjectId id, double degrees, double speed);

  void settle() {
    if (count_ != 0) makeTurns();
  }

private:
  static constexpr std::uint32_t mostTurns = Headings::capacity / 2;
  static constexpr std::uint8_t noPlace = UINT8_MAX;

  struct Turn {
    double degrees = 0;  ///< The most, if it has a goal.
    double speed = 0;
    ObjectId id = none;
    std::uint8_t start = noPlace;  ///< In `bearings_`, unless it starts from its heading.
    std::uint8_t goal = noPlace;   ///< Likewise, if it has one.
    bool setsVelocity = true;
  };

  std::uint8_t noteBearing(Vec2 way) {
    bearings_.setWay(bearingCount_, way);
    return static_cast<std::uint8_t>(bearingCount_++);
  }
  [[gnu::always_inline]] void add(const Turn& turn) {
    turns_[count_] = turn;
    if (++count_ == mostTurns) makeTurns();
  }
  double degreesAfter(const Turn& turn);
  void makeTurns();

  Frame& frame_;
  std::uint32_t count_ = 0, bearingCount_ = 0;
  std::array<Turn, mostTurns> turns_{};
  Headings bearings_;  ///< That the turns wait for.
  Headings courses_;
};

}  // namespace xge
