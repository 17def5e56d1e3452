#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/vec2.hpp"
#include "play/seat_names.hpp"
#include "xge/script.hpp"
#include "xge/world.hpp"

namespace xge {

/// Writes input down as the script that gives it again.
class Recorder {
public:
  Recorder(const Game& game, const World& start);

  void addFrame(std::span<const Input> inputs);

  Script script;

private:
  void addPoint(std::uint8_t seat);
  void addLine(std::uint8_t seat, ScriptLine line);

  std::vector<SeatInfo> seats_;
  std::string speaker_{localSeat};
  /// By seat, with one even if there are none. A line gives both axes, and an input only one.
  std::vector<Vec2> pointers_;
};

}  // namespace xge
