// Dependencies point one way.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

const fs::path root = XGE_SOURCE_DIR;

struct Layer {
  std::string name;
  Names uses;       ///< And all that they use. Each must come earlier in the list, so there is no circle.
  Names headers;    ///< Its own in include/xge.
  Names libraries;  ///< What it may include beside the standard library and `everywhere`, by the first word.
};

const Names everywhere{"fmt", "tsl", "xxhash"};

const std::vector<Layer> layers{
    {"base",
     {},
     {"assets", "diagnostic", "input"},
     {"fast_float", "fcntl", "iconv", "io", "sys", "unistd", "utf8", "utf8proc"}},
    {"xml", {"base"}, {"xml_parser"}, {"pugixml", "rapidxml", "tinyxml2", "utf8", "xercesc"}},
    {"picture", {"base"}, {"draw"}, {"cgif", "jerror", "jpeglib", "png", "stb_truetype"}},
    {"sound", {"base"}, {"sound"}, {"ogg", "sndfile", "soxr"}},
    {"collide", {"picture"}, {}, {}},
    {"sim", {"collide"}, {"painter", "stepper", "world"}, {}},
    {"language", {"sim", "sound", "xml"}, {"agent", "bundle", "completion", "game"}, {"fast_float", "zlib"}},
    {"play",
     {"language"},
     {"batch", "benchmark", "features", "json", "playthrough", "save", "script", "script_cursor"},
     {"nlohmann", "tbb"}},
    {"learn", {"play"}, {"environments"}, {}},
    {"solve", {"learn"}, {"solver", "xge"}, {"tbb"}},
    {"platform",
     {"play"},
     {"audio", "data_folder", "keeper", "real_time", "save_slot", "watch", "window"},
     {"GL", "GLFW", "OpenGL", "SDL", "SDL_opengl", "SFML", "X11", "alsa", "dlfcn", "nlohmann", "raylib",
      "rlgl", "stb_rect_pack", "windows"}},
    {"net", {"learn"}, {"client", "network", "server"}, {"enet", "protozero", "sodium", "unistd", "zlib"}},
    {"studio", {"platform"}, {}, {}},
};

/// Each with the character that opens it, as in `"sim/frame.hpp` or `<vector`.
std::vector<std::string> includesOf(const fs::path& file) {
  std::vector<std::string> includes;
  std::ifstream stream(file);
  EXPECT_TRUE(stream) << file;
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with("#include ")) includes.push_back(line.substr(9, line.find_first_of("\">", 10) - 9));
  }
  return includes;
}

std::string firstWordOf(const std::string& path) { return path.substr(0, path.find_first_of("/.")); }

bool isStandard(const std::string& include) { return include.find_first_of("/.") == std::string::npos; }

std::string layerOf(const std::string& path) {
  if (!path.starts_with("xge/")) return firstWordOf(path);
  for (const Layer& layer : layers) {
    if (layer.headers.contains(fs::path(path).stem().string())) return layer.name;
  }
  return "none";
}

TEST(Layers, EachIncludesOnlyWhatLiesUnderIt) {
  std::map<std::string, Names> reach;
  for (const Layer& layer : layers) {
    Names allowed{layer.name};
    for (const std::string& used : layer.uses) allowed.insert(reach.at(used).begin(), reach.at(used).end());
    reach[layer.name] = allowed;
    for (const fs::path& file : fs::recursive_directory_iterator(root / "src" / layer.name)) {
      if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
      for (const std::string& include : includesOf(file)) {
        const std::string path = include.substr(1);
        const std::string word = firstWordOf(path);
        EXPECT_TRUE(include.front() == '"'
                        ? allowed.contains(layerOf(path))
                        : isStandard(path) || everywhere.contains(word) || layer.libraries.contains(word))
            << file << " includes " << path;
      }
    }
    for (const std::string& header : layer.headers) {
      for (const std::string& include : includesOf(root / "include/xge" / (header + ".hpp"))) {
        EXPECT_TRUE(include.starts_with("\"xge/") ? allowed.contains(layerOf(include.substr(1)))
                                                  : isStandard(include))
            << "the public header " << header << " includes " << include;
      }
    }
  }
}

TEST(Layers, EveryFolderAndPublicHeaderHasOne) {
  for (const fs::path& folder : fs::directory_iterator(root / "src")) {
    EXPECT_THAT(layers, testing::Contains(testing::Field(&Layer::name, folder.filename().string())));
  }
  for (const fs::path& header : fs::directory_iterator(root / "include/xge")) {
    EXPECT_NE(layerOf("xge/" + header.filename().string()), "none") << header;
  }
}

}  // namespace
}  // namespace xge::test
