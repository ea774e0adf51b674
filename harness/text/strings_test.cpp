#include "harness/text/strings.hpp"

#include <gtest/gtest.h>

namespace gabarito::text {
namespace {

TEST(Base64, FollowsTheStandardsExamples) {
  for (const auto& [bytes, encoded] :
       {std::pair{"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xFF\xFE", "//4="}}) {
    EXPECT_EQ(base64(bytes), encoded);
    EXPECT_EQ(from_base64(encoded), bytes);
  }
}

}  // namespace
}  // namespace gabarito::text
