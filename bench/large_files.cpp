#include "large_files.hpp"

#include <fmt/format.h>

#include <cmath>

#include "scenes.hpp"

namespace xge::bench {
namespace {

constexpr std::string_view dot = "<sprite><circle><radius>2</radius></circle></sprite>";
constexpr std::string_view corner = "<position><x>0</x><y>0</y></position>";

template <typename Piece>
std::string repeated(int count, const Piece& piece) {
  std::string all;
  for (int index = 0; index < count; ++index) all += piece(index) + '\n';
  return all;
}

std::string gameOf(std::string_view variables, std::string_view objects, std::string_view states) {
  return fmt::format(R"(<game>
<window><width>1280</width><height>720</height><background>#102030</background>
<fullscreen>false</fullscreen><framerate>60</framerate></window>
<variables>{}</variables><objects>{}</objects><states>{}</states>
</game>)",
                     variables, objects, states);
}

std::string showing(std::string_view shows) {
  return fmt::format(R"(<state name="playing"><shows>{}</shows></state>)", shows);
}

constexpr std::string_view allThings = R"(<show class="thing" />)";

std::string members(int count) { return Swarm{count}.xml(); }

std::string likenesses(int count) {
  const std::string first = fmt::format(R"(<object name="first" class="thing">{}{}
<velocity><x>1</x><y>2</y></velocity>
<collisions><enabled>true</enabled><collision edge="all"><bounce /></collision></collisions></object>)",
                                        dot, corner);
  const auto copy = [](int index) {
    return fmt::format(R"(<object name="o{}" like="first"><position><x>{}</x><y>{}</y></position></object>)",
                       index, index % 500, index / 500);
  };
  return gameOf("", first + repeated(count, copy), showing(allThings));
}

std::string states(int count) {
  const auto object = [](int index) {
    return fmt::format(R"(<object name="o{}">{}{}</object>)", index, dot, corner);
  };
  const auto state = [&](int index) {
    return fmt::format(R"(<state name="s{0}"><shows><show object="o{0}" /></shows>
<inputs><input button="space"><pop /><push state="s{1}" /></input></inputs></state>)",
                       index, (index + 1) % count);
  };
  return gameOf("", repeated(count, object), repeated(count, state));
}

std::string formulas(int count) {
  const auto pair = [](int index) {
    return fmt::format(
        R"(<variable name="v{0}">{1} + 1</variable><formula name="f{0}">v{0} * 2 + v{2}</formula>)", index,
        index == 0 ? "0" : fmt::format("v{}", index - 1), index / 2);
  };
  const auto write = [](int index) { return fmt::format(R"(<set variable="v{0}">f{0}</set>)", index); };
  return gameOf(repeated(count, pair), fmt::format(R"(<object name="o">{}{}</object>)", dot, corner),
                fmt::format(R"(<state name="playing"><shows><show object="o" /></shows>
<inputs><input button="space">{}</input></inputs></state>)",
                            repeated(count, write)));
}

std::string classes(int count) {
  const auto object = [&](int index) {
    return fmt::format(R"(<object name="o{0}" class="c{0}">{1}<position><x>{2}</x><y>{3}</y></position>
<velocity><x>1</x><y>0</y></velocity>
<collisions><enabled>true</enabled><collision class="c{4}"><bounce /></collision></collisions></object>)",
                       index, dot, index % 250 * 5, index / 250 * 5, (index + 1) % count);
  };
  const auto show = [](int index) { return fmt::format(R"(<show class="c{}" />)", index); };
  return gameOf("", repeated(count, object), showing(repeated(count, show)));
}

std::string liveObjects(int count) {
  const auto object = [&](int index) {
    return fmt::format(R"(<object name="o{0}" class="thing">{1}{2}
<variables><variable name="hits">0</variable></variables>
<conditions><condition><when>self.hits over o{3}.hits + score</when><inc variable="self.hits" /></condition></conditions>
</object>)",
                       index, dot, corner, (index + 1) % count);
  };
  return gameOf(R"(<variable name="score">0</variable>)", repeated(count, object), showing(allThings));
}

std::string tiles(int count) {
  const int side = static_cast<int>(std::sqrt(count));
  const auto row = [&](int y) {
    std::string cells;
    for (int x = 0; x < side; ++x) cells += (x * 7 + y * 13) % 101 == 0 ? 'o' : "#..#."[(x + y * y) % 5];
    return fmt::format("<row>{}</row>", cells);
  };
  return gameOf("",
                fmt::format(R"(<map name="map"><cell>8</cell><legend><tile char="#" class="wall">{0}</tile>
<place char="o" object="coins" /></legend>{1}</map><group name="coins">{0}</group>)",
                            dot, repeated(side, row)),
                showing(R"(<show object="map" /><show object="coins" />)"));
}

std::string sprites(int count) {
  const auto object = [](int index) {
    const std::string sprite =
        index % 2 == 0
            ? fmt::format("<text><content>Number {}</content><size>16</size></text>", index)
            : fmt::format("<circle><radius>{}</radius><color>#{:06x}</color></circle>", 4 + index % 9, index);
    return fmt::format(R"(<object name="o{}" class="thing"><sprite>{}</sprite>{}</object>)", index, sprite,
                       corner);
  };
  return gameOf("", repeated(count, object), showing(allThings));
}

std::string mistakes(int count) {
  const auto object = [](int index) {
    return fmt::format(
        R"(<object name="o{0}" class="thing"><sprite><circle><radios>2</radios></circle></sprite>
<position><x>p{0}.x</x><y>1 +</y></position></object>)",
        index);
  };
  return gameOf("", repeated(count, object), showing(allThings));
}

}  // namespace

std::vector<LargeFile> largeFiles() {
  return {{"members", "members of one group", 10'000, members},
          {"objects", "objects written out in full, each with a rule", 10'000, separateObjects},
          {"likenesses", "objects that are `like` one", 5'000, likenesses},
          {"live", "objects with a variable and a condition", 2'000, liveObjects},
          {"states", "states, each with its own object", 2'000, states},
          {"formulas", "variables, each with a formula and a write", 5'000, formulas},
          {"classes", "classes, each with a rule for the next", 2'000, classes},
          {"tiles", "cells of a map, with an object in 1%", 1'000'000, tiles},
          {"sprites", "different sprites, half of them texts", 2'000, sprites},
          {"mistakes", "objects with three errors each", 5'000, mistakes, true}};
}

std::string flyingSprites(int count, int pictures) {
  const auto member = [&](int index) {
    return fmt::format(
        "<member><sprite><circle><radius>8</radius><color>#{:06x}</color></circle></sprite></member>",
        0xff8040 - index % pictures * 0x020301);
  };
  return gameOf("",
                fmt::format(R"(<group name="flyers" class="thing">
<position><x><random min="0" max="1264" /></x><y><random min="0" max="704" /></y></position>
<velocity><x><random min="-3" max="3" /></x><y><random min="-3" max="3" /></y></velocity>
<collisions><enabled>true</enabled><collision edge="all"><bounce /></collision></collisions>{}</group>)",
                            repeated(count, member)),
                showing(allThings));
}

}  // namespace xge::bench
