// What the engine's libraries link to, and how another project finds them.

#include "cli/workspace.hpp"
#include "xge/game.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

constexpr bool isShared = XGE_IS_SHARED;

TEST(Core, LinksToNoWindowOrSoundLibrary) {
  const std::string libraries = run({"ldd", fs::read_symlink("/proc/self/exe").string()}).out;
  EXPECT_THAT(libraries, HasSubstr("libpng"));
  EXPECT_THAT(libraries,
              Not(testing::ContainsRegex(
                  "lib(SDL|sfml|raylib|glfw|Qt|X11|xcb|wayland|GL|OpenGL|EGL|asound|pulse|openal)")));
  EXPECT_EQ(libraries.find("libxge_core.so") != std::string::npos, isShared);
}

using Libraries = Workspace;

TEST_F(Libraries, AreNotTakenFromTheCurrentFolder) {
  for (const char* name : {"libpng16.so.16", "libstdc++.so.6"}) write(name, "not a library");
  EXPECT_TRUE(ended(xge({"--version"}), 0));
}

TEST_F(Libraries, ServeAnotherProjectWhereverTheyAreInstalled) {
  ASSERT_TRUE(ended(run({XGE_CMAKE, "--install", XGE_BINARY_DIR, "--prefix", folder / "first"}), 0));
  fs::rename(folder / "first", folder / "moved");

  write("user/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
    project(user LANGUAGES CXX)
    find_package(xge )" XGE_MINOR_VERSION R"( REQUIRED)
    add_executable(user user.cpp)
    target_link_libraries(user PRIVATE xge::net xge::platform xge::core))");
  write("user/user.cpp", R"(#include <iostream>
    #include "xge/watch.hpp"
    #include "xge/xge.hpp"
    int main(int, char** words) {
      const auto editions = xge::watchGame(words[1], xge::defaultXmlParser(), 0);
      const xge::World world = xge::loadGame(words[1]).game->start(0);
      try {
        world.compile("1 +");
      } catch (const xge::Error&) {
        std::cout << world.hash();
      }
    })");
  ASSERT_TRUE(ended(run({XGE_CMAKE, "-S", folder / "user", "-B", folder / "built", "-G", XGE_GENERATOR,
                         "-DCMAKE_PREFIX_PATH=" + (folder / "moved").string(),
                         std::string("-DCMAKE_CXX_COMPILER=") + XGE_COMPILER,
                         std::string("-DCMAKE_CXX_FLAGS=") + XGE_FLAGS}),
                    0));
  ASSERT_TRUE(ended(run({XGE_CMAKE, "--build", folder / "built"}), 0));
  const fs::path game = XGE_SOURCE_DIR "/games/pong.xml";
  const Outcome outcome = run({folder / "built/user", game});
  EXPECT_TRUE(ended(outcome, 0));
  EXPECT_EQ(outcome.out, std::to_string(loadGame(game).game.value().start(0).hash()));

  if (!isShared) return;
  for (const char* program : {"built/user", "moved/bin/xge"}) {
    const std::string libraries = run({"ldd", folder / program}).out;
    for (const std::string layer : {"core", "platform"}) {
      EXPECT_THAT(libraries, HasSubstr("libxge_" + layer + ".so." XGE_MINOR_VERSION " => " +
                                       fs::canonical(folder / "moved").string()));
    }
  }
}

}  // namespace
}  // namespace xge::test
