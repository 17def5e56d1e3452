// Valid games are damaged at random. Each must then be refused with a place in the file, or be playable.

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <random>

#include "base/files.hpp"
#include "language/definition/definition.hpp"
#include "support/played_game.hpp"
#include "xge/painter.hpp"

namespace xge::test {
namespace {

// No number here is large yet within the limits, since such a game would be slow with good reason.
// clang-format off
constexpr auto junk = std::to_array<std::string_view>({
    "", "0", "-1", "0.4", "1", "2", "30", "-0", "1e9", "-1e9", "1e300", "-1e300", "1e-320", "4294967296",
    "99999999999999999999", "1/0", "0/0", "nan", "true", "false", "(", "1 +", "..", "é€", "&amp;", "all",
    "ship", "ship.x", "ship.width", "score.width", "score.points", "aliens.2", "west.1.1", "1 / ship.lives",
    "self", "other", "it", "index", "nobody", "prey", "self.mark", "self.owner.x", "level", "wasps", "angry",
    "remaining(foe)", "cave", "cave.gem", "gem", "miner", "crates", "#", "camera.x", "<random min='0' max='3' draw='each'/>",
    "<random min='-3' max='3'/>", "<random min='-1e308' max='1e308'/>", "<die/>"});
// clang-format on

struct Span {
  std::size_t start = 0;
  std::size_t size = 0;
};

/// Where the elements, and the texts and attribute values, lie in a file that may already be damaged.
struct Outline {
  explicit Outline(const std::string& xml) {
    std::vector<Span> open;
    for (std::size_t at = xml.find('<'); at != std::string::npos; at = xml.find('<', at + 1)) {
      const bool comment = xml.compare(at, 4, "<!--") == 0;
      const std::size_t end = xml.find(comment ? "-->" : ">", at);
      if (end == std::string::npos) break;
      if (comment) {
        at = end;
      } else if (xml[at + 1] == '/') {
        if (open.empty()) continue;
        const std::size_t content = open.back().start + open.back().size;
        if (xml.find('<', content) == at) values.push_back({content, at - content});
        elements.push_back({open.back().start, end + 1 - open.back().start});
        open.pop_back();
      } else {
        (xml[end - 1] == '/' ? elements : open).push_back({at, end + 1 - at});
        for (std::size_t quote = xml.find("=\"", at); quote < end; quote = xml.find("=\"", quote + 2)) {
          values.push_back({quote + 2, xml.find('"', quote + 2) - quote - 2});
        }
      }
    }
  }

  std::vector<Span> elements;
  std::vector<Span> values;
};

void mangle(std::string& xml, std::mt19937& random) {
  const Outline outline(xml);
  if (outline.elements.empty() || outline.values.empty()) return;
  const auto anyOf = [&](const auto& list) { return list[random() % list.size()]; };
  const auto textAt = [&](Span span) { return xml.substr(span.start, span.size); };
  const Span element = anyOf(outline.elements);
  const Span other = anyOf(outline.elements);
  const Span value = anyOf(outline.values);
  switch (random() % 12) {
    case 0:
    case 1: xml.erase(element.start, element.size); break;
    case 2: xml.insert(element.start, textAt(element)); break;
    case 3: xml.insert(element.start, textAt(other)); break;
    case 4: {
      if (other.start < element.start + element.size) break;
      const std::string first = textAt(element);
      const std::string second = textAt(other);
      xml.replace(other.start, other.size, first).replace(element.start, element.size, second);
      break;
    }
    case 5: xml[element.start + random() % element.size] = static_cast<char>(random()); break;
    case 6: xml.replace(value.start, value.size, textAt(anyOf(outline.values))); break;
    default: xml.replace(value.start, value.size, anyOf(junk));
  }
}

void playAndDraw(const Game& game, std::mt19937& random) {
  World world = game.start(random());
  Stepper stepper(world);
  for (int frame = 0; frame < 40; ++frame) {
    const std::vector<KeyInfo>& keys = game.states()[world.state()].keys;
    std::vector<Input> inputs;
    if (!keys.empty()) {
      inputs.push_back({keys[random() % keys.size()].control, random() % 2 == 0 ? 0.0 : 1.0});
    }
    stepper.step(world, inputs);
  }
  for (std::size_t index = 0; index < world.objectCount(); ++index) {
    const ObjectInfo object = world.object(index);
    const auto inRange = [](double value) { return std::abs(value) <= 1e9; };
    EXPECT_TRUE(inRange(object.x) && inRange(object.y) && inRange(object.vx) && inRange(object.vy) &&
                object.heading >= 0 && object.heading < 360)
        << object.name;
    for (const Variable& variable : object.variables) EXPECT_TRUE(std::isfinite(variable.value));
  }
  Picture canvas;
  render(Painter().draw(world), canvas);
  EXPECT_EQ(canvas.width, game.window().width);
  EXPECT_NE(game.describe(0), "");
  EXPECT_FALSE(hasErrors(game.review()));
}

/// Whether it loaded.
bool tryGame(const std::string& xml, const AssetSource& assets, std::mt19937& random) {
  const LoadResult result = loadGame(xml, "mangled.xml", assets);
  EXPECT_EQ(result.game.has_value(), !hasErrors(result.diagnostics));
  for (const Diagnostic& each : result.diagnostics) EXPECT_GT(each.line, 0) << each.message;
  for (const std::string_view name : xmlParserNames()) {
    const XmlParser parser = findXmlParser(name).value();
    if (parser == defaultXmlParser()) continue;
    EXPECT_EQ(textOf(loadGame(xml, "mangled.xml", assets, parser).diagnostics), textOf(result.diagnostics))
        << name;
  }
  if (!result.game) return false;
  try {
    playAndDraw(*result.game, random);
  } catch (const Error& error) {
    // A seed may draw a value that its tag cannot take.
    EXPECT_FALSE(error.diagnostics().empty()) << error.what();
  }
  return true;
}

/// How many of the mangled versions loaded. XGE_MANGLE_TIMES multiplies the rounds, for a longer search.
int tryVersionsOf(const std::filesystem::path& file, int rounds) {
  if (const char* times = std::getenv("XGE_MANGLE_TIMES")) rounds *= std::stoi(times);
  const std::string valid = readFile(file);
  const auto assets = folderAssets(file.parent_path());
  int loaded = 0;
  for (int seed = 0; seed < rounds && !testing::Test::HasFailure(); ++seed) {
    std::mt19937 random(seed);
    std::string xml = valid;
    for (int change = 0; change <= seed % 3; ++change) mangle(xml, random);
    loaded += tryGame(xml, *assets, random) ? 1 : 0;
    EXPECT_FALSE(testing::Test::HasFailure()) << file << " with seed " << seed << " gave:\n" << xml;
  }
  return loaded;
}

TEST(MangledGames, OneWithEveryTagIsRefusedOrPlayable) {
  const std::filesystem::path file = XGE_SOURCE_DIR "/tests/broken/every_tag.xml";
  ASSERT_EQ(textOf(loadGame(file).diagnostics), "");
  EXPECT_GT(tryVersionsOf(file, 500), 50) << "too few load for the test to say much about play";
}

TEST(MangledGames, TheOneWithEveryTagLacksNone) {
  const std::string xml = readFile(XGE_SOURCE_DIR "/tests/broken/every_tag.xml");
  const auto has = [&](const std::string& text) { return xml.find(text) != std::string::npos; };
  for (const definition::Type* type : definition::allTypes()) {
    for (const definition::Attribute& attribute : type->attributes) {
      EXPECT_TRUE(has(" " + std::string(attribute.name) + "=")) << attribute.name << " of " << type->name;
    }
    for (const definition::Slot& slot : type->slots) {
      for (const definition::Child& child : slot.choices) {
        const std::string start = "<" + std::string(child.tag);
        EXPECT_TRUE(has(start + ">") || has(start + " ")) << start << "> in " << type->name;
      }
    }
  }
}

TEST(MangledGames, OneWithEveryLiveRuleIsRefusedOrPlayable) {
  EXPECT_GT(tryVersionsOf(XGE_SOURCE_DIR "/tests/engine/golden/live.xml", 200), 20);
}

TEST(MangledGames, TheShippedOnesAreRefusedOrPlayable) {
  int loaded = 0;
  for (const auto& entry : std::filesystem::directory_iterator(XGE_SOURCE_DIR "/games")) {
    if (entry.path().extension() == ".xml") loaded += tryVersionsOf(entry.path(), 10);
  }
  EXPECT_GT(loaded, 0);
}

}  // namespace
}  // namespace xge::test
