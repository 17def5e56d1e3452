#pragma once

#include <span>

#include "sim/blocks.hpp"
#include "sim/commands.hpp"
#include "sim/conditions.hpp"
#include "sim/drive.hpp"
#include "sim/edges.hpp"
#include "sim/frame.hpp"
#include "sim/gates.hpp"
#include "sim/keys.hpp"
#include "sim/lifecycle.hpp"
#include "sim/texts.hpp"
#include "sim/ties.hpp"
#include "sim/timers.hpp"
#include "xge/input.hpp"

namespace xge {

/// One frame of `frame.world`. `handleTouches()` finds the touches of the swept move and lets them react.
template <typename HandleTouches>
void playFrame(Frame& frame, std::span<const Input> inputs, HandleTouches&& handleTouches) {
  const Model& model = frame.model;
  const bool isLive = model.lifeCount != 0 || model.counterCount != 0;
  Header& header = *frame.world.header;
  frame.commandsRun = frame.senses.tests = 0;
  frame.sounds.clear();
  frame.forgetPresence();
  ++header.frame;

  if (isLive && !model.gated.empty()) judgeGates(frame);
  if (!inputs.empty()) applyInputs(frame, inputs);
  if (!model.reels.empty()) animate(frame.world);
  if (isLive) {
    if (!model.animatedApart.empty()) animateApart(frame.world);
    if (header.arrivalsStale) runArrivals(frame);
    if (model.counterCount != 0) runTimers(frame);
    if (frame.keysAreStale) rebindKeys(frame);
  }
  drive(frame);
  if (header.extentsStale) measureExtents(frame.world);
  runEdgeRules(frame);
  if (header.carriesOrHops) makeHops(frame);
  if (isLive && header.tiesStale) followHolders(frame);

  frame.paths.begin();
  handleTouches();
  const ObjectId clamped = frame.paths.finish();
  if (clamped != none) frame.faults.note(Fault::clamped, model.familyOf(clamped).site);
  stickAtEdges(frame);
  if (isLive && model.tieCount != 0) followHolders(frame);

  if (frame.stateChange != nullptr) changeState(frame);
  if (header.conditionsStale || model.conditionsWatchMotion) runConditions(frame);
  if (isLive) {
    if (header.arrivalsStale) runArrivals(frame);
    if (frame.stateChange != nullptr) changeState(frame);
    if (!model.gated.empty()) judgeGates(frame);
    if (header.tiesStale) followHolders(frame);
  }
  if (header.textsStale || model.textsWatchMotion) refreshTexts(frame.world, frame.senses);
  if (isLive && model.lastingRoom != 0) frame.lasting.store(frame.reader(none));
}

}  // namespace xge
