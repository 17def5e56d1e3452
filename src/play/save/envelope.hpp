#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// What every version of the format has in common, so that any release can tell damage from a newer save.
namespace xge::save {

constexpr std::string_view formatName = "xge-save";
constexpr int formatVersion = 2;

struct Envelope {
  std::string format;
  std::optional<double> version;
  std::string claimedChecksum;
  /// Of the values and not of their spelling, order or spacing. It leaves out the claimed one.
  std::uint64_t checksum = 0;
  std::string fault;  ///< Why the text could not be read to its end; empty if it could.
};

/// One pass over UTF-8 text, which builds nothing and stops at the first fault.
Envelope readEnvelope(std::string_view text);

}  // namespace xge::save
