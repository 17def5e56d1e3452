#include "play/recorder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/world_view.hpp"

namespace xge {

using Kind = ScriptLine::Kind;

Recorder::Recorder(const Game& game, const World& start)
    : script{.seed = start.seed()},
      seats_(game.seats()),
      pointers_(std::max<std::size_t>(seats_.size(), 1), WorldView::reading(start).header->pointer) {}

void Recorder::addFrame(std::span<const Input> inputs) {
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Input& input = inputs[index];
    if (!nameOfSeat(seats_, input.seat)) continue;
    if (!isPointer(input.control)) {
      addLine(input.seat, {.kind = input.value != 0 ? Kind::hold : Kind::release, .control = input.control});
      continue;
    }
    for (std::size_t seat = 0; seat < pointers_.size() && !std::isnan(input.value); ++seat) {
      if (input.seat != 0 && input.seat != seat + 1) continue;
      pointers_[seat][input.control == pointerX ? xAxis : yAxis] = input.value;
    }
    const bool goesOn = index + 1 < inputs.size() && isPointer(inputs[index + 1].control) &&
                        inputs[index + 1].seat == input.seat;
    if (!goesOn) addPoint(input.seat);
  }
  script.add({.kind = Kind::wait, .number = 1});
}

void Recorder::addPoint(std::uint8_t seat) {
  const auto add = [&](std::size_t from, Vec2 place) {
    addLine(static_cast<std::uint8_t>(from), {.kind = Kind::point, .x = place.x, .y = place.y});
  };
  add(seat, pointers_[std::max<std::size_t>(seat, 1) - 1]);
  // A local line moves every seat's pointer on both axes, which a local input on one axis did not.
  for (std::size_t other = 1; seat == 0 && other < pointers_.size(); ++other) {
    if (pointers_[other] != pointers_.front()) add(other + 1, pointers_[other]);
  }
}

void Recorder::addLine(std::uint8_t seat, ScriptLine line) {
  if (std::string name = nameOfSeat(seats_, seat).value_or(""); name != speaker_) {
    speaker_ = std::move(name);
    script.add({.kind = Kind::seat, .text = speaker_});
  }
  script.add(std::move(line));
}

}  // namespace xge
