#include "xge/playthrough.hpp"

#include <utility>

#include "play/expectations.hpp"
#include "play/keys_down.hpp"
#include "play/recorder.hpp"

namespace xge {

using Kind = ScriptLine::Kind;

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
    recorder_ = std::make_unique<Recorder>(game_, world_);
  }
  runToNextFrame();
}

Playthrough::Playthrough(Playthrough&& other) noexcept = default;
Playthrough& Playthrough::operator=(Playthrough&& other) noexcept = default;
Playthrough::~Playthrough() = default;

void Playthrough::step(std::span<const Input> keys) {
  if (world_.halted()) return;
  if (!keys.empty()) queued_.insert(queued_.end(), keys.begin(), keys.end());
  stepper_.step(world_, queued_);
  if (recorder_) recorder_->addFrame(queued_);
  queued_.clear();

  if (stepper_.hasFaults()) {
    for (Diagnostic& fault : stepper_.takeFaults()) problems_.push_back(std::move(fault));
  }
  if (world_.halted()) {
    failed_ = true;
    cursor_.stop();
  } else if (cursor_.passFrame()) {
    runToNextFrame();
  }
}

void Playthrough::set(const std::string& name, double value) {
  world_.set(name, value);
  if (recorder_) recorder_->script.add({.kind = Kind::set, .value = value, .text = name});
}

void Playthrough::resume(World world) {
  if (recorder_) endedRecording_ = recording();
  recorder_.reset();
  world_ = std::move(world);
}

std::vector<Control> Playthrough::keysDown() const { return keysDownIn(world_); }

void Playthrough::runToNextFrame() {
  cursor_.runToNextFrame(script_, game_, queued_, [this](std::size_t index) { run(index); });
}

void Playthrough::run(std::size_t index) {
  const ScriptLine& line = script_.lines[index];
  if (line.kind == Kind::set) return set(line.text, line.value);
  ++expectations_;
  if (auto failure = judge(script_, line, queries_[index], game_, world_)) {
    failed_ = true;
    problems_.push_back(std::move(*failure));
  }
}

std::vector<Diagnostic> Playthrough::takeProblems() { return std::exchange(problems_, {}); }

Script Playthrough::recording() const {
  if (endedRecording_) return *endedRecording_;
  if (!recorder_) throw Error("nothing has been recorded");
  Script script = recorder_->script;
  const std::string& state = game_.states()[world_.state()].name;
  if (canExpectState(state)) script.add({.kind = Kind::expectState, .text = state});
  script.add({.kind = Kind::expectHash, .number = world_.hash()});
  return script;
}

}  // namespace xge
