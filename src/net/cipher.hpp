#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace xge::net {

enum class Side : std::uint8_t { client, server };

/// Packets on the `sure` lane all arrive, in order. On the `quick` lane one may be lost, or dropped for a
/// newer one.
enum class Lane : std::uint8_t { sure, quick };

using Secret = std::array<unsigned char, 32>;

/// Encrypts and numbers the packets of one connection.
class Cipher {
public:
  Cipher(const Secret& key, Side side) : key_(key), side_(side) {}

  std::string seal(Lane lane, std::string_view plain);
  /// Throws `Breach` unless the other side sealed the packet for this lane, and later than the last one.
  std::string open(Lane lane, std::string_view packet);

private:
  Secret key_;
  Side side_;
  std::array<std::uint64_t, 2> sealed_{}, opened_{};
};

/// One side of a Diffie-Hellman exchange whose base is a hash of the password, as in CPace. The two sides get
/// the same key only if they have the same password. Nothing that crosses the network lets anyone test a
/// guess at it, except by one connection for each guess.
class KeyAgreement {
public:
  /// `salt` is a `freshSalt` of the client's.
  KeyAgreement(std::string_view password, std::string_view salt);

  static constexpr std::size_t saltBytes = 16;
  static std::string freshSalt();

  /// To send to the other side.
  const std::string& share() const { return share_; }

  /// `transcript` is all that both have sent. Throws `Breach` if theirs is no share.
  Secret agree(std::string_view theirShare, std::string_view transcript) const;

private:
  Secret scalar_{};
  std::string share_;
};

}  // namespace xge::net
