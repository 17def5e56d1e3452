#include "studio/playhead.hpp"

#include <utility>

#include "studio/tracer.hpp"

namespace xge {

Playhead::Playhead(Moment start) : now_(std::move(start)), stepper_(now_.world) {}

void Playhead::jumpTo(const Moment& moment) {
  if (moment.version != now_.version) stepper_ = Stepper(moment.world);
  now_ = moment;
}

void Playhead::headFor(const History& history, std::uint64_t frame) {
  const Moment& still = history.stillFor(frame);
  if (now_.frame() > frame || now_.frame() < still.frame()) jumpTo(still);
}

void Playhead::step(std::span<const Input> inputs, Trace* trace) {
  if (trace == nullptr) return stepper_.step(now_.world, inputs);
  *trace = Tracer::step(stepper_, now_, inputs);
}

void Playhead::follow(const History& history, Trace* trace) {
  step(history.inputsOf(frame() + 1), trace);
  const Moment& still = history.stillFor(frame());
  if (still.frame() == frame() && still.version != now_.version) return jumpTo(still);
  repeatEdits(history, frame(), *this);
}

}  // namespace xge
