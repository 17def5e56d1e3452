#include "xge/playthrough.hpp"

#include <utility>

#include "base/spelling.hpp"
#include "play/expectations.hpp"
#include "play/expression_parts.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

using Kind = ScriptLine::Kind;

/// Whether `expect state NAME` would read back as this name.
bool fitsInScript(const std::string& name) {
  return !name.empty() && name.find_first_of("#\r\n") == std::string::npos && trimmed(name) == name &&
         !startsWithOperator(name);
}

}  // namespace

Playthrough::Playthrough(Game game, Script script, const Options& options)
    : game_(std::move(game)),
      script_(std::move(script)),
      world_(options.from ? options.from->world
                          : game_.start(options.seed.value_or(script_.seed.value_or(0)))),
      stepper_(world_),
      queries_(compileScript(script_, game_, world_)) {
  if (options.from) queued_ = options.from->pending;
  if (options.record) {
    if (options.from) throw Error("a recording cannot start from a save");
    recording_ = Script{.seed = world_.seed()};
    lastPoint_ = {.kind = Kind::point,
                  .x = world_.evaluate(world_.compile("mouse.x")),
                  .y = world_.evaluate(world_.compile("mouse.y"))};
  }
  runToNextFrame();
}

void Playthrough::step(std::span<const Input> keys) {
  if (world_.halted()) return;
  queued_.insert(queued_.end(), keys.begin(), keys.end());
  stepper_.step(world_, queued_);
  if (recording_) {
    for (const Input& input : queued_) record(input);
    recording_->add({.kind = Kind::wait, .number = 1});
  }
  queued_.clear();

  if (stepper_.hasFaults()) {
    for (Diagnostic& fault : stepper_.takeFaults()) problems_.push_back(std::move(fault));
  }
  if (world_.halted()) {
    failed_ = true;
    framesToWait_ = 0;
  } else if (framesToWait_ > 0 && --framesToWait_ == 0) {
    runToNextFrame();
  }
}

void Playthrough::set(const std::string& name, double value) {
  world_.set(name, value);
  if (recording_) recording_->add({.kind = Kind::set, .value = value, .text = name});
}

void Playthrough::resume(World world) {
  if (recording_) endedRecording_ = recording();
  recording_.reset();
  world_ = std::move(world);
}

std::vector<Control> Playthrough::keysDown() const {
  const WorldView view = WorldView::reading(world_);
  std::vector<Control> keys;
  for (const std::uint8_t key : view.keysDown()) keys.push_back(view.model->keys[key]);
  return keys;
}

void Playthrough::record(const Input& input) {
  if (isPointer(input.control)) {
    (input.control == pointerX ? lastPoint_.x : lastPoint_.y) = input.value;
    recording_->add(lastPoint_);
  } else {
    recording_->add({.kind = input.value != 0 ? Kind::hold : Kind::release, .control = input.control});
  }
}

void Playthrough::runToNextFrame() {
  if (tapped_) queued_.push_back(release(*tapped_));
  tapped_.reset();
  while (framesToWait_ == 0 && next_ < script_.lines.size()) run(next_++);
}

void Playthrough::run(std::size_t index) {
  const ScriptLine& line = script_.lines[index];
  switch (line.kind) {
    case Kind::hold: queued_.push_back(press(line.control)); break;
    case Kind::release: queued_.push_back(release(line.control)); break;
    case Kind::wait: framesToWait_ = line.number; break;
    case Kind::tap:
      queued_.push_back(press(line.control));
      tapped_ = line.control;
      framesToWait_ = 1;
      break;
    case Kind::point:
      for (const Input& input : pointAt(line.x, line.y)) queued_.push_back(input);
      break;
    case Kind::set: set(line.text, line.value); break;
    case Kind::expect:
    case Kind::expectState:
    case Kind::expectHash:
      ++expectations_;
      if (auto failure = judge(script_, line, queries_[index], game_, world_)) {
        failed_ = true;
        problems_.push_back(std::move(*failure));
      }
      break;
  }
}

std::vector<Diagnostic> Playthrough::takeProblems() { return std::exchange(problems_, {}); }

Script Playthrough::recording() const {
  if (endedRecording_) return *endedRecording_;
  Script script = recording_.value();
  const std::string& state = game_.states()[world_.state()].name;
  if (fitsInScript(state)) script.add({.kind = Kind::expectState, .text = state});
  script.add({.kind = Kind::expectHash, .number = world_.hash()});
  return script;
}

}  // namespace xge
