#include "platform/watch/reloader.hpp"

#include <fstream>

#include "play/saved_games.hpp"
#include "xge/draw.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string walk(Edits edits = {}) { return edited(readFile(XGE_SOURCE_DIR "/tests/cli/walk.xml"), edits); }
std::string withSpeed(const std::string& speed) { return walk({{"\"speed\">4", "\"speed\">" + speed}}); }

class Reloading : public testing::Test {
public:
  Reloading() {
    writeFile(file, walk());
    reloader.load(0);
  }

  std::optional<Edition> look(int times) {
    for (; times > 0; --times) {
      if (reloader.look()) reloader.loadChange(0);
      if (auto edition = reloader.takeSettled()) return edition;
    }
    return std::nullopt;
  }

  /// Of the next edition, which must come and be good.
  double next(std::string_view expression) { return valueIn(look(enough).value().start.value(), expression); }
  std::string nextErrors() { return Error(look(enough).value().diagnostics).what(); }

  void writeInPlace(const std::string& text) const { std::ofstream(file, std::ios::binary) << text; }

  void writePicture(int width) const {
    savePng({width, 1, std::vector<Color>(static_cast<std::size_t>(width))}, folder / "lamp.png");
  }

  static constexpr int enough = Reloader::looksToSettleBroken + 1;
  ScratchFolder folder;
  fs::path file = folder / "walk.xml";
  Reloader reloader{file, defaultXmlParser()};
};

TEST_F(Reloading, EveryWayOfSavingCountsOnce) {
  writeFile(file, withSpeed("5"));  // By renaming.
  EXPECT_EQ(next("speed"), 5);
  const fs::file_time_type time = fs::last_write_time(file);
  writeInPlace(withSpeed("6"));
  fs::last_write_time(file, time);
  EXPECT_EQ(next("speed"), 6);
  writeInPlace(withSpeed("7"));
  fs::last_write_time(file, time - std::chrono::hours(9));
  EXPECT_EQ(next("speed"), 7);
  EXPECT_FALSE(look(enough));
}

TEST_F(Reloading, AHalfWrittenOrBrieflyMissingFileShowsNoError) {
  writeInPlace("");
  EXPECT_FALSE(look(3));
  writeInPlace(withSpeed("5").substr(0, 400));
  EXPECT_FALSE(look(3));
  fs::remove(file);
  EXPECT_FALSE(look(3));
  writeInPlace(withSpeed("5"));
  EXPECT_FALSE(look(1));
  writeInPlace(withSpeed("6"));
  EXPECT_EQ(next("speed"), 6);
}

TEST_F(Reloading, ASaveThatChangesNoByteChangesNothing) {
  writeFile(file, walk());
  EXPECT_FALSE(look(enough));
  fs::remove(file);
  EXPECT_FALSE(look(2));
  writeInPlace(walk());
  EXPECT_FALSE(look(enough));
}

TEST_F(Reloading, AFileThatStaysGoneIsAnErrorUntilItIsBack) {
  fs::remove(file);
  EXPECT_THAT(nextErrors(), HasSubstr("cannot read"));
  EXPECT_FALSE(look(enough));
  writeFile(file, walk());
  EXPECT_EQ(next("speed"), 4);
}

TEST_F(Reloading, AMissingPictureIsWatchedAndSoIsOneThatChanges) {
  writeFile(file,
            walk({{"<rectangle><width>20</width><height>20</height><color>color.green</color></rectangle>",
                   "<image><path>lamp.png</path></image>"}}));
  EXPECT_THAT(nextErrors(), HasSubstr("lamp.png"));
  writePicture(3);
  EXPECT_EQ(next("lamp.width"), 3);
  writePicture(8);
  EXPECT_EQ(next("lamp.width"), 8);
  writeFile(file, walk());
  EXPECT_EQ(next("lamp.width"), 20);
  writePicture(9);
  EXPECT_FALSE(look(enough));
}

TEST_F(Reloading, APartIsWatchedWhileItIsMissingBrokenOrGood) {
  const auto writePart = [&](const std::string& value) {
    writeFile(folder / "more.xml",
              "<part>\n<variables><variable name='more'>" + value + "</variable></variables></part>");
  };
  writeFile(file, walk({{"</window>", "</window><include file='more.xml' />"}}));
  EXPECT_THAT(nextErrors(), HasSubstr("cannot read 'more.xml'"));
  writePart("<");
  EXPECT_THAT(nextErrors(), HasSubstr("more.xml:2:34: error"));
  writePart("sped");
  EXPECT_THAT(nextErrors(), HasSubstr("more.xml:2:12: error"));
  writePart("speed + 1");
  EXPECT_EQ(next("more"), 5);
  writePart("speed + 2");
  EXPECT_EQ(next("more"), 6);
  writeFile(file, walk());
  EXPECT_EQ(next("speed"), 4);
  writePart("0");
  EXPECT_FALSE(look(enough));
}

#ifndef _WIN32
TEST_F(Reloading, ALinkIsFollowedWhereverItLeadsNow) {
  for (const std::string speed : {"5", "6"}) {
    writeFile(folder / speed, withSpeed(speed));
    fs::remove(file);
    fs::create_symlink(speed, file);
    EXPECT_EQ(next("speed == " + speed), 1);
  }
  writeFile(folder / "6", withSpeed("7"));
  EXPECT_EQ(next("speed"), 7);
}
#endif

}  // namespace
}  // namespace xge::test
