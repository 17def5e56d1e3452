#include "net/link.hpp"

#include <fmt/format.h>

#include "base/spelling.hpp"

namespace xge::net {
namespace {

Greeting ownGreeting(std::string_view password) { return {protocol, XGE_VERSION, !password.empty()}; }

}  // namespace

std::string_view engineVersion() { return XGE_VERSION; }

bool isCompatible(const Greeting& theirs) {
  return theirs.protocol == protocol && theirs.engine == engineVersion();
}

std::string versionOf(const Greeting& greeting) {
  return fmt::format("xge {} (protocol {})", printable(greeting.engine.substr(0, 24)), greeting.protocol);
}

std::string ownVersion() { return versionOf(ownGreeting("")); }

void Link::greet(std::string_view password) {
  const std::string salt = KeyAgreement::freshSalt();
  Greeting own = ownGreeting(password);
  own.share = salt + agreement_.emplace(password, salt).share();
  greeting_ = encode(own);
  host_->send(peer_, Lane::sure, greeting_);
}

Greeting Link::answer(std::string_view packet, std::string_view password) {
  auto theirs = decode<Greeting>(packet);
  Greeting own = ownGreeting(password);
  if (isCompatible(theirs)) {
    const KeyAgreement agreement(password, theirs.share.substr(0, KeyAgreement::saltBytes));
    own.share = agreement.share();
    const std::string transcript = std::string(packet) + encode(own);
    cipher_.emplace(agreement.agree(theirs.share.substr(KeyAgreement::saltBytes), transcript), Side::server);
  }
  host_->send(peer_, Lane::sure, encode(own));
  return theirs;
}

Greeting Link::hearAnswer(std::string_view packet) {
  auto theirs = decode<Greeting>(packet);
  if (isCompatible(theirs)) {
    cipher_.emplace(agreement_.value().agree(theirs.share, greeting_.append(packet)), Side::client);
  }
  return theirs;
}

}  // namespace xge::net
