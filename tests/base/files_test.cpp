#include "base/files.hpp"

#include <gmock/gmock.h>

#include "base/limits.hpp"
#include "base/scratch_folder.hpp"
#include "xge/assets.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace xge {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Files, ReadingNamesTheCause) {
  const ScratchFolder folder;
  writeFile(folder / "huge", "");
  fs::resize_file(folder / "huge", limits::fileBytes + 1);
  EXPECT_THAT(errorOf([&] { readFile(folder / "huge"); }), HasSubstr("limit of 64 MiB"));
  EXPECT_THAT(errorOf([&] { readFile(folder / "absent"); }), HasSubstr("No such file"));
  EXPECT_THAT(errorOf([&] { readFile(folder.path()); }), HasSubstr("directory"));
}

TEST(Files, WritingFollowsALinkAndKeepsPermissions) {
  const ScratchFolder folder;
  fs::create_symlink("real", folder / "link");
  writeFile(folder / "link", "the first text");
  fs::permissions(folder / "real", fs::perms::owner_all);
  fs::create_hard_link(folder / "real", folder / "earlier");
  writeFile(folder / "link", "new");
  EXPECT_EQ(readFile(folder / "real"), "new");
  EXPECT_EQ(readFile(folder / "earlier"), "the first text");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 3);
}

TEST(Files, WritingNamesTheCause) {
  const ScratchFolder folder;
  fs::create_symlink("loop", folder / "loop");
  EXPECT_THAT(errorOf([&] { writeFile(folder / "absent/file", "x"); }), HasSubstr("No such file"));
  EXPECT_THAT(errorOf([&] { writeFile(folder.path(), "x"); }), HasSubstr("directory"));
  EXPECT_THAT(errorOf([&] { writeFile(folder / "loop", "x"); }), HasSubstr("symbolic links"));
}

class Assets : public testing::Test {
protected:
  Assets() {
    for (const char* name : {"games/assets", "assets", "assets2"}) fs::create_directories(folder / name);
    for (const char* name :
         {"games/own", "games/assets/both", "assets/both", "assets/beside", "assets2/other", "private"}) {
      writeFile(folder / name, name);
    }
  }

  std::string read(const std::string& path) const { return folderAssets(folder / "games")->read(path); }
  std::string refusal(const std::string& path) const {
    return errorOf([&] { read(path); });
  }

  ScratchFolder folder;
};

TEST_F(Assets, TheGamesFolderComesBeforeAssetsBesideIt) {
  EXPECT_EQ(read("./own"), "games/own");
  EXPECT_EQ(read("assets/both"), "games/assets/both");
  EXPECT_EQ(read("assets\\beside"), "assets/beside");
  EXPECT_EQ(read("../assets/both"), "assets/both");
  EXPECT_THAT(refusal("private"), HasSubstr("no such file"));
}

TEST_F(Assets, NoPathLeadsOut) {
  for (const char* path : {"../private", "..\\private", "assets/../../private", "../assets/../private",
                           "../assets2/other", "../absent"}) {
    EXPECT_THAT(refusal(path), HasSubstr("leads outside")) << path;
  }
  EXPECT_THAT(refusal((folder / "games/own").string()), HasSubstr("absolute"));
  EXPECT_THAT(refusal("C:\\own"), HasSubstr("absolute"));
  EXPECT_THAT(refusal(std::string("own\0.png", 8)), HasSubstr("no file can have that name"));
}

TEST_F(Assets, NoLinkLeadsOut) {
  fs::create_symlink("own", folder / "games/inside");
  fs::create_symlink("../private", folder / "games/outside");
  fs::create_directory_symlink("../assets2", folder / "assets/folder");
  EXPECT_EQ(read("inside"), "games/own");
  EXPECT_THAT(refusal("outside"), HasSubstr("symbolic link"));
  EXPECT_THAT(refusal("assets/folder/other"), HasSubstr("symbolic link"));
  fs::remove_all(folder / "assets");
  fs::create_directory_symlink("assets2", folder / "assets");
  EXPECT_THAT(refusal("assets/other"), HasSubstr("symbolic link"));
}

TEST(MemoryAssets, FollowTheSameRules) {
  const auto assets = memoryAssets({{"assets/a.png", "bytes"}});
  EXPECT_EQ(assets->read(".\\assets\\a.png"), "bytes");
  EXPECT_EQ(assets->read("../assets/a.png"), "bytes");
  EXPECT_THAT(errorOf([&] { assets->read("a.png"); }), HasSubstr("no such file"));
  EXPECT_THAT(errorOf([&] { assets->read("/assets/a.png"); }), HasSubstr("absolute"));
}

#ifndef _WIN32
fs::path pathOfDescriptor(int descriptor) { return "/dev/fd/" + std::to_string(descriptor); }

TEST_F(Assets, APipeIsRefusedWithoutWaiting) {
  ASSERT_EQ(mkfifo((folder / "games/pipe").c_str(), 0600), 0);
  EXPECT_THAT(refusal("pipe"), HasSubstr("not a regular file"));
}

TEST(Files, PipesAreReadAndWritten) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  writeFile(pathOfDescriptor(ends[1]), "through");
  close(ends[1]);
  EXPECT_EQ(readFile(pathOfDescriptor(ends[0])), "through");
  close(ends[0]);
}

TEST(Files, RedirectedOutputIsAddedToAndNotReplaced) {
  const ScratchFolder folder;
  writeFile(folder / "log", "one ");
  const int descriptor = open((folder / "log").c_str(), O_WRONLY | O_APPEND);
  writeFile(pathOfDescriptor(descriptor), "two");
  close(descriptor);
  EXPECT_EQ(readFile(folder / "log"), "one two");
}
#endif

}  // namespace
}  // namespace xge
