// The wording of each mistake in an include is in tests/broken/games/includes-*.txt.

#include <fmt/format.h>

#include "base/limits.hpp"
#include "cli/workspace.hpp"
#include "language/includes.hpp"
#include "play/saved_games.hpp"
#include "xge/draw.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

std::string ball(const std::string& name, const std::string& x = "0", const std::string& rest = "") {
  return fmt::format(
      "<object name='{}'><sprite><circle><radius>5</radius></circle></sprite>"
      "<position><x>{}</x><y>0</y></position>{}</object>",
      name, x, rest);
}

std::string objects(const std::string& content) { return "<objects>" + content + "</objects>"; }

std::string global(const std::string& name, const std::string& value) {
  return fmt::format("<variables><variable name='{}'>{}</variable></variables>", name, value);
}

class Includes : public Workspace {
public:
  /// Its `lists` are on line 3, and its one state shows `a`.
  void writeMain(const Words& parts, const std::string& lists) const {
    std::string includes;
    for (const std::string& part : parts) includes += "<include file='" + part + "' />";
    write("game/main.xml",
          "<game><window><width>99</width><height>99</height><background>color.black</background>"
          "<fullscreen>false</fullscreen><framerate>60</framerate></window>\n" +
              includes + "\n" + lists +
              "<states><state name='main'><shows><show object='a' /></shows></state></states></game>");
  }

  /// Its `lists` are on line 2.
  void writePart(const std::string& name, const std::string& lists) const {
    write("game/" + name, "<part>\n" + lists + "\n</part>");
  }

  Game load(XmlParser parser = defaultXmlParser()) const {
    LoadResult result = loadGame(folder / "game/main.xml", parser);
    if (!result.game) throw Error(result.diagnostics);
    return *result.game;
  }

  std::string refusal() const {
    return errorOf([&] { load(); });
  }
};

TEST_F(Includes, GiveTheGameThatOneFileWould) {
  const std::string heir = "<object name='a' like='c' />";
  const std::string drawn = ball("c", "<random min='0' max='far' />");
  writeMain({}, global("far", "90") + objects(heir + ball("b") + drawn));
  const Game whole = load();
  writeMain({"z.xml", "in/c.xml"}, objects(heir));
  writePart("z.xml", objects(ball("b")));
  writePart("in/c.xml", global("far", "90") + objects(drawn));
  EXPECT_EQ(load().describe(7), whole.describe(7));
  EXPECT_EQ(load().start(7).hash(), whole.start(7).hash());
}

TEST_F(Includes, AGlobalThatALaterPartDeclaresAgainHasOneValueForAll) {
  writeMain({"b.xml", "c.xml"}, global("n", "1") + objects(ball("a", "n")));
  writePart("b.xml", global("n", "n + 10") + objects(ball("b", "n")));
  writePart("c.xml", global("n", "n * 2"));
  for (const char* name : {"n", "a.x", "b.x"}) EXPECT_EQ(valueIn(load().start(0), name), 22) << name;
}

TEST_F(Includes, AnObjectThatMovesToAnotherFileKeepsItsDrawsAndItsSave) {
  const std::string mover = ball("a", "<random min='0' max='90' />",
                                 "<velocity><x>0</x><y><random min='1' max='2' /></y></velocity>");
  writeMain({}, objects(mover + ball("b")));
  const World before = after(load(), "seed 7\nwait 9");
  writeMain({"a.xml"}, objects(ball("b")));
  writePart("a.xml", objects(mover));
  const Restored restored = parseSave(load(), saveText(before), "save.json");
  EXPECT_TRUE(restored.warnings.empty());
  for (const char* value : {"a.x", "a.y", "a.vy"}) {
    EXPECT_EQ(valueIn(after(load(), "seed 7\nwait 9"), value), valueIn(before, value)) << value;
    EXPECT_EQ(valueIn(restored.world, value), valueIn(before, value)) << value;
  }
}

TEST_F(Includes, AMapPlacesWhatAnotherFileHas) {
  writeMain({"map.xml"}, objects("<object name='a'><sprite><rectangle><width>10</width><height>10</height>"
                                 "</rectangle></sprite></object>"));
  const auto writeMap = [&](const std::string& row) {
    writePart("map.xml", objects("<map name='m'><cell>10</cell><legend>"
                                 "<place char='@' object='a' /></legend>\n<row>" +
                                 row + "</row></map>"));
  };
  writeMap("..@");
  EXPECT_EQ(valueIn(load().start(0), "a.x"), 20);
  writeMap(".?@");
  EXPECT_THAT(refusal(), HasSubstr("map.xml:3:7: error"));
}

TEST_F(Includes, PathsInAPartCountFromTheGamesFolderAndNoOutputReplacesAPart) {
  writeMain({"./in/a.xml"}, objects(""));
  writePart("in/a.xml", objects("<object name='a'><sprite><image><path>a.png</path></image></sprite>"
                                "<position><x>0</x><y>0</y></position></object>"));
  savePng({3, 1, std::vector<Color>(3)}, folder / "game/a.png");
  EXPECT_THAT(load().assetPaths(), ElementsAre("in/a.xml", "a.png"));
  EXPECT_NE(xge({"sim", "game/main", "--frames", "1", "--save", "game/in/a.xml"}).status, 0);
  EXPECT_EQ(valueIn(load().start(0), "a.width"), 3);
}

TEST_F(Includes, APartMayBeSavedInAnyWayThatAGameMay) {
  writeMain({"a.xml"}, objects(""));
  const auto forms = [](const std::string& x) {
    const auto lines = [&](const std::string& end, const std::string& accent) {
      return "<part>" + end + "<objects>" + end + "<!--" + accent + "-->" + ball("a", x) +
             "</objects></part>" + end;
    };
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char latin : lines("\r\n", "\xE9")) {
      little += {latin, '\0'};
      big += {'\0', latin};
    }
    return Words{lines("\n", "é"),
                 lines("\r", "é"),
                 "\xEF\xBB\xBF" + lines("\r\n", "é"),
                 little,
                 big,
                 "<?xml version='1.0' encoding='ISO-8859-1'?>" + lines("\n", "\xE9")};
  };
  for (const std::string_view parserName : xmlParserNames()) {
    SCOPED_TRACE(parserName);
    const XmlParser parser = findXmlParser(parserName).value();
    for (const std::string& form : forms("7")) {
      write("game/a.xml", form);
      EXPECT_EQ(valueIn(load(parser).start(0), "a.x"), 7);
    }
    for (const std::string& form : forms("what")) {
      write("game/a.xml", form);
      EXPECT_THAT(errorOf([&] { load(parser); }), HasSubstr("a.xml:3:88: error"));
    }
  }
}

TEST_F(Includes, CheckListsTheFilesInTheOrderOfTheIncludes) {
  writeMain({"z.xml", "in/b.xml"}, global("own", "1") + objects(ball("a")));
  writePart("z.xml", "\n\n" + global("last", "1"));
  writePart("in/b.xml", global("first", "1"));
  EXPECT_THAT(xge({"check", "game/main"}).err,
              ContainsRegex("^game/main.xml:3:12: .*\ngame/z.xml:4:12: .*\ngame/in/b.xml:2:12: "));
  EXPECT_THAT(xge({"check", "game/main", "--json"}).out, HasSubstr("\"game/in/b.xml\""));
}

TEST_F(Includes, FaultsAndRulesThatNeverRanAreToldInTheirOwnFiles) {
  writeMain({"z.xml", "b.xml"}, global("n", "0") + objects(""));
  write("game/main.xml", edited(read("game/main.xml"), {{"</shows>", "<show object='b' /></shows>"}}));
  // The two faults differ only in their files.
  const std::string rules =
      "<conditions><condition><when>n == 0</when>\n<set variable='n'>0 / n</set></condition>\n"
      "<condition><when>n over 5</when><inc variable='n' /></condition></conditions>";
  writePart("z.xml", objects(ball("a", "0", rules)));
  writePart("b.xml", objects(ball("b", "0", rules)));
  const std::string faults = "game/z.xml:3:1: .*game/b.xml:3:1: ";
  EXPECT_THAT(xge({"sim", "game/main", "--frames", "2"}).err, ContainsRegex(faults));
  const Outcome explored = xge({"solve", "game/main", "--explore", "--seconds", "1"});
  EXPECT_THAT(explored.err + explored.out, ContainsRegex(faults));
  EXPECT_THAT(explored.err + explored.out,
              ContainsRegex("game/z.xml:4:1: [^\n]*<condition> never ran.*game/b.xml:4:1: "));
}

TEST_F(Includes, APartBesideTheFolderIsNamedWhereItIs) {
  writeMain({"assets/a.xml"}, objects(""));
  writePart("../assets/a.xml", objects(ball("a", "what")));
  EXPECT_TRUE(ended(xge({"check", "game/main"}), 1, "game/../assets/a.xml:2:"));
}

TEST_F(Includes, ALinkIsOneMoreSpellingButEmptyPartsMayBeAlike) {
  writeMain({"a.xml", "link.xml"}, objects(""));
  writePart("a.xml", objects(ball("a")));
  fs::create_symlink("a.xml", folder / "game/link.xml");
  EXPECT_THAT(refusal(), HasSubstr("'link.xml' is the same as 'a.xml', which is included already"));
  writeMain({"a.xml", "b.xml", "c.xml"}, objects(""));
  for (const char* name : {"b.xml", "c.xml"}) writePart(name, objects(""));
  EXPECT_THAT(load().assetPaths(), ElementsAre("a.xml", "b.xml", "c.xml"));
}

TEST_F(Includes, AreLimitedInNumber) {
  Words names;
  while (names.size() < mostIncludes) {
    names.push_back(fmt::format("{}.xml", names.size()));
    writePart(names.back(), global("n", fmt::format("n + 1 + 0 * {}", names.size())));
  }
  writeMain(names, global("n", "0") + objects(ball("a")));
  EXPECT_EQ(valueIn(load().start(0), "n"), 256);
  names.emplace_back("more.xml");
  writeMain(names, objects(""));
  EXPECT_THAT(refusal(), HasSubstr("more than the limit of 256 files"));
}

TEST_F(Includes, AreLimitedInSizeTogether) {
  writeMain({"a.xml", "b.xml"}, objects(""));
  writePart("a.xml", objects(ball("a")));
  writePart("b.xml", "");
  fs::resize_file(folder / "game/b.xml", limits::fileBytes - fs::file_size(folder / "game/main.xml"));
  EXPECT_THAT(refusal(), HasSubstr("with 'b.xml', the game's files together are larger than the limit"));
}

TEST_F(Includes, APartMatchesTheSchemaAndMayNameIt) {
  writeMain({"a.xml"}, objects(""));
  write("game/a.xml",
        "<part xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
        "xsi:noNamespaceSchemaLocation='../x.xsd'>" +
            objects(ball("a", "7")) + "</part>");
  write("x.xsd", languageSchema());
  EXPECT_TRUE(ended(run({"xmllint", "--noout", "--nonet", "--schema", "x.xsd", "game/main.xml", "game/a.xml"},
                        folder.path()),
                    0));
  EXPECT_EQ(valueIn(load().start(0), "a.x"), 7);
}

}  // namespace
}  // namespace xge::test
