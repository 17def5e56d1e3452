#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <random>

#include "base/encoding.hpp"
#include "base/portable_math.hpp"
#include "base/scratch_folder.hpp"
#include "base/source_text.hpp"
#include "base/spelling.hpp"
#include "xge/diagnostic.hpp"
#include "xge/input.hpp"

namespace xge {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;

TEST(Diagnostic, ShowsPlaceExcerptCaretAndContext) {
  const SourceText source("pong.xml", "<a>\n  <push />\n</a>");
  Diagnostic diagnostic = source.diagnose(Severity::error, 6, "no such state");
  diagnostic.context = "state 'playing' > <inputs>";
  EXPECT_EQ(toText(diagnostic),
            "pong.xml:2:3: error: no such state\n"
            "    2 |   <push />\n"
            "      |   ^\n"
            "   in state 'playing' > <inputs>\n");
}

TEST(Diagnostic, LeavesOutWhatIsAbsent) {
  const std::vector<Diagnostic> all{{Severity::warning, "a.xml", 0, 0, "one"},
                                    {Severity::error, "a.play", 3, 0, "two"},
                                    {.message = "three"}};
  EXPECT_STREQ(Error(all).what(), "a.xml: warning: one\na.play:3: error: two\nerror: three\n");
  EXPECT_TRUE(hasErrors(all));
  EXPECT_FALSE(hasErrors(std::span(all).first(1)));
}

TEST(Diagnostic, CaretAllowsForTabsWideCharactersAndEscapes) {
  const std::string line = "\té日e\u0301\x1b!";
  const auto last = static_cast<std::uint32_t>(line.size() - 1);
  EXPECT_EQ(toText(SourceText("f", line).diagnose(Severity::error, last, "m")),
            "f:1:7: error: m\n"
            "    1 | \té日e\u0301\\x1b!\n"
            "      | \t        ^\n");
}

TEST(SourceText, CountsEveryKindOfLineEnd) {
  const SourceText source("f", "a\r\nb\rc\nd");
  EXPECT_EQ(source.lineAt(2), 1);
  EXPECT_EQ(source.lineAt(3), 2);
  EXPECT_EQ(source.lineAt(5), 3);
  EXPECT_EQ(source.diagnose(Severity::error, 0, "").excerpt, "a");
  EXPECT_EQ(source.diagnose(Severity::error, 999, "").column, 2);
  EXPECT_EQ(SourceText().diagnose(Severity::error, 0, "").line, 1);
}

TEST(SourceText, ClipsALongLineRoundTheColumn) {
  std::string side;
  for (int i = 0; i < 5000; ++i) side += "日";
  const Diagnostic diagnostic = SourceText("f", side + "X" + side).diagnose(Severity::error, 15000, "");
  EXPECT_EQ(diagnostic.column, 5001);
  EXPECT_EQ(diagnostic.excerpt, "..." + side.substr(0, 81) + "X" + side.substr(0, 78) + "...");
  EXPECT_EQ(diagnostic.excerptColumn, 31);
}

TEST(Spelling, SuggestsOnlyWhatIsClose) {
  const std::vector<std::string> names{"playing", "pause", "paused", "Menu", "x"};
  EXPECT_EQ(suggest("pasued", names), "; did you mean 'paused'?");
  EXPECT_EQ(suggest("mENU", names), "; did you mean 'Menu'?");
  EXPECT_EQ(suggest("plyng", names), "; did you mean 'playing'?");
  EXPECT_EQ(suggest("gameover", names), "");
  EXPECT_EQ(suggest("y", names), "");
  EXPECT_EQ(suggest(std::string(1'000'000, 'p'), names), "");
}

TEST(Spelling, MakesAnyTextSafeToShow) {
  EXPECT_EQ(printable("é\n\x1b[2J\xff\xc2\x9b"), "é\\n\\x1b[2J\\xff\\u009b");
  EXPECT_EQ(inQuotes(std::string(79, 'a') + "éé"), "'" + std::string(79, 'a') + "...'");
  EXPECT_EQ(trimmed(" \t a b\r\n"), "a b");
}

TEST(Encoding, AMarkOverridesTheName) {
  EXPECT_EQ(toUtf8("caf\xE9", "ISO-8859-1"), "café");
  EXPECT_EQ(toUtf8("\xEF\xBB\xBFé", "ISO-8859-1"), "é");
  EXPECT_EQ(toUtf8("\xFF\xFE\xE9\0"sv), "é");
  EXPECT_EQ(toUtf8("\xFE\xFF\0\xE9"sv), "é");
  EXPECT_EQ(toUtf8("\xFF\xFE\0\0\xE9\0\0\0"sv), "é");
  EXPECT_EQ(toUtf8(std::string(50'000, '\xE9'), "latin1").size(), 100'000U);
}

TEST(Encoding, NamesWhatIsWrong) {
  EXPECT_THAT(errorOf([] { toUtf8("caf\xE9!"); }), HasSubstr("0xE9 is not valid UTF-8"));
  EXPECT_THAT(errorOf([] { toUtf8("\xE9", "US-ASCII"); }), HasSubstr("not valid US-ASCII"));
  EXPECT_THAT(errorOf([] { toUtf8("\xFF\xFEx"); }), HasSubstr("ends in the middle"));
  EXPECT_THAT(errorOf([] { toUtf8("x", "klingon"); }), HasSubstr("'klingon' is not known"));
}

TEST(Controls, EveryNameFindsItself) {
  for (const std::string_view name : controlNames()) EXPECT_EQ(nameOf(findControl(name).value()), name);
  for (const char* name : {"Z", "NumPad9", "f15", "rsystem", "divide", "\\", "~", "'"}) {
    EXPECT_TRUE(findControl(name)) << name;
  }
  EXPECT_FALSE(findControl("f16"));
}

double unitsApart(double value, double expected) {
  const double size = std::abs(expected);
  return value == expected ? 0 : std::abs(value - expected) / (std::nextafter(size, INFINITY) - size);
}

TEST(PortableMath, StaysCloseToTheCLibrary) {
  std::mt19937_64 random(1);
  std::uniform_real_distribution<double> unit(-1, 1);
  for (int i = 0; i < 20'000; ++i) {
    const double x = i % 8 == 0 ? i * portable::pi / 16 : std::ldexp(unit(random), i % 60 - 20);
    const double y = x * unit(random) * 4;
    const double power = unit(random) * 12;
    ASSERT_LE(unitsApart(portable::sin(x), std::sin(x)), 1) << x;
    ASSERT_LE(unitsApart(portable::cos(x), std::cos(x)), 1) << x;
    ASSERT_LE(unitsApart(portable::tan(x), std::tan(x)), 3) << x;
    ASSERT_LE(unitsApart(portable::atan2(y, x), std::atan2(y, x)), 2) << x;
    ASSERT_LE(unitsApart(portable::pow(std::abs(x), power), std::pow(std::abs(x), power)), 1) << x;
  }
}

TEST(PortableMath, KeepsEveryBitThatSavesAndScriptsDependOn) {
  std::mt19937_64 random(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same numbers on every run
  const auto any = [&] { return static_cast<double>(static_cast<std::int64_t>(random())) * 0x1p-54; };
  std::uint64_t digest = 0;
  for (int i = 0; i < 200'000; ++i) {
    const double x = any();
    const double y = i % 4 == 0 ? std::round(any()) : any();
    const Vec2 way = portable::headingVector(y);
    for (const double value : {portable::atan2(y, x), portable::sin(x), portable::cos(y), way.x, way.y}) {
      digest = std::rotl(digest, 7) * 31 + std::bit_cast<std::uint64_t>(value);
    }
  }
  EXPECT_EQ(digest, 0x8524'82bd'7305'36a1U);
}

TEST(PortableMath, RoundsAsTheCLibraryDoes) {
  for (const double size : {0.0, 0.5, 1.0, 1.5, 2.5, 359.5, 0x1p51 + 0.5, 0x1p52, 0x1p63, 1e300}) {
    for (const double near : {std::nextafter(size, -1.0), size, std::nextafter(size, 1e308)}) {
      for (const double value : {near, -near}) {
        EXPECT_EQ(portable::round(value), std::round(value)) << value;
        EXPECT_EQ(std::signbit(portable::round(value)), std::signbit(value)) << value;
      }
    }
  }
  EXPECT_TRUE(std::isnan(portable::round(std::nan(""))));
}

TEST(PortableMath, PowersThatFitAreExact) {
  for (int base = -40; base <= 40; ++base) {
    double expected = 1;
    for (int power = 0; power < 60 && std::abs(expected) < 0x1p53; ++power, expected *= base) {
      ASSERT_EQ(portable::pow(base, power), expected) << base << '^' << power;
    }
  }
  for (int power = -1074; power <= 1023; ++power) ASSERT_EQ(portable::pow(2, power), std::ldexp(1, power));
  EXPECT_EQ(portable::pow(16, 0.75), 8);
  EXPECT_EQ(portable::pow(10, -2), 0.01);
}

TEST(PortableMath, TakesAnyDouble) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  EXPECT_TRUE(std::isnan(portable::sin(infinity)));
  EXPECT_TRUE(std::isnan(portable::pow(-8, 0.5)));
  EXPECT_LE(std::abs(portable::cos(1e308)), 1);
  EXPECT_EQ(portable::pow(0, -1), infinity);
  EXPECT_EQ(portable::pow(-2, 1025), -infinity);
  EXPECT_EQ(portable::pow(0.5, 1e308), 0);
  EXPECT_EQ(portable::pow(-1, 1e308), 1);
  EXPECT_EQ(portable::atan2(infinity, infinity), portable::pi / 4);
  EXPECT_EQ(portable::atan2(-0.0, -0.0), 0);
  EXPECT_EQ(portable::atan2(-0.0, -1), portable::pi);
}

TEST(PortableMath, HeadingsAreExactAtRightAngles) {
  EXPECT_EQ(portable::headingVector(0), (Vec2{0, -1}));
  EXPECT_EQ(portable::headingVector(450), (Vec2{1, 0}));
  EXPECT_EQ(portable::headingVector(180), (Vec2{0, 1}));
  EXPECT_EQ(portable::headingVector(-90), (Vec2{-1, 0}));
  EXPECT_EQ(portable::headingVector(30).x, 0.5);
  EXPECT_FALSE(std::signbit(portable::headingVector(180).x));
}

}  // namespace
}  // namespace xge
