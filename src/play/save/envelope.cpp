#include "play/save/envelope.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "play/save/checksum.hpp"

namespace xge::save {
namespace {

using Json = nlohmann::json;

constexpr std::size_t deepest = 16;

class Scanner : public Json::json_sax_t {
public:
  Scanner(std::string_view text, Json& root) : text_(text), root_(root) {}

  Envelope envelope;

  bool null() override { return add(nullptr, checksum::ofNull()); }
  bool boolean(bool value) override { return add(value, checksum::ofFlag(value)); }
  bool number_integer(std::int64_t value) override { return number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) override { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string&) override { return number(value); }
  bool binary(Json::binary_t&) override { return false; }

  bool string(std::string& value) override {
    if (isAt("format")) envelope.format = value;
    if (!isAt("checksum")) return add(value, checksum::ofText(value));
    envelope.claimedChecksum = value;
    return true;
  }

  bool key(std::string& name) override {
    open_.back().key = name;
    return true;
  }

  bool start_object(std::size_t) override { return start(Json::value_t::object); }
  bool start_array(std::size_t) override { return start(Json::value_t::array); }
  bool end_object() override { return end(open_.back().members.result()); }
  bool end_array() override { return end(open_.back().items.result()); }

  bool parse_error(std::size_t place, const std::string&, const Json::exception&) override {
    envelope.fault = place > text_.size()
                         ? "it ends too soon"
                         : fmt::format("it is not JSON at line {}",
                                       std::ranges::count(text_.substr(0, place - 1), '\n') + 1);
    return false;
  }

private:
  struct Open {
    Json value;
    checksum::List items{};
    checksum::Object members{};
    std::string key{};
  };

  bool isAt(std::string_view name) const { return open_.size() == 1 && open_.back().key == name; }

  bool number(double value) {
    if (isAt("version")) envelope.version = value;
    return add(value, checksum::ofNumber(value));
  }

  bool add(Json value, std::uint64_t hash) {
    if (open_.empty()) {
      envelope.checksum = hash;
      root_ = std::move(value);
    } else if (Open& open = open_.back(); open.value.is_array()) {
      open.items.add(hash);
      open.value.push_back(std::move(value));
    } else {
      open.members.add(open.key, hash);
      open.value.get_ref<Json::object_t&>().insert_or_assign(open.key, std::move(value));
    }
    return true;
  }

  bool start(Json::value_t kind) {
    open_.push_back({Json(kind)});
    if (open_.size() > deepest) envelope.fault = fmt::format("it is nested more than {} deep", deepest);
    return open_.size() <= deepest;
  }

  bool end(std::uint64_t hash) {
    Json value = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(value), hash);
  }

  std::string_view text_;
  Json& root_;
  std::vector<Open> open_;
};

}  // namespace

Envelope readEnvelope(std::string_view text, Json& values) {
  Scanner scanner(text, values);
  Json::sax_parse(text, &scanner);
  return std::move(scanner.envelope);
}

}  // namespace xge::save
