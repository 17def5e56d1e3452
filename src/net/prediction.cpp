#include "net/prediction.hpp"

#include <algorithm>
#include <cmath>

#include "net/due_keys.hpp"

namespace xge::net {
namespace {

/// A server that sends frames faster than they can be played is made to wait.
constexpr std::size_t mostHeard = 16 * limits::framesPerMessage;

}  // namespace

Prediction::Prediction(const World& world, std::uint64_t frame, std::uint64_t keysPlayed, std::uint8_t seat,
                       int framesPerSecond)
    : seat_(seat),
      confirmed_(world),
      shown_(world),
      confirmer_(world),
      guesser_(world),
      confirmedFrame_(frame),
      shownFrame_(frame),
      keysPlayed_(keysPlayed),
      keysGuessed_(keysPlayed),
      sounds_(static_cast<std::uint64_t>(framesPerSecond / 4)) {}

void Prediction::restart(const World& world, std::uint64_t frame, std::uint64_t keysPlayed) {
  confirmed_ = world;
  confirmedFrame_ = frame;
  // A world from long ago is no reason to guess all the way back to the present.
  shownFrame_ = std::clamp(shownFrame_, frame, frame + limits::framesPerMessage);
  keysPlayed_ = keysPlayed;
  heard_.clear();
  sounds_.rewindTo(frame);
  isStale_ = true;
  hasDiverged_ = false;
}

void Prediction::hear(const Frames& frames) {
  const std::uint64_t known = heardFrame();
  const std::uint64_t last = frames.after + frames.count;
  if (frames.after > known || last <= known || heard_.size() > mostHeard) return;
  heard_.resize(last - confirmedFrame_);
  for (const PlayedKey& played : frames.keys) {
    if (played.key.frame > known) heard_[played.key.frame - confirmedFrame_ - 1].keys.push_back(played);
  }
  for (const Check& check : frames.checks) {
    if (check.frame > known) heard_[check.frame - confirmedFrame_ - 1].hash = check.hash;
  }
}

void Prediction::give(std::span<const Input> inputs) {
  for (const Input& input : inputs) {
    if (seat_ == 0 || std::isnan(input.value)) continue;
    const double value = isPointer(input.control) ? std::clamp<double>(input.value, 0, limits::pictureSide)
                                                  : static_cast<double>(input.value != 0);
    ownKeys_.push_back({shownFrame_ + 1, input.control, static_cast<std::uint16_t>(std::lround(value))});
  }
}

void Prediction::showFrame(std::uint64_t frame, const std::function<void()>& onConfirmed) {
  isStale_ |= frame < shownFrame_;
  shownFrame_ = std::max(frame, confirmedFrame_);
  while (!heard_.empty() && confirmedFrame_ < shownFrame_) {
    confirmFrame();
    if (onConfirmed) onConfirmed();
  }
  for (; keysDropped_ < keysPlayed_ && !ownKeys_.empty(); ++keysDropped_) ownKeys_.pop_front();
  sounds_.forgetUpTo(confirmedFrame_);
  if (std::exchange(isStale_, false)) {
    shown_ = confirmed_;
    guesses_.clear();
    keysGuessed_ = keysDropped_;
  }
  while (confirmedFrame_ + guesses_.size() < shownFrame_) guessFrame();
}

void Prediction::confirmFrame() {
  const Heard& heard = heard_.front();
  if (!isStale_ && (guesses_.empty() || guesses_.front() != heard.keys)) {
    rollbacks_ += guesses_.empty() ? 0 : 1;
    sounds_.rewindTo(confirmedFrame_);
    isStale_ = true;
  }
  const Time start = timeNow();
  step(confirmed_, confirmer_, heard.keys);
  // One frame that was interrupted counts for little.
  frameCost_ +=
      (std::min<Time>(timeNow() - start, 4 * frameCost_ + std::chrono::milliseconds(1)) - frameCost_) / 8;
  ++confirmedFrame_;
  if (isStale_) {
    sounds_.hear(confirmedFrame_, confirmer_.sounds());
  } else {
    guesses_.pop_front();
  }
  for (const PlayedKey& played : heard.keys) {
    keysPlayed_ += played.seat == seat_ && !played.isByServer ? 1 : 0;
  }
  hasDiverged_ |= heard.hash && *heard.hash != confirmed_.hash();
  heard_.pop_front();
}

void Prediction::guessFrame() {
  std::vector<PlayedKey>& keys = guesses_.emplace_back();
  const std::uint64_t frame = confirmedFrame_ + guesses_.size();
  for (std::size_t due = countDue(ownKeys_, keysGuessed_ - keysDropped_, frame); due > 0; --due) {
    const Key& key = ownKeys_[keysGuessed_++ - keysDropped_];
    keys.push_back({{frame, key.control, key.value}, seat_});
  }
  step(shown_, guesser_, keys);
  sounds_.hear(frame, guesser_.sounds());
}

void Prediction::step(World& world, Stepper& stepper, const std::vector<PlayedKey>& keys) {
  inputs_.resize(keys.size());
  std::ranges::transform(keys, inputs_.begin(), inputOf);
  stepper.step(world, inputs_);
  // They are the server's to report.
  if (stepper.hasFaults()) stepper.takeFaults();
}

Keys Prediction::keysAfter(std::uint64_t heard) const {
  Keys message{.framesHeard = heardFrame(), .first = std::clamp(heard, keysDropped_, keysGiven())};
  const std::uint64_t end =
      std::min({keysGiven(), keysDropped_ + limits::keysWaiting, message.first + limits::keysPerMessage});
  for (std::uint64_t each = message.first; each < end; ++each) {
    message.keys.push_back(ownKeys_[each - keysDropped_]);
  }
  return message;
}

}  // namespace xge::net
