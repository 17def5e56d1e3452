#include "fuzz/fuzzer.hpp"

namespace xge::fuzz {
namespace {

constexpr const char* game = R"(<game>
  <window name="Map"><width>96</width><height>96</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate></window>
  <variables />
  <objects>
    <map name="level"><tiled>maps/fuzzed.tmx</tiled></map>
    <object name="ball">
      <sprite><circle><radius>3</radius></circle></sprite>
      <position><x>1</x><y>1</y></position><velocity><x>2</x><y>3</y></velocity>
      <collisions><enabled>true</enabled><collision object="level"><bounce /></collision></collisions>
    </object>
    <object name="coin" class="coin"><sprite><circle><radius>2</radius></circle></sprite>
      <position><x>9</x><y>9</y></position><variables><variable name="worth">1</variable></variables></object>
  </objects>
  <states><state name="main"><shows><show object="level" /><show object="ball" /></shows></state></states>
</game>)";

/// The input, and the tile sets and pictures that the seeds name.
class MapAssets : public AssetSource {
public:
  explicit MapAssets(std::string_view map) : map_(map) {}

  std::string read(std::string_view path) const override {
    static const auto fixtures = folderAssets(XGE_SOURCE_DIR "/tests/tiled/fixtures");
    return path == "maps/fuzzed.tmx" ? std::string(map_) : fixtures->read(path);
  }

private:
  std::string_view map_;
};

}  // namespace

void take(std::string_view input) {
  const LoadResult loaded = loadGame(game, "game.xml", MapAssets(input), XmlParser::pugixml);
  if (loaded.game) favour(input);
  exercise(loaded);
}

}  // namespace xge::fuzz
