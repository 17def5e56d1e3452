// What a page does in a browser is tested in web/tests.

#include "cli/workspace.hpp"
#include "xml/base64.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;

class Exporting : public Workspace {
public:
  Exporting() {
    writeGame("walk.xml");
    const std::string version = xge({"--version"}).out;
    write("runtime.html", "<title><!-- the title, for " + version.substr(0, version.find('\n')) +
                              " --></title><p><!-- the files --></p>");
  }
};

TEST(Base64, IsWrittenAsTheStandardSays) {
  for (const auto& [bytes, text] : {std::pair("", ""), std::pair("f", "Zg=="), std::pair("fo", "Zm8="),
                                    std::pair("foobar", "Zm9vYmFy"), std::pair("\xfb\xff\xbf", "+/+/")}) {
    EXPECT_EQ(encodeBase64(bytes), text);
  }
}

TEST_F(Exporting, PutsTheTitleAndTheFilesInTheRuntimeAsText) {
  writeGame("odd.xml", "name=\"Walk\"", "name='&lt;/title>&amp;&lt;!-- the files -->'");
  EXPECT_THAT(xge({"export", "odd", "--runtime", "runtime.html"}).out, HasSubstr("wrote odd.html"));
  EXPECT_EQ(read("odd.html"), "<title>&lt;/title>&amp;&lt;!-- the files --></title><p>b2RkLnhtbA==:" +
                                  encodeBase64(read("odd.xml")) + "\n</p>");
}

TEST_F(Exporting, WithNoRuntimeOrAnOldOneSaysHowToGetIt) {
  EXPECT_TRUE(ended(xge({"export", "walk", "--runtime", "none.html"}), 1, "'./dev web' builds it"));
  write("old.html", "<!-- the title, for xge 0.0.1 --><!-- the files -->");
  EXPECT_TRUE(ended(xge({"export", "walk", "--runtime", "old.html"}), 1, "build it again with './dev web'"));
  EXPECT_FALSE(std::filesystem::exists(folder / "walk.html"));
}

TEST_F(Exporting, OverwritesNoInputAndWritesNoBrokenGame) {
  for (const char* input : {"walk.xml", "runtime.html"}) {
    EXPECT_TRUE(
        ended(xge({"export", "walk", "--runtime", "runtime.html", "-o", input}), 1, "would be overwritten"));
  }
  writeGame("broken.xml", "<stick />", "<stikc />");
  write("broken.html", "earlier");
  EXPECT_TRUE(ended(xge({"export", "broken", "--runtime", "runtime.html"}), 1, "broken.xml:14:"));
  EXPECT_EQ(read("broken.html"), "earlier");
}

}  // namespace
}  // namespace xge::test
