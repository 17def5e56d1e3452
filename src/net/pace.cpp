#include "net/pace.hpp"

#include <algorithm>
#include <cmath>

namespace xge::net {
namespace {

using namespace std::chrono_literals;

constexpr Time stretch = 1500ms;
/// Time for one lost packet to be made good by the next.
constexpr Time playersMargin = 25ms;
constexpr Time watchersMargin = 100ms;
constexpr double mostDrift = 0.1;
/// Drifting further than this would take too long.
constexpr Time leastJump = 400ms;

}  // namespace

void Pace::note(Time time, std::uint64_t frame, Time now) {
  const double offset = sign_ * (static_cast<double>(frame) - framesIn(time));
  if (!stretchStart_ || now - *stretchStart_ > stretch) {
    worst_ = {offset, stretchStart_ ? worst_[0] : offset};
    stretchStart_ = now;
  }
  worst_[0] = std::max(worst_[0], offset);
}

std::optional<std::uint64_t> Pace::frameAt(Time now) {
  if (!stretchStart_) return std::nullopt;
  const double margin = sign_ > 0 ? 1 + framesIn(playersMargin) : framesIn(watchersMargin);
  const double wanted = sign_ * (std::max(worst_[0], worst_[1]) + margin);
  const double reach = framesIn(now - askedAt_) * mostDrift;
  askedAt_ = now;
  const bool jumps = !offset_ || std::abs(wanted - *offset_) > std::max(framesIn(leastJump), 2.0);
  offset_ = jumps ? wanted : std::clamp(wanted, *offset_ - reach, *offset_ + reach);
  return static_cast<std::uint64_t>(std::max(framesIn(now) + *offset_, 0.0));
}

Time Pace::timeOf(std::uint64_t frame) const {
  if (!offset_) return Time::max();
  const double seconds = (static_cast<double>(frame) - *offset_) / rate_;
  return std::chrono::ceil<Time>(std::chrono::duration<double>(std::clamp(seconds, 0.0, 9e9)));
}

}  // namespace xge::net
