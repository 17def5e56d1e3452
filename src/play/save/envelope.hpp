#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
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

/// One pass over UTF-8 text, which stops at the first fault. If there is none, `values` gets all but the
/// claimed checksum.
Envelope readEnvelope(std::string_view text, nlohmann::json& values);

}  // namespace xge::save
