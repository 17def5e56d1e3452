#pragma once

#include <span>

#include "sim/blocks.hpp"
#include "sim/commands.hpp"
#include "sim/conditions.hpp"
#include "sim/drive.hpp"
#include "sim/edges.hpp"
#include "sim/frame.hpp"
#include "sim/keys.hpp"
#include "sim/texts.hpp"
#include "xge/input.hpp"

namespace xge {

/// One frame of `frame.world`. `handleTouches()` finds the touches of the swept move and lets them react.
template <typename HandleTouches>
void playFrame(Frame& frame, std::span<const Input> inputs, HandleTouches&& handleTouches) {
  frame.commandsRun = frame.testsRun = 0;
  frame.sounds.clear();
  ++frame.world.header->frame;

  if (!inputs.empty()) applyInputs(frame, inputs);
  if (!frame.model.reels.empty()) animate(frame.world);
  drive(frame);
  if (frame.world.header->extentsStale) measureExtents(frame.world);
  runEdgeRules(frame);
  if (frame.world.header->carriesOrHops) makeHops(frame);

  frame.paths.begin();
  handleTouches();
  const ObjectId clamped = frame.paths.finish();
  if (clamped != none) frame.faults.note(Fault::clamped, frame.model.familyOf(clamped).site);
  stickAtEdges(frame);

  if (frame.stateChange != nullptr) {
    changeState(frame, *frame.stateChange);
    frame.stateChange = nullptr;
    rebindKeys(frame);
  }
  runConditions(frame);
  refreshTexts(frame.world, &frame.faults);
}

}  // namespace xge
