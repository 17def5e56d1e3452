#include "solve/trail.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "play/expectations.hpp"

namespace xge {

void addChanges(std::vector<KeyChange>& changes, std::uint32_t frame, std::span<const Input> inputs) {
  static_assert(limits::pictureSide <= UINT16_MAX);
  for (const Input& input : inputs) {
    if (input.control != pointerY) changes.push_back({frame, input.control, input.value != 0});
    if (!isPointer(input.control)) continue;
    (input.control == pointerX ? changes.back().x : changes.back().y) =
        static_cast<std::uint16_t>(input.value);
  }
}

void addInputs(std::vector<Input>& inputs, const KeyChange& change) {
  if (!isPointer(change.control)) {
    return inputs.push_back(change.down ? press(change.control) : release(change.control));
  }
  for (const Input& input : pointAt(change.x, change.y)) inputs.push_back(input);
}

Script scriptOf(const Route& route, std::uint64_t seed) {
  Script script{.seed = seed};
  std::uint64_t played = 0;
  const auto waitUntil = [&](std::uint64_t frame) {
    if (frame > played) script.add({.kind = ScriptLine::Kind::wait, .number = frame - played});
    played = frame;
  };
  for (const KeyChange& change : route.changes) {
    waitUntil(change.frame);
    if (isPointer(change.control)) {
      script.add({.kind = ScriptLine::Kind::point,
                  .x = static_cast<double>(change.x),
                  .y = static_cast<double>(change.y)});
      continue;
    }
    script.add({.kind = change.down ? ScriptLine::Kind::hold : ScriptLine::Kind::release,
                .control = change.control});
  }
  waitUntil(route.frames);
  return script;
}

ScriptLine expectationOf(std::string expression) {
  std::ranges::replace_if(
      expression, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
  return {.kind = ScriptLine::Kind::expect, .text = std::move(expression)};
}

ScriptLine expectationOfState(const Game& game, const World& world) {
  const std::string& name = game.states()[world.state()].name;
  if (!canExpectState(name)) return {.kind = ScriptLine::Kind::expectHash, .number = world.hash()};
  return {.kind = ScriptLine::Kind::expectState, .text = name};
}

Track::Track(std::shared_ptr<const Track> parent, std::uint64_t branchFrame,
             std::span<const KeyChange> changes, std::atomic<std::size_t>& bytesInUse)
    : parent_(std::move(parent)),
      branchFrame_(branchFrame),
      changes_(changes.begin(), changes.end()),
      bytesInUse_(bytesInUse) {
  bytesInUse_ += bytes();
}

Track::~Track() {
  bytesInUse_ -= bytes();
  // One at a time, since a chain can be too long for the call stack.
  while (parent_ && parent_.use_count() == 1) parent_ = std::shared_ptr<const Track>(parent_->parent_);
}

std::size_t Track::bytes() const { return 2 * sizeof(Track) + changes_.size() * sizeof(KeyChange); }

Route Track::routeTo(std::uint64_t frame) const {
  Route route{.frames = frame};
  for (const Track* trail = this; trail != nullptr;
       frame = trail->branchFrame_, trail = trail->parent_.get()) {
    std::copy_if(trail->changes_.rbegin(), trail->changes_.rend(), std::back_inserter(route.changes),
                 [&](const KeyChange& change) { return change.frame < frame; });
  }
  std::ranges::reverse(route.changes);
  return route;
}

}  // namespace xge
