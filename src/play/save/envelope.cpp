#include "play/save/envelope.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "sim/hasher.hpp"

namespace xge::save {
namespace {

using Json = nlohmann::json;

constexpr std::size_t deepest = 16;

enum Tag : std::uint8_t { nullTag, booleanTag, numberTag, stringTag, arrayTag, objectTag, memberTag };

std::uint64_t hashOf(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

class Scanner : public Json::json_sax_t {
public:
  explicit Scanner(std::string_view text) : text_(text) {}

  Envelope envelope;

  bool null() override { return add(hashWords(nullTag, 0, 0)); }
  bool boolean(bool value) override { return add(hashWords(booleanTag, value ? 1 : 0, 0)); }
  bool number_integer(std::int64_t value) override { return number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) override { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string&) override { return number(value); }
  bool binary(Json::binary_t&) override { return false; }

  bool string(std::string& value) override {
    if (isAt("format")) envelope.format = value;
    if (!isAt("checksum")) return add(hashWords(stringTag, hashOf(value), 0));
    envelope.claimedChecksum = value;
    return true;
  }

  bool key(std::string& name) override {
    open_.back().key = name;
    return true;
  }

  bool start_object(std::size_t) override { return start(objectTag); }
  bool start_array(std::size_t) override { return start(arrayTag); }
  bool end_object() override { return end(); }
  bool end_array() override { return end(); }

  bool parse_error(std::size_t place, const std::string&, const Json::exception&) override {
    envelope.fault = place > text_.size()
                         ? "it ends too soon"
                         : fmt::format("it is not JSON at line {}",
                                       std::ranges::count(text_.substr(0, place - 1), '\n') + 1);
    return false;
  }

private:
  struct Open {
    Tag tag;
    std::uint64_t hash = 0;
    std::string key{};
  };

  bool isAt(std::string_view name) const { return open_.size() == 1 && open_.back().key == name; }

  bool number(double value) {
    if (isAt("version")) envelope.version = value;
    return add(hashWords(numberTag, std::bit_cast<std::uint64_t>(value + 0.0), 0));
  }

  bool add(std::uint64_t hash) {
    if (open_.empty()) {
      envelope.checksum = hash;
    } else if (Open& open = open_.back(); open.tag == arrayTag) {
      open.hash = hashWords(arrayTag, open.hash, hash);
    } else {
      open.hash += hashWords(memberTag, hashOf(open.key), hash);
    }
    return true;
  }

  bool start(Tag tag) {
    open_.push_back({tag});
    if (open_.size() > deepest) envelope.fault = fmt::format("it is nested more than {} deep", deepest);
    return open_.size() <= deepest;
  }

  bool end() {
    const std::uint64_t hash = hashWords(open_.back().tag, open_.back().hash, 0);
    open_.pop_back();
    return add(hash);
  }

  std::string_view text_;
  std::vector<Open> open_;
};

}  // namespace

Envelope readEnvelope(std::string_view text) {
  Scanner scanner(text);
  Json::sax_parse(text, &scanner);
  return std::move(scanner.envelope);
}

}  // namespace xge::save
