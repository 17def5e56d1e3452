#include "xml/base64.hpp"

#include <gtest/gtest.h>

namespace xge {
namespace {

using namespace std::string_literals;

TEST(Base64, EveryLengthOfPaddingIsRead) {
  EXPECT_EQ(decodeBase64(""), "");
  EXPECT_EQ(decodeBase64("Zg=="), "f");
  EXPECT_EQ(decodeBase64("Zm8="), "fo");
  EXPECT_EQ(decodeBase64("Zm9v"), "foo");
  EXPECT_EQ(decodeBase64("Zm9vYmE="), "fooba");
  EXPECT_EQ(decodeBase64("AP/+gA=="), "\x00\xFF\xFE\x80"s);
}

TEST(Base64, WhiteSpaceIsPassedOver) { EXPECT_EQ(decodeBase64(" Zm\r\n9v\tYg = =\n"), "foob"); }

TEST(Base64, DamageIsRefused) {
  for (const char* text : {"Z", "Zg", "Zg=", "Zm8", "Zh==", "Zm9=", "A===", "====", "Zm9v=", "Zg==Zg==",
                           "Z=g=", "Zm-_", "Zm9*", "Zm9vé"}) {
    EXPECT_EQ(decodeBase64(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace xge
