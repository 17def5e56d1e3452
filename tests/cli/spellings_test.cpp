// Games, parts, maps and scripts as people save them.

#include <functional>
#include <map>

#include "base/accents.hpp"
#include "base/encoding.hpp"
#include "cli/workspace.hpp"
#include "xge/xml_parser.hpp"

namespace xge::test {
namespace {

using Texts = std::map<std::string, std::string>;

const Texts clean{{"café.xml", R"(<?xml version="1.0" encoding="UTF-8"?>
<game>
  <window name="Café">
    <width>96</width><height>64</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <include file="mes pièces/héros.xml" />
  <variables><variable name="n">2.5</variable></variables>
  <objects>
    <map name="drawn"><tiled>mes pièces/étage.tmx</tiled></map>
    <map name="typed">
      <cell>8</cell>
      <legend><tile char="é" class="wall" /></legend>
      <row>.é.</row>
      <row>é.é</row>
    </map>
    <object name="sign">
      <sprite><text><content>Déjà vu</content><size>20</size></text></sprite>
      <position><x>4</x><y>40</y></position>
    </object>
  </objects>
  <states>
    <state name="été">
      <shows><show object="drawn" /><show object="typed" /><show object="sign" /><show object="hero" /></shows>
    </state>
  </states>
</game>
)"},
                  {"mes pièces/héros.xml", R"(<?xml version="1.0" encoding="UTF-8"?>
<part>
  <objects>
    <object name="hero">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>40</x><y>4</y></position><velocity><x>n</x><y>0</y></velocity>
    </object>
  </objects>
</part>
)"},
                  {"mes pièces/étage.tmx", R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8" margin="1" spacing="2">
    <image source="art/planché.png" />
  </tileset>
  <layer name="Rez-de-chaussée" offsetx="64"><data encoding="csv">
1,2,
3,4
</data></layer>
</map>
)"},
                  {"café.play", "# Le héros\nwait 4\nexpect hero.x == 50\nexpect state été\n"}};

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

using Change = std::function<std::string(const std::string&)>;

Change replacing(const std::string& from, const std::string& to) {
  return [=](const std::string& text) { return replaced(text, from, to); };
}

Change inXmlOnly(const Change& change) {
  return [=](const std::string& text) { return text.starts_with('<') ? change(text) : text; };
}

Change encodedAs(const std::string& declared, const std::string& encoding, const std::string& mark) {
  return
      [=](const std::string& text) { return encodeText(mark + replaced(text, "UTF-8", declared), encoding); };
}

const std::map<std::string, Change> changes{
    {"a byte-order mark", encodedAs("UTF-8", "UTF-8", "\uFEFF")},
    {"UTF-16LE", encodedAs("UTF-16", "UTF-16LE", "\uFEFF")},
    {"UTF-16BE under a stale declaration", encodedAs("UTF-8", "UTF-16BE", "\uFEFF")},
    {"Latin-1", inXmlOnly(encodedAs("ISO-8859-1", "ISO-8859-1", ""))},
    {"CRLF", replacing("\n", "\r\n")},
    {"CR", replacing("\n", "\r")},
    {"tabs", [](const std::string& text) { return replaced(replaced(text, "  ", "\t"), "wait ", "wait\t"); }},
    {"no final newline", [](const std::string& text) { return text.substr(0, text.size() - 1); }},
    {"CDATA",
     [](const std::string& text) {
       return replaced(replaced(text, ">2.5<", "><![CDATA[2.5]]><"), "3,4", "<![CDATA[3,4]]>");
     }},
    {"comments in values",
     [](const std::string& text) {
       return replaced(replaced(text, "2.5", "2<!-- and a half -->.5"), "3,", "3,<!-- -->");
     }},
    {"character references", inXmlOnly(replacing("é", "&#233;"))},
    {"references to accents", inXmlOnly(replacing("é", "e&#x301;"))},
    {"accents apart", withAccentsApart},
    {"a no-break space in a text", replacing("à vu", "à\u00A0v\u200Bu")},
    {"backslashes",
     [](const std::string& text) { return replaced(replaced(text, "ces/", "ces\\"), "art/", "art\\"); }},
};

class Spellings : public Workspace {
public:
  /// The hash and the picture that they give, in a folder of that name.
  std::string resultOf(const std::string& name, const Change& inTexts, const Change& inNames,
                       std::string_view parser) const {
    const std::string place = "Mes jeux à moi/" + name + "/";
    for (const auto& [path, text] : clean) write(place + inNames(path), inTexts(text));
    write(place + inNames("mes pièces/art/planché.png"),
          readFile(XGE_SOURCE_DIR "/tests/tiled/fixtures/art/sheet.png"));
    const Outcome outcome = xge({"sim", place + inNames("café.xml"), "--play", place + inNames("café.play"),
                                 "--screenshot", "shot.png", "-x", std::string(parser)});
    EXPECT_TRUE(ended(outcome, 0)) << name << " under " << parser;
    EXPECT_EQ(outcome.err, "") << name;
    return outcome.out + read("shot.png");
  }

  const Change unchanged = [](const std::string& text) { return text; };
  const std::string expected = resultOf("clean", unchanged, unchanged, xmlParserNames().front());
};

TEST_F(Spellings, AllGiveTheSameWorldAndPictureUnderEveryParser) {
  for (const auto& [name, change] : changes) {
    EXPECT_NE(change(clean.at("café.xml")), clean.at("café.xml")) << name;
    for (const std::string_view parser : xmlParserNames()) {
      EXPECT_TRUE(resultOf(name, change, unchanged, parser) == expected) << name << " under " << parser;
    }
  }
}

TEST_F(Spellings, FilesFromMacOsAreFound) {
  EXPECT_TRUE(resultOf("names", unchanged, withAccentsApart, xmlParserNames().front()) == expected);
}

TEST_F(Spellings, AnAccentIsDrawn) {
  EXPECT_FALSE(resultOf("plain", replacing("Déjà", "Deja"), unchanged, xmlParserNames().front()) == expected);
}

TEST_F(Spellings, ALetterThatTheFontLacksIsNamed) {
  writeGame("walk.xml", "Walk right", "Walk 右");
  EXPECT_TRUE(ended(xge({"check", "walk"}), 0, "warning: the font has no '右'"));
}

}  // namespace
}  // namespace xge::test
