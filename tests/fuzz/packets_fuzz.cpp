#include "fuzz/fuzzer.hpp"
#include "net/cipher.hpp"
#include "net/codec.hpp"
#include "net/datagram.hpp"
#include "net/feed.hpp"
#include "net/match.hpp"
#include "net/parcel.hpp"
#include "net/parting.hpp"
#include "net/prediction.hpp"

namespace xge::net {
namespace {

const Game& pong() {
  static const Game game = loadGame(XGE_SOURCE_DIR "/games/base/pong.xml").game.value();
  return game;
}

/// Whatever is read can be written, and is then read as the same.
template <typename Message>
Message decoded(std::string_view bytes) {
  auto message = decode<Message>(bytes);
  const std::string again = encode(message);
  try {
    fuzz::require(encode(decode<Message>(again)) == again, "a message is read as it was written");
  } catch (const Breach&) {
    fuzz::require(false, "what is written can be read");
  }
  return message;
}

/// Each packet is a byte for its length, and then so many.
std::string_view takePacket(std::string_view& bytes) {
  const std::string_view packet = bytes.substr(1, static_cast<unsigned char>(bytes.front()));
  bytes.remove_prefix(1 + packet.size());
  return packet;
}

/// What the server then sends must be sound, whatever the client has said.
void serve(std::string_view bytes) {
  Match match(pong(), 1);
  Feed feed;
  for (Time now{}; !bytes.empty(); now += std::chrono::milliseconds(50)) {
    const auto request = decoded<Request>(takePacket(bytes));
    if (const auto* const keys = std::get_if<Keys>(&request)) {
      feed.hear(*keys, match.log());
      match.hear(1, *keys);
    }
    match.step();
    if (const std::optional<Frames> frames = feed.takeDue(match.log(), true, now)) {
      try {
        decode<Reply>(encode<Reply>(*frames));
      } catch (const Breach&) {
        fuzz::require(false, "what the server sends can be read");
      }
    }
  }
}

void follow(std::string_view bytes) {
  const World start = pong().start(1);
  Prediction prediction(start, 0, 0, 1, 60);
  Unpacker unpacker;
  std::uint64_t keysHeard = 0;
  while (!bytes.empty()) {
    const auto reply = decoded<Reply>(takePacket(bytes));
    if (const auto* const piece = std::get_if<Piece>(&reply)) unpacker.add(*piece);
    if (const auto* const played = std::get_if<KeysPlayed>(&reply)) {
      prediction.restart(start, 1, played->count);
    }
    if (const auto* const frames = std::get_if<Frames>(&reply)) {
      prediction.hear(*frames);
      keysHeard = frames->keysHeard;
    }
    prediction.give(std::vector{press(Control{})});
    prediction.showFrame(prediction.shownFrame() + 1);
    prediction.keysAfter(keysHeard);
  }
}

void take(int kind, std::string_view bytes) {
  if (kind == 0) serve(bytes);
  if (kind == 1) follow(bytes);
  if (kind == 2) decoded<Greeting>(bytes);
  if (kind == 3) decoded<Status>(bytes);
  if (kind == 4 && peerOf(bytes)) countCommands(bytes);
  if (kind == 5) Cipher({}, Side::server).open(Lane::quick, bytes);
}

}  // namespace
}  // namespace xge::net

void xge::fuzz::take(std::string_view input) try {
  if (!input.empty()) net::take(static_cast<unsigned char>(input.front()) % 6, input.substr(1));
} catch (const net::Breach&) {
  return;
}
