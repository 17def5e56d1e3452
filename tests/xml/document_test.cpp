#include "xml/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <future>
#include <map>
#include <random>

namespace xge {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string summary(const Element& element) {
  std::string text = element.name;
  for (const Attribute& attribute : element.attributes) {
    text += fmt::format(" {}={}", attribute.name, attribute.value);
  }
  text += "(" + element.text;
  for (const Element& child : element.children) text += fmt::format("|{}", summary(child));
  return text + ")";
}

/// The tree, or else the errors, one to a line.
std::string outcome(const std::string& xml, XmlParser parser) {
  std::vector<Diagnostic> diagnostics;
  const auto document = readDocument(xml, "game.xml", parser, diagnostics);
  std::string text = document ? summary(document->root) : "";
  for (const Diagnostic& error : diagnostics) {
    text += fmt::format("{}:{}: {}\n", error.line, error.column, error.message);
  }
  return text;
}

/// Also checks that every parser gives it.
std::string outcome(const std::string& xml) {
  std::string first = outcome(xml, defaultXmlParser());
  for (const std::string_view name : xmlParserNames()) {
    EXPECT_EQ(outcome(xml, findXmlParser(name).value()), first) << name << " on " << xml.substr(0, 300);
  }
  return first;
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

TEST(Document, ThreadsMayStartAndReadAtOnce) {
  std::vector<std::future<std::string>> results(4);
  for (auto& result : results) result = std::async(std::launch::async, [] { return outcome("<a>1</a>"); });
  for (auto& result : results) EXPECT_EQ(result.get(), "a(1)");
}

TEST(Document, ParsersAreFoundInAnyLetterCase) {
  EXPECT_EQ(findXmlParser(xmlParserNames().front()), defaultXmlParser());
  const std::map<std::string_view, std::pair<std::string_view, XmlParser>> spellings{
      {"xerces", {"Xerces", XmlParser::xerces}},
      {"tinyxml2", {"TinyXML2", XmlParser::tinyxml2}},
      {"pugixml", {"PugiXML", XmlParser::pugixml}},
      {"rapidxml", {"RAPIDXML", XmlParser::rapidxml}}};
  for (const std::string_view name : xmlParserNames()) {
    EXPECT_EQ(findXmlParser(spellings.at(name).first), spellings.at(name).second);
  }
  EXPECT_FALSE(findXmlParser("expat"));
}

TEST(Document, AParserThatIsNotBuiltListsThoseThatAre) {
  constexpr auto neverBuilt = static_cast<XmlParser>(99);
  EXPECT_EQ(outcome("<a/>", neverBuilt),
            fmt::format("0:0: this build lacks the XML library that was asked for; it has: {}\n",
                        fmt::join(xmlParserNames(), ", ")));
}

TEST(Document, TextIsJoinedAndTrimmed) {
  EXPECT_EQ(outcome("<a> 1<!-- <b> -->2<!----> <?note x?>3<b/> </a>"), "a(12 3|b())");
  EXPECT_EQ(outcome("<a><![CDATA[ x<y && <!-- ]]>&lt;&#233;&#x1F600;&amp;amp;</a>"),
            "a(x<y && <!-- <é😀&amp;)");
  EXPECT_EQ(outcome("<a>\r\n1\r\n2\r3&#13;4<![CDATA[\r\n5]]>\r\n</a>\r\n"), "a(1\n2\n3\r4\n5)");
  const std::string longText = fmt::format("x{}", repeated("😀", 600'000));
  EXPECT_TRUE(outcome("<a>" + longText + "</a>") == "a(" + longText + ")");
}

TEST(Document, WhiteSpaceAloneCountsWithinAValue) {
  EXPECT_EQ(outcome("<a><![CDATA[1]]> <![CDATA[2]]>\r\n<b> </b>\t<c/>3</a>"), "a(1 2\n\t3|b()|c())");
  EXPECT_EQ(outcome("<a> <b>1</b> <!----> <c> <!----> 2<?p?> <?q?> </c> </a>"), "a(|b(1)|c(2))");
  EXPECT_EQ(outcome("<a>1<![CDATA[ ]]><![CDATA[]]>&#32;<b/>&#9;<b/>2</a>"), "a(1  \t2|b()|b())");
  EXPECT_EQ(outcome("<a>]]<!---->>]<!----> <!---->]></a>"), "a(]]>] ]>)");
}

TEST(Document, EveryKindOfLineEndIsOneLineFeed) {
  EXPECT_EQ(outcome("<a\r>1\n\r2\r\r\n3\r<!---->\n4<![CDATA[\n\r\r]]>\n5</a\r\n>"),
            "a(1\n\n2\n\n3\n\n4\n\n\n\n5)");
  EXPECT_EQ(outcome("<a b='\r1\n\r2\r\r\n  3\t' c='&#13;&#10;&#9;'/>"), "a b= 1  2    3  c=\r\n\t()");
  EXPECT_EQ(outcome("<a>1\u0085\u2028\u00A02</a>"), "a(1\u0085\u2028\u00A02)");
}

TEST(Document, ReferencesAreReplacedOnce) {
  const std::string references =
      "&#38;lt;&amp;#65;&#00000000000065;&#x0000000000e9;&#x20AC;&#x10FFFF;&gt;&quot;";
  const std::string text = "&lt;&#65;Aé€\U0010FFFF>\"";
  EXPECT_EQ(outcome("<a b='" + references + "'>" + references + "</a>"), "a b=" + text + "(" + text + ")");
  EXPECT_EQ(outcome("<a><![CDATA[&lt;&#65;]]></a>"), "a(&lt;&#65;)");
}

TEST(Document, NamesMayHoldAnyLetterAndColons) {
  EXPECT_EQ(outcome("<größe 幅='1' :a='' b:c:d=''><_x-1.y/><p:q/><幅>2</幅 ></größe>"),
            "größe 幅=1 :a= b:c:d=(|_x-1.y()|p:q()|幅(2))");
}

TEST(Document, AttributesKeepTheirOrderAndPrefixes) {
  EXPECT_EQ(outcome("<a z = '\">' xsi:b=\"&apos;\" größe='1\r\n2\t3&#10;'/>"),
            "a z=\"> xsi:b=' größe=1 2 3\n()");
}

TEST(Document, CommentsMayHoldAnything) {
  EXPECT_EQ(outcome("<!-- <game> & -- <!ENTITY ---><a><!------ x ------></a><!-- -- -->"), "a()");
}

TEST(Document, ElementsKnowTheirPlace) {
  for (const std::string_view name : xmlParserNames()) {
    std::vector<Diagnostic> diagnostics;
    const auto document = readDocument("\xEF\xBB\xBF<!-- <b> -->\r\n<a>\r\né<![CDATA[<b>]]><b k='v'/></a>",
                                       "f", findXmlParser(name).value(), diagnostics);
    ASSERT_TRUE(document);
    const Element* const child = document->root.child("b");
    ASSERT_NE(child, nullptr);
    const Diagnostic place = document->source.diagnose(Severity::error, child->offset, "");
    EXPECT_EQ(std::pair(place.line, place.column), std::pair(3, 17));
    EXPECT_EQ(*child->attribute("k"), "v");
    EXPECT_EQ(child->attribute("other"), nullptr);
  }
}

TEST(Document, EncodingsBecomeUtf8) {
  EXPECT_EQ(outcome("<?xml version='1.0' encoding='ISO-8859-1'?><a>\xE9</a>"), "a(é)");
  EXPECT_EQ(outcome("<?xml version='1.0' encoding=\"windows-1252\"?><a>\x80</a>"), "a(€)");
  EXPECT_EQ(outcome("<?xml version='1.0' encoding='utf-16'?><a>é</a>"), "a(é)");
  EXPECT_EQ(outcome("\xFF\xFE<\0\xE9\0/\0>\0"s), "é()");
  EXPECT_EQ(outcome("\0<\0\xE9\0/\0>"s), "é()");
}

TEST(Document, ADoctypeIsIgnored) {
  EXPECT_EQ(outcome("<!DOCTYPE a SYSTEM 'absent>.dtd' [<!-- it's --><!ATTLIST a b CDATA 'c'>]><a/>"), "a()");
}

TEST(Document, MistakesAreToldInTheAuthorsWords) {
  struct Mistake {
    const char *xml, *place, *words;
  };
  const Mistake mistakes[] = {
      {"", "1:1", "is empty"},
      {"<!-- x -->", "1:1", "has no tags"},
      {"hello <a/>", "1:1", "text before the first tag"},
      {"<a/>\n<b/>", "2:1", "<b> stands after the end of <a>"},
      {"<a/> x", "1:6", "text after the end of <a>"},
      {"<a/></a>", "1:5", "not open"},
      {"<a>x && y</a>", "1:6", "&amp;"},
      {"<a b='R&D'/>", "1:8", "&amp;"},
      {"<a>&nbsp;</a>", "1:4", "'&nbsp;' is not known"},
      {"<a>&lt 3</a>", "1:4", "needs a ';'"},
      {"<a>&#0;</a>", "1:4", "not a character"},
      {"<a>&#99999999999;</a>", "1:4", "not a character"},
      {"<a>&#xZ;</a>", "1:4", "&#xE9;"},
      {"<a>x < 3</a>", "1:6", "&lt; or, in an expression, use the word 'under'"},
      {"<a>x<y</a>", "1:5", "'under'"},
      {"<a>x<y and y>2</a>", "1:5", "'under'"},
      {"<a>]]></a>", "1:4", "]]&gt;"},
      {"<a b='1' b='2'/>", "1:10", "'b' twice"},
      {"<a b='1'c='2'/>", "1:9", "space is missing"},
      {"<a b=1/>", "1:6", "quotes"},
      {"<a b/>", "1:4", "has no value"},
      {"<a b='1><c/></a>", "1:6", "closing quote"},
      {"<a\u00A0b='1'/>", "1:3", "no-break space"},
      {"<a>\n<b>\n</c></a>", "3:1", "</c> does not match <b>, opened on line 2"},
      {"<a>\n<b>", "2:1", "<b> is never closed"},
      {"<a><b <c/></a>", "1:4", "<b> lacks its closing '>'"},
      {"<a></a", "1:4", "</a> lacks its closing '>'"},
      {"<a><!-- x -></a>", "1:4", "never closed with -->"},
      {"<a><!- x --></a>", "1:4", "comment"},
      {"<a><![CDATA[x</a>", "1:4", "never closed with ]]>"},
      {"\n<?xml version='1.0'?><a/>", "2:1", "very first"},
      {"<a>\x01</a>", "1:4", "U+0001"},
      {"<a>\xEF\xBF\xBF</a>", "1:4", "U+FFFF"},
      {"<a>\ncaf\xE9</a>", "2:4", "0xE9 is not valid UTF-8"},
      {"<?xml version='1.0' encoding='x'?><a/>", "1:1", "encoding 'x' is not known"},
      {"<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "1:14", "cannot declare an entity"},
  };
  for (const Mistake& mistake : mistakes) {
    const std::string errors = outcome(mistake.xml);
    EXPECT_THAT(errors, StartsWith(mistake.place + ": "s)) << mistake.xml;
    EXPECT_THAT(errors, HasSubstr(mistake.words));
    EXPECT_EQ(errors.find('\n'), errors.size() - 1) << errors;
  }
}

TEST(Document, AForbiddenCharacterIsFoundWhereverItStands) {
  for (std::size_t before = 0; before < 200; ++before) {
    for (const std::string bad : {"\x01", "\xEF\xBF\xBF"}) {
      EXPECT_THAT(outcome("<a>" + std::string(before, '\t') + bad + std::string(100, ' ') + "</a>"),
                  StartsWith(fmt::format("1:{}: the character U+", before + 4)));
    }
  }
}

TEST(Document, SmallMistakesComeInOneRun) {
  EXPECT_EQ(std::ranges::count(outcome("<a b='' b=''>x & y < 3 &bad;</a>"), '\n'), 4);
  EXPECT_EQ(std::ranges::count(outcome("<a>" + repeated("& ", 5000) + "</a>"), '\n'), 100);
}

TEST(Document, LimitsAreNamed) {
  EXPECT_THAT(outcome(repeated("<a>", 64) + repeated("</a>", 64)), StartsWith("a(|a("));
  EXPECT_THAT(outcome(repeated("<a>", 64) + "1<!---->2" + repeated("</a>", 64)), HasSubstr("|a(12)"));
  EXPECT_THAT(outcome(repeated("<a>", 100'000)), StartsWith("1:193: tags are nested more than 64 deep"));
  std::string tag = "<a";
  for (int i = 0; i <= 64; ++i) tag += fmt::format(" b{}=''", i);
  EXPECT_THAT(outcome(tag + "/>"), HasSubstr("more than 64 attributes"));
}

TEST(Document, NoLibraryRefusesWhatTheSharedCheckAccepts) {
  const std::string original =
      "<?xml version='1.0'?><!DOCTYPE a [ ]><a b='1' c=\"&lt;\">x<!-- y --> <d e='' "
      "/>z<![CDATA[w]]><f>&#65;</f></a>";
  const std::vector<std::string> pieces{"<",
                                        ">",
                                        "&",
                                        "'",
                                        "\"",
                                        "/",
                                        "]",
                                        "]]",
                                        "-",
                                        "--",
                                        " ",
                                        "\r",
                                        "\r\n",
                                        "\t",
                                        ":",
                                        "=",
                                        "?",
                                        "!",
                                        "é",
                                        "\u0085",
                                        "\u2028",
                                        "\uFEFF",
                                        "\u2C00",
                                        "😀",
                                        "<?p?>",
                                        "<!---->",
                                        "<g/>",
                                        "<![CDATA[]]>",
                                        "\n",
                                        " xmlns:x=''",
                                        " xml:space='x'",
                                        "&#32;",
                                        ""};
  std::mt19937 random(1);
  for (int i = 0; i < 3000; ++i) {
    std::string xml = original;
    for (int edit = 0; edit <= i % 2; ++edit) {
      const std::size_t offset = random() % xml.size();
      const std::size_t length = random() % 2;
      xml.replace(offset, length, pieces[random() % pieces.size()]);
    }
    ASSERT_THAT(outcome(xml), Not(HasSubstr("cannot read the XML"))) << xml;
  }
}

}  // namespace
}  // namespace xge
