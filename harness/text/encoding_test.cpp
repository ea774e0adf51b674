#include "harness/text/encoding.hpp"

#include <gtest/gtest.h>

namespace gabarito::text {
namespace {

using namespace std::string_view_literals;

TEST(ToUtf8, KeepsValidTextAndDropsItsMark) {
  EXPECT_EQ(to_utf8("Peão ♟ 🔵\r\n"), "Peão ♟ 🔵\r\n");
  EXPECT_EQ(to_utf8("\xEF\xBB\xBFPeão"), "Peão");
  EXPECT_EQ(to_utf8("a\0b"sv), "a\0b"sv);
}

TEST(ToUtf8, ReadsOtherBytesAsCp1252) {
  EXPECT_EQ(to_utf8("Pe\xE3o \x80 \x93x\x94"), "Peão € “x”");
  EXPECT_EQ(to_utf8("Pe\xE3o e Peão"), "Peão e Peão");
  EXPECT_EQ(to_utf8("\xC0\x80\xED\xA0\x80\xC3"), "À€í\u00A0€Ã");
}

TEST(ToUtf8, ConvertsUtf16OfEitherOrder) {
  EXPECT_EQ(to_utf8("\xFF\xFEP\0\xE3\0\x3D\xD8\x35\xDD"sv), "Pã🔵");
  EXPECT_EQ(to_utf8("\xFE\xFF\0P\0\xE3"sv), "Pã");
  EXPECT_EQ(to_utf8("\xFF\xFE\x3D\xD8P\0x"sv), "\uFFFDP\uFFFD");
}

TEST(ToUtf8, ChangesNothingTheSecondTime) {
  for (int first = 0; first < 256; ++first) {
    for (int second = 0; second < 256; ++second) {
      const std::string once = to_utf8(std::string{static_cast<char>(first), static_cast<char>(second)});
      ASSERT_EQ(to_utf8(once), once);
    }
  }
}

}  // namespace
}  // namespace gabarito::text
