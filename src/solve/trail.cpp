#include "solve/trail.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"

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

Journal::Journal(std::shared_ptr<const Journal> parent, std::uint64_t branchFrame,
                 std::span<const KeyChange> changes, std::atomic<std::size_t>& bytesInUse)
    : parent_(std::move(parent)),
      branchFrame_(branchFrame),
      changes_(changes.begin(), changes.end()),
      bytesInUse_(bytesInUse) {
  bytesInUse_ += bytes();
}

Journal::~Journal() {
  bytesInUse_ -= bytes();
  // One at a time, since a chain can be too long for the call stack.
  while (parent_ && parent_.use_count() == 1) parent_ = std::exchange(parent_->parent_, nullptr);
}

std::size_t Journal::bytes() const { return 2 * sizeof(Journal) + changes_.size() * sizeof(KeyChange); }

Route Journal::routeTo(std::uint64_t frame) const {
  Route route{.frames = frame};
  for (const Journal* trail = this; trail != nullptr;
       frame = trail->branchFrame_, trail = trail->parent_.get()) {
    std::copy_if(trail->changes_.rbegin(), trail->changes_.rend(), std::back_inserter(route.changes),
                 [&](const KeyChange& change) { return change.frame < frame; });
  }
  std::ranges::reverse(route.changes);
  return route;
}

}  // namespace xge
