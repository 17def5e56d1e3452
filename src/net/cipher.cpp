#include "net/cipher.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

#include "net/parting.hpp"
#include "xge/diagnostic.hpp"

namespace xge::net {
namespace {

constexpr std::size_t tagBytes = crypto_aead_chacha20poly1305_ietf_ABYTES;
using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

const unsigned char* bytesIn(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
unsigned char* roomIn(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

void startSodium() {
  if (sodium_init() < 0) throw Error("libsodium could not start");
}

Nonce nonceFor(Side sender, Lane lane, std::uint64_t number) {
  Nonce nonce{static_cast<unsigned char>(sender), static_cast<unsigned char>(lane)};
  protozero::add_varint_to_buffer(reinterpret_cast<char*>(&nonce[2]), number);
  return nonce;
}

}  // namespace

std::string Cipher::seal(Lane lane, std::string_view plain) {
  const std::uint64_t number = ++sealed_[static_cast<std::size_t>(lane)];
  std::string packet;
  protozero::add_varint_to_buffer(&packet, number);
  const std::size_t start = packet.size();
  packet.resize(start + plain.size() + tagBytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(roomIn(packet) + start, nullptr, bytesIn(plain), plain.size(),
                                            nullptr, 0, nullptr, nonceFor(side_, lane, number).data(),
                                            key_.data());
  return packet;
}

std::string Cipher::open(Lane lane, std::string_view packet) {
  require(packet.size() > tagBytes);
  const char* start = packet.data();
  std::uint64_t number = 0;
  try {
    number = protozero::decode_varint(&start, start + packet.size() - tagBytes);
  } catch (const protozero::exception&) {
    throw Breach(Parting::malformed);
  }
  packet.remove_prefix(static_cast<std::size_t>(start - packet.data()));
  std::string plain(packet.size() - tagBytes, '\0');
  const Nonce nonce = nonceFor(side_ == Side::client ? Side::server : Side::client, lane, number);
  require(crypto_aead_chacha20poly1305_ietf_decrypt(roomIn(plain), nullptr, nullptr, bytesIn(packet),
                                                    packet.size(), nullptr, 0, nonce.data(),
                                                    key_.data()) == 0);
  // ENet drops what the network repeats, so a repeat that gets this far was sent twice.
  std::uint64_t& last = opened_[static_cast<std::size_t>(lane)];
  require(number > last, Parting::replayed);
  last = number;
  return plain;
}

KeyAgreement::KeyAgreement(std::string_view password, std::string_view salt)
    : share_(crypto_core_ristretto255_BYTES, '\0') {
  startSodium();
  require(salt.size() == saltBytes);
  const std::string seed = fmt::format("xge key agreement{}{}", salt, password);
  std::array<unsigned char, crypto_core_ristretto255_HASHBYTES> hash{};
  crypto_hash_sha512(hash.data(), bytesIn(seed), seed.size());
  Secret base{};
  crypto_core_ristretto255_from_hash(base.data(), hash.data());
  crypto_core_ristretto255_scalar_random(scalar_.data());
  require(crypto_scalarmult_ristretto255(roomIn(share_), scalar_.data(), base.data()) == 0);
}

std::string KeyAgreement::freshSalt() {
  startSodium();
  std::string salt(saltBytes, '\0');
  randombytes_buf(salt.data(), salt.size());
  return salt;
}

Secret KeyAgreement::agree(std::string_view theirShare, std::string_view transcript) const {
  Secret shared{}, key{};
  // It fails for what is not in the group, and for the identity, which would give a key that anyone knows.
  require(theirShare.size() == share_.size() &&
          crypto_scalarmult_ristretto255(shared.data(), scalar_.data(), bytesIn(theirShare)) == 0);
  crypto_generichash(key.data(), key.size(), bytesIn(transcript), transcript.size(), shared.data(),
                     shared.size());
  return key;
}

}  // namespace xge::net
