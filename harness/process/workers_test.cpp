#include <gmock/gmock.h>

#include "harness/process/parallel.hpp"

namespace gabarito::process {
namespace {

TEST(Workers, StopAtTheSameIndexHoweverManyThereAre) {
  for (const std::size_t jobs : {1U, 2U, 7U}) {
    EXPECT_EQ(
        for_each_index(100, jobs, [](std::size_t index, std::size_t) { return index < 40 || index == 41; }),
        41U);
    EXPECT_THROW(
        for_each_index(9, jobs, [](std::size_t, std::size_t) -> bool { throw std::out_of_range(""); }),
        std::out_of_range);
  }
}

}  // namespace
}  // namespace gabarito::process
