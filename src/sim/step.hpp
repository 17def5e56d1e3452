#pragma once

#include <concepts>
#include <span>

#include "sim/commands.hpp"
#include "sim/conditions.hpp"
#include "sim/drive.hpp"
#include "sim/edges.hpp"
#include "sim/frame.hpp"
#include "sim/gates.hpp"
#include "sim/keys.hpp"
#include "sim/lifecycle.hpp"
#include "sim/maps.hpp"
#include "sim/steering.hpp"
#include "sim/texts.hpp"
#include "sim/ties.hpp"
#include "sim/tile_touches.hpp"
#include "sim/timers.hpp"
#include "sim/travel.hpp"
#include "sim/walkers.hpp"
#include "xge/input.hpp"

namespace xge {

/// Without `IsLive`, the steps that only live rules and worlds need are left out.
template <bool IsLive, typename Move>
[[gnu::always_inline]] inline std::size_t playSteps(Frame& frame, std::span<const Input> inputs, Move& move) {
  const Model& model = frame.model;
  const bool isGated = IsLive && (!model.gated.empty() || !model.maps.empty());
  Header& header = *frame.world.header;
  frame.commandsRun = frame.senses.tests = 0;
  frame.sounds.clear();
  frame.forgetPresence();
  ++header.frame;
  ++frame.move;

  if (isGated && header.gatesStale) judgeGates(frame);
  if (!inputs.empty()) applyInputs(frame, inputs);
  if (!model.reels.empty()) animate(frame.world);
  if (IsLive) {
    if (!model.animatedApart.empty()) animateApart(frame.world);
    if (header.arrivalsStale) runArrivals(frame);
    if (model.counterCount != 0) runTimers(frame);
    if (frame.keysAreStale) rebindKeys(frame);
    if (!model.steered.empty()) steer(frame);
    if (!model.walkers.empty()) noteWalkers(frame);
  }
  drive(frame);
  if (header.forecastLeft-- == 0) move.forecast();
  runEdgeRules(frame);
  if (header.carriesOrHops()) makeHops(frame);

  std::size_t touches = 0;
  if (IsLive && model.hasWorldRules) {
    if (!model.tileTouchers.empty()) frame.clearings.survey(frame.world);
    if (!model.standers.empty()) touches = standOnTiles(frame);
    if (!model.bracedAtEdges.empty()) braceAtEdges(frame);
  }
  if (IsLive && header.tiesStale) followHolders(frame);

  frame.paths.begin();
  if (IsLive && !frame.walkers.empty()) pressWalkersDown(frame, move);
  touches += move.run();
  const ObjectId clamped = frame.paths.finish();
  if (clamped != none) frame.faults.note(Fault::clamped, model.familyOf(clamped).site);
  if (IsLive && model.hasWorldRules) {
    if (!model.walkers.empty()) putWalkersDown(frame, move);
    if (!model.wrapped.empty()) wrapRound(frame.world);
    if (!frame.mapsToReset.empty()) resetWaitingMaps(frame);
  }
  stickAtEdges(frame);
  if (IsLive && model.tieCount != 0) followHolders(frame);

  if (frame.stateChange != nullptr) changeState(frame);
  if (header.conditionsStale || model.conditionsWatchMotion) runConditions(frame);
  if (IsLive) {
    if (header.arrivalsStale) runArrivals(frame);
    if (frame.stateChange != nullptr) changeState(frame);
    if (isGated && (header.gatesStale || model.gatesWatchMotion)) judgeGates(frame);
    if (header.tiesStale) {
      header.gatesStale |= model.gatesWatchMotion && header.attached != 0;
      followHolders(frame);
    }
  }
  if (header.textsStale || model.textsWatchMotion) refreshTexts(frame.world, frame.senses);
  if (IsLive && model.lastingRoom != 0 && frame.lasting.needStoring(frame.world)) {
    frame.lasting.store(frame.reader(none));
  }
  return touches;
}

/// One frame of `frame.world`. `move.run()` finds the touches of the swept move, lets them react, and counts
/// them. `move.forecast()` may make objects steady.
template <std::derived_from<Surroundings> Move>
[[gnu::always_inline]] inline std::size_t playFrame(Frame& frame, std::span<const Input> inputs, Move& move) {
  const Model& model = frame.model;
  const bool isLive = (model.lifeCount | model.counterCount) != 0 || model.hasWorldRules;
  return isLive ? playSteps<true>(frame, inputs, move) : playSteps<false>(frame, inputs, move);
}

}  // namespace xge
