#include "net/uplink.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/spelling.hpp"
#include "net/limits.hpp"

namespace xge::net {
namespace {

const Client::Options& checked(const Client::Options& options) {
  if (isPlainText(options.name, limits::nameBytes)) return options;
  throw Error(
      fmt::format("{} will not do as a name, which is 1 to {} bytes of UTF-8 with no control character, "
                  "and no space at either end",
                  inQuotes(options.name), limits::nameBytes));
}

}  // namespace

Uplink::Uplink(const Client::Options& options)
    : options_(checked(options)), server_(toText(options.server)), host_(options.server, options.patience) {}

Uplink::~Uplink() { leave(); }

void Uplink::leave() {
  if (std::exchange(isOver_, true)) return;
  // Nobody waits to hear that it has arrived, so it goes several times.
  for (int count = 0; count < 3 && isWelcomed_; ++count) {
    link_.request(Lane::quick, Leave{});
    host_.flush();
  }
  host_.part(0, Parting::left);
}

std::optional<Reply> Uplink::next(Time now) {
  if (isOver_) return std::nullopt;
  if (now - std::exchange(askedAt_, now) >= shortestStall || !heardAt_) heardAt_ = now;
  while (const std::optional<HostEvent> event = host_.next(now)) {
    heardAt_ = now;
    try {
      if (std::optional<Reply> message = hear(*event)) return message;
    } catch (const Breach& breach) {
      reject(breach.parting);
    }
  }
  silence_ = now - *heardAt_;
  if (silence_ > options_.patience) reportParting(Parting::silence);
  return std::nullopt;
}

std::optional<Reply> Uplink::hear(const HostEvent& event) {
  if (event.kind == HostEvent::Kind::parted) reportParting(event.parting);
  if (event.kind == HostEvent::Kind::connected) {
    link_.greet(options_.password);
  } else if (!link_.isSealed()) {
    hearAnswer(event.bytes);
  } else {
    auto message = decode<Reply>(link_.open(event));
    isWelcomed_ |= std::holds_alternative<Welcome>(message);
    const auto* const piece = std::get_if<Piece>(&message);
    return piece != nullptr ? unpacker_.add(*piece) : std::move(message);
  }
  return std::nullopt;
}

void Uplink::hearAnswer(std::string_view packet) {
  const Greeting theirs = link_.hearAnswer(packet);
  isAnswered_ = true;
  if (!isCompatible(theirs)) {
    fail(fmt::format("{} has {}, and this is {}; both must be the same", server_, versionOf(theirs),
                     ownVersion()));
  }
  if (theirs.hasPassword && options_.password.empty()) fail(fmt::format("{} needs a password", server_));
  // Going on without one would take away the proof that this is the server that was meant.
  if (!theirs.hasPassword && !options_.password.empty()) {
    fail(fmt::format("{} has no password, so it may not be the server that you meant; to join it, give none",
                     server_));
  }
  link_.request(Lane::sure, Join{options_.name, options_.seat, options_.watches});
}

void Uplink::send(Lane lane, const Request& message) {
  if (isOver_) return;
  link_.request(lane, message);
  host_.flush();
}

void Uplink::fail(const std::string& message) {
  leave();
  throw Error(message);
}

void Uplink::reject(Parting why) {
  fail(fmt::format("gave up on the server at {}: {}", server_, reasonFor(why)));
}

void Uplink::reportParting(Parting why) {
  if (why != Parting::silence) {
    fail(fmt::format("{} {}: {}", server_,
                     isWelcomed_ ? "has ended the connection" : "has refused this client", reasonFor(why)));
  }
  if (!isAnswered_) fail(noAnswerFrom(options_.server));
  fail(fmt::format("lost the server at {}: {}", server_, reasonFor(why)));
}

Client::Connection Uplink::connection() const {
  return {.roundTrip = host_.roundTrip(0),
          .silence = silence_,
          .bytesSent = host_.bytesSent(),
          .bytesReceived = host_.bytesReceived()};
}

}  // namespace xge::net
