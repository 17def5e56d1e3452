#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "collide/shapes.hpp"
#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

/// When a pair touches, and what it does then. How pairs are found is not decided here.
///
/// The second of a pair may be a tile, under `Model::idOfTile`. An object paired with itself stands for its
/// coming to a cell's boundary, so that its turns are taken in time order with its touches.
namespace xge {

/// What a pair has done so far in this frame.
class PairTurn {
public:
  /// With the sides at which the second is solid to the first, and the other way round.
  static PairTurn taken(unsigned firstStuck, unsigned secondStuck) {
    PairTurn turn;
    turn.bits_ = takenBit | firstStuck | secondStuck << 4U;
    return turn;
  }

  bool isTaken() const { return bits_ != 0; }
  unsigned firstStuck() const { return bits_ & allSides; }
  unsigned secondStuck() const { return bits_ >> 4U & allSides; }
  /// Nothing more can happen between them.
  bool over() const { return bits_ == takenBit; }

private:
  static constexpr unsigned takenBit = 256;

  unsigned bits_ = 0;  ///< One word, since loading one that was stored in pieces stalls the processor.
};

struct Touch {
  Contact contact;  ///< As the first object sees it; its time counts from the start of the frame.
  /// Of those at one moment, the lowest goes first: turns at 0, and from 1 touches by their patience.
  std::uint8_t precedence = 1;

  static Touch turnAt(double time) { return {{time}, 0}; }
};

/// The pair's next touch. It depends on those two objects' paths alone, not on when it is asked.
std::optional<Touch> nextTouch(Frame& frame, Pair pair, PairTurn turn);

/// Whether an object that has stuck at those sides, earlier in this frame, is blocked again at this one.
bool staysSolid(const Frame& frame, ObjectId id, unsigned stuck, Side side);

/// Runs what the pair does at a touch, which is now.
void react(Frame& frame, Pair pair, const Contact& contact, PairTurn& turn, Surroundings& surroundings);

/// The second is on the lap that is nearest to the first.
std::array<Shape, 2> shapesNow(const Frame& frame, ObjectId a, ObjectId b);
/// Of their boxes or circles.
double gapNow(const Frame& frame, ObjectId a, ObjectId b);
/// Whether they overlap, or would with `a` shifted.
bool overlapNow(Frame& frame, ObjectId a, ObjectId b, Vec2 shift = {});

}  // namespace xge
