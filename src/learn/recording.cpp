#include "learn/recording.hpp"

#include <utility>

#include "xge/playthrough.hpp"

namespace xge {

struct Recording::Link {
  Link(Happening itsOwn, std::shared_ptr<const Link> before)
      : happening(std::move(itsOwn)), length(before ? before->length + 1 : 1), earlier(std::move(before)) {}
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link() {
    // One at a time, since a chain can be too long for the call stack.
    while (earlier && earlier.use_count() == 1) earlier = std::shared_ptr<const Link>(earlier->earlier);
  }

  Happening happening;
  std::size_t length;
  std::shared_ptr<const Link> earlier;
};

Recording Recording::lost() {
  Recording recording;
  recording.isLost_ = true;
  return recording;
}

void Recording::add(Happening happening) {
  if (last_ && last_->length == longest) *this = lost();
  if (!isLost_) last_ = std::make_shared<const Link>(std::move(happening), std::move(last_));
}

std::vector<Happening> Recording::happenings() const {
  std::vector<Happening> all(last_ ? last_->length : 0);
  for (const Link* link = last_.get(); link != nullptr; link = link->earlier.get()) {
    all[link->length - 1] = link->happening;
  }
  return all;
}

Script scriptLeadingTo(const Game& game, const World& world, const Recording& recording) {
  if (recording.isLost()) {
    throw Error(
        "this episode's input was not kept from its start: recording is off, or it has changed keys over a "
        "million times");
  }
  Playthrough playthrough(game, {}, {.seed = world.seed(), .record = true});
  std::vector<Input> inputs;
  const auto playUpTo = [&](std::uint64_t frame) {
    while (playthrough.world().frame() < std::min(frame, world.frame()) && !playthrough.world().halted()) {
      playthrough.step(std::exchange(inputs, {}));
    }
  };
  for (const Happening& each : recording.happenings()) {
    playUpTo(each.frame);
    each.name.empty() ? inputs.push_back(each.input) : playthrough.set(each.name, each.input.value);
  }
  playUpTo(world.frame());
  if (playthrough.world().hash() != world.hash()) {
    throw Error("this episode's recording does not lead to its world");
  }
  return playthrough.recording();
}

}  // namespace xge
