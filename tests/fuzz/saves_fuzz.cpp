#include <nlohmann/json.hpp>
#include <vector>

#include "fuzz/fuzzer.hpp"
#include "fuzz/subjects.hpp"
#include "play/save/envelope.hpp"
#include "xge/benchmark.hpp"
#include "xge/save.hpp"
#include "xge/script.hpp"

namespace xge::fuzz {
namespace {

using Json = nlohmann::json;

std::string freshSave(Random& random) {
  RandomPlayer player(anyOf(subjects(), random), random());
  player.play(random() % 300);
  return saveText(player.world());
}

void gather(Json& value, std::vector<Json*>& all) {
  all.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& part : value) gather(part, all);
}

Json& anyPartOf(Json& root, Random& random) {
  std::vector<Json*> all;
  gather(root, all);
  return *anyOf(all, random);
}

void change(Json& value, const Json& given, Random& random) {
  const bool takesGiven = random() % 2 == 0;
  if (value.is_object() && given.is_object() && takesGiven) {
    value.update(given);
  } else if (value.is_array() && takesGiven) {
    value.push_back(value.empty() ? given : value.back());
  } else if (value.is_structured() && !value.empty()) {
    value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size())));
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else if (value.is_number()) {
    value = given.is_number() ? given : Json::parse(awkwardNumber(random));
  } else if (value.is_string() && !takesGiven) {
    value = withBytesChanged(value.get<std::string>());
  } else {
    value = given;
  }
}

std::string textOf(const Json& save) { return save.dump(-1, ' ', false, Json::error_handler_t::ignore); }

}  // namespace

/// The checksum is put right, as anyone who meant harm would do.
std::string mutate(std::string_view input, std::string_view donorText, Random& random) {
  Json save = Json::parse(input, nullptr, false);
  Json donor = Json::parse(donorText, nullptr, false);
  if (!save.is_object() || !donor.is_object() || random() % 256 == 0) return freshSave(random);
  if (random() % 64 == 0) return withBytesChanged(std::string(input));
  change(anyPartOf(save, random), anyPartOf(donor, random), random);
  save["checksum"] = "";
  Json values;
  save["checksum"] = hashText(save::readEnvelope(textOf(save), values).checksum);
  return textOf(save);
}

void take(std::string_view input) {
  for (const Game& game : subjects()) {
    if (input.find('"' + game.window().title + '"') == std::string_view::npos) continue;
    const World world = parseSave(game, input, "save").world;
    favour(input);
    exercise(game, world);
  }
}

}  // namespace xge::fuzz
