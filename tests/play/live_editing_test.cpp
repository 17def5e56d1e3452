#include <cstdlib>

#include "picture/text.hpp"
#include "platform/watch/error_panel.hpp"
#include "play/desk.hpp"
#include "play/saved_games.hpp"
#include "xge/data_folder.hpp"
#include "xge/watch.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::pair<std::string, std::string> misspelt{"<push state=\"paused\"", "<push state=\"pasued\""};
const std::pair<std::string, std::string> keeping{
    "<variables>", "<variables><variable name='best' keep='true'>0</variable>"};
const std::pair<std::string, std::string> scoring{
    "<inputs>", "<inputs><input button='b'><inc variable='best' /></input>"};

Edition walk(Edits edits = {}) {
  const std::string text = edited(readFile(XGE_SOURCE_DIR "/tests/cli/walk.xml"), edits);
  return editionOf(loadGame(text, "walk.xml", *memoryAssets()), 0);
}

/// Plays at a desk, with editions that come at set times.
class Editing : public testing::Test, public EditionSource {
public:
  Editing() {
#ifdef _WIN32
    _putenv_s("XDG_DATA_HOME", folder.path().string().c_str());
#else
    setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
#endif
    writeFile(gameFile, "");
  }

  std::optional<Edition> take(std::uint64_t /*seed*/) override {
    if (editions.empty() || editions.begin()->first > desk.time) return std::nullopt;
    return editions.extract(editions.begin()).mapped();
  }

  World playUntil(Clock::Time end, const Edition& first = walk()) {
    Playthrough playthrough(first.game.value(), {}, {});
    Keeper keeper(gameFile, playthrough);
    SaveSlot slot(gameFile, playthrough.game());
    editing.keeper = &keeper;
    playInRealTime(
        playthrough, desk, desk, [&] { return desk.time < end; }, {}, &slot, &editing);
    keeper.flush(playthrough.world());
    slotSaid = slot.takeNotices();
    return playthrough.world();
  }

  std::size_t quadsAt(Clock::Time time) const { return desk.quadsDrawn.lower_bound(time)->second; }

  ScratchFolder folder;
  std::filesystem::path gameFile = folder / "walk.xml";
  Desk desk;
  std::map<Clock::Time, Edition> editions;
  std::string reported;
  std::vector<std::string> slotSaid;
  LiveEditing editing{*this, [this](const auto& diagnostics) { reported += Error(diagnostics).what(); }};
};

TEST_F(Editing, PlayGoesOnWithTheKeyHeldAndANoticeShowsForAMoment) {
  desk.events = {{0s, {down("d")}}, {1s, {up("d")}}};
  editions = {{500ms, walk({{"\"speed\">4", "\"speed\">1"}})}};
  const World world = playUntil(4s);
  EXPECT_EQ(valueIn(world, "box.x"), 30 * 4 + 30 * 1);
  EXPECT_EQ(world.frame(), 240U);
  EXPECT_GT(quadsAt(600ms), quadsAt(400ms));
  EXPECT_EQ(quadsAt(3s), quadsAt(400ms));
}

TEST_F(Editing, ATapAtTheMomentOfAReloadIsNotLost) {
  desk.events = {{0s, {down("d"), up("d"), down("p"), up("p")}}};
  editions = {{1ms, walk()}};
  EXPECT_EQ(playUntil(1s).state(), 1U);
}

TEST_F(Editing, ABrokenEditShowsOverTheRunningGameUntilItIsMended) {
  desk.events = {{1s, {down("d")}}, {1500ms, {up("d")}}};
  editions = {{500ms, walk({misspelt})}, {4s, walk()}};
  EXPECT_EQ(valueIn(playUntil(8s), "box.x"), 120);
  EXPECT_THAT(reported, HasSubstr("walk.xml:39:27: error: no state is named 'pasued'"));
  EXPECT_EQ(quadsAt(3900ms), quadsAt(0s) + 3);
  EXPECT_EQ(quadsAt(7s), quadsAt(0s));
}

TEST_F(Editing, TheWindowAndTheFrameRateFollow) {
  editions = {
      {1s, walk({{"\"Walk\"", "\"Run\""}, {">320<", ">400<"}, {">60</framerate", ">10</framerate"}})}};
  EXPECT_EQ(playUntil(3s).frame(), 60U + 20U);
  EXPECT_EQ(desk.settings.title, "Run");
  EXPECT_EQ(desk.settings.width, 400);
  EXPECT_EQ(desk.lastFrame.width, 400);
}

TEST_F(Editing, AGameThatBeginsToReadThePointerIsToldWhereItIs) {
  desk.events = {{0s, {moveTo(7, 8)}}};
  editions = {{1s, walk({{">speed</move>", ">mouse.x</move>"}})}};
  EXPECT_EQ(valueIn(playUntil(2s), "mouse.x"), 7);
}

TEST_F(Editing, AHaltedWorldWaitsAndAnEditStartsItAgainWithItsKeptScore) {
  desk.events = {{0s, {down("b"), down("d")}}, {500ms, {up("d"), down("h")}}};
  editions = {{2s, walk({keeping})}};
  const World world = playUntil(
      3s,
      walk({keeping,
            scoring,
            {"<inputs>", "<inputs><input button='h'><trigger object='box' action='loop' /></input>"},
            {"<actions>", "<actions><action name='loop'><trigger object='box' action='loop' /></action>"}}));
  EXPECT_GT(quadsAt(1s), quadsAt(0s));
  EXPECT_FALSE(world.halted());
  EXPECT_EQ(valueIn(world, "box.x == 0 and best == 1"), 1);
}

TEST_F(Editing, AKeptScoreComesBackAfterAnEditThatDroppedIt) {
  desk.events = {{0s, {down("b"), up("b"), down("b"), up("b")}}, {3s, {down("b")}}};
  editions = {{1s, walk()}, {2s, walk({keeping, scoring})}};
  EXPECT_EQ(valueIn(playUntil(4s, walk({keeping, scoring})), "best"), 3);
  EXPECT_EQ(valueIn(playUntil(5s, walk({keeping})), "best"), 3);
}

TEST_F(Editing, AnEditToTheStartOfAKeptVariableIsNotStoredAsAScore) {
  editions = {{1s, walk({keeping, {"keep='true'>0", "keep='true'>9"}})}};
  EXPECT_EQ(valueIn(playUntil(2s, walk({keeping})), "best"), 9);
  EXPECT_FALSE(std::filesystem::exists(gameDataFolder(gameFile) / "kept.json"));
}

TEST_F(Editing, TheKeysOfTheSlotMoveOutOfTheGamesWay) {
  editions = {{1s, walk({{"button=\"p\"", "button=\"f5\""}})}};
  desk.events = {{2s, {down("f5"), down("f6")}}};
  EXPECT_EQ(playUntil(3s).state(), 1U);
  EXPECT_THAT(slotSaid, ElementsAre("the game uses F5, so F6 saves", HasSubstr("saved frame")));
}

TEST_F(Editing, AGameThatIsBrokenAtLaunchWaitsForAGoodEdition) {
  editions = {{1s, walk({{"</game>", ""}})}, {2s, walk()}};
  const auto goOn = [&] { return desk.time < 9s; };
  EXPECT_TRUE(waitUntilMended(walk({misspelt}), 0, desk, desk, goOn, editing));
  EXPECT_EQ(desk.drawings, 2);
  EXPECT_EQ(desk.settings.title, "Walk");
  EXPECT_THAT(reported, HasSubstr("error"));
  desk.events = {{3s, {{Kind::closed}}}};
  EXPECT_FALSE(waitUntilMended(walk({misspelt}), 0, desk, desk, goOn, editing));
  EXPECT_EQ(desk.time, 3s);
}

TEST_F(Editing, ARecordingIsRefused) {
  Playthrough playthrough(walkingGame(), {}, {.record = true});
  EXPECT_THAT(errorOf([&] {
                playInRealTime(
                    playthrough, desk, desk, [] { return false; }, {}, nullptr, &editing);
              }),
              HasSubstr("recorded"));
}

/// A sound device that the test pulls samples from.
struct Ear : AudioDevice {
  static inline Source source;
  static inline int openings = 0;

  static std::unique_ptr<AudioDevice> open(Source itsSource) {
    source = std::move(itsSource);
    ++openings;
    return std::make_unique<Ear>();
  }

  /// The loudest sample of the next tenth of a second.
  static float listen() {
    std::vector<Sample> samples(sampleRate / 10);
    source(samples);
    return std::ranges::max(samples, {}, &Sample::left).left;
  }
};

TEST(EditedSounds, PlayOnIfTheyAreTheSameAndGiveWayIfNotOnOneDevice) {
  const auto hum = [](double volume) {
    return std::vector<Sound>{{"hum", volume, 9 * sampleRate, {{Wave::sine, 200, 200, 9 * sampleRate}}}};
  };
  const std::vector<std::uint32_t> first{0};
  Speaker speaker({}, {"ear", Ear::open});
  speaker.follow(hum(0.5));
  speaker.play(first, {});
  speaker.follow(hum(0.5));
  EXPECT_NEAR(Ear::listen(), 0.5, 0.01);
  speaker.follow(hum(0.2));
  Ear::listen();
  EXPECT_EQ(Ear::listen(), 0);
  speaker.play({}, 0);
  EXPECT_NEAR(Ear::listen(), 0.2, 0.01);
  EXPECT_EQ(Ear::openings, 1);
}

TEST(ErrorPanel, WrapsBetweenWordsOrWithinOneAndCutsWhatIsLeft) {
  const auto width = static_cast<int>(measureText("one two", 20).width);
  EXPECT_THAT(wrapText("one two one two one", 20, width, 9), ElementsAre("one two", "one two", "one"));
  EXPECT_THAT(wrapText("one two one two one", 20, width, 2),
              ElementsAre("one two", testing::EndsWith("...")));
  EXPECT_THAT(wrapText("\u00e9\u00e9", 20, 1, 9), ElementsAre("\u00e9", "\u00e9"));
}

TEST(ErrorPanel, ManyLongErrorsStayInsideTheWindow) {
  const std::vector<Diagnostic> errors(
      50, {.file = "a.xml", .line = 1, .message = std::string(9000, 'W') + "{}\x1b\n\xff", .excerpt = "<a>"});
  for (const WindowSettings& window : {WindowSettings{"", 160, 120}, {"", 320, 200}, {"", 1280, 720}}) {
    ErrorPanel panel;
    panel.show(errors, window);
    const std::vector<Quad> quads = panel.over({}).quads;
    EXPECT_GE(quads.size(), 3U);
    for (const Quad& quad : quads) {
      EXPECT_LE(quad.x + quad.width, window.width);
      EXPECT_TRUE(quad.picture < 0 || quad.y + quad.height <= window.height) << window.height;
    }
  }
}

}  // namespace
}  // namespace xge::test
