#include "properties/checkers/perft.hpp"

#include <gtest/gtest.h>

#include <array>

namespace gabarito::checkers {
namespace {

TEST(CheckersPerft, EqualsTheCountsThatAartBikPublished) {
  constexpr std::array<std::uint64_t, 10> published{7,     49,     302,    1469,    7361,
                                                    36768, 179740, 845931, 3963680, 18391564};
  // Unoptimised and instrumented, the last three depths take minutes. The release build runs them.
  const std::size_t deepest = GABARITO_SANITIZED ? 7 : published.size();
  for (std::size_t depth = 1; depth <= deepest; ++depth)
    EXPECT_EQ(perft(static_cast<int>(depth)), published[depth - 1]) << depth;
}

}  // namespace
}  // namespace gabarito::checkers
