#pragma once

#include <optional>

#include "net/codec.hpp"
#include "net/host.hpp"

namespace xge::net {

std::string_view engineVersion();

/// Whether both ends would play a game alike.
bool isCompatible(const Greeting& theirs);
/// Such as "xge 0.1.0 (protocol 1)".
std::string versionOf(const Greeting& greeting);
std::string ownVersion();

/// One end of a connection: a greeting each way, and then sealed messages.
class Link {
public:
  Link(Host& host, PeerId peer) : host_(&host), peer_(peer) {}

  /// A client's first step.
  void greet(std::string_view password);
  /// A server's. It answers any greeting, so that the client can name both versions.
  Greeting answer(std::string_view packet, std::string_view password);
  /// A client's second.
  Greeting hearAnswer(std::string_view packet);

  /// False until compatible greetings have crossed.
  bool isSealed() const { return cipher_.has_value(); }

  void request(Lane lane, const Request& message) { send(lane, encode(message)); }
  void reply(Lane lane, const Reply& message) { send(lane, encode(message)); }

  /// Throws `Breach`.
  std::string open(const HostEvent& packet) { return cipher_.value().open(packet.lane, packet.bytes); }

private:
  void send(Lane lane, std::string_view bytes) { host_->send(peer_, lane, cipher_->seal(lane, bytes)); }

  Host* host_;
  PeerId peer_;
  std::optional<KeyAgreement> agreement_;
  std::string greeting_;
  std::optional<Cipher> cipher_;
};

}  // namespace xge::net
