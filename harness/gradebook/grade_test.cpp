#include "harness/gradebook/grade.hpp"

#include <gmock/gmock.h>

namespace gabarito::gradebook::grade_test {
namespace {

constexpr std::int64_t day = 86'400;

std::optional<double> seventy(std::optional<std::int64_t> delay, const LatePenalty& penalty) {
  return grade_of({.score = 70, .late = Lateness{delay}}, penalty).grade;
}

TEST(GradeThatCounts, EitherPenaltyHasItsCapAndItsGrace) {
  LatePenalty penalty{.per_day = 10, .most = 80, .grace_minutes = 5};
  EXPECT_EQ(seventy(300, penalty), 70);
  EXPECT_EQ(seventy(301, penalty), 60);
  EXPECT_EQ(seventy(day + 1, penalty), 50);
  EXPECT_EQ(seventy(30 * day, penalty), 0);
  EXPECT_EQ(seventy(std::nullopt, penalty), 70);
  penalty.unit = LatePenalty::Unit::percent;
  EXPECT_EQ(seventy(300, penalty), 70);
  EXPECT_EQ(seventy(day, penalty), 63);
  EXPECT_EQ(seventy(day + 1, penalty), 56);
  EXPECT_EQ(seventy(30 * day, penalty), 14);
}

TEST(GradeThatCounts, TheTeachersWordWinsFromTheNarrowestDown) {
  const LatePenalty penalty{.per_day = 10};
  const Grant grant{60};
  Work work{.late = Lateness{1}};
  EXPECT_EQ(grade_of(work, penalty).grade, std::nullopt);
  work.grant = &grant;
  EXPECT_EQ(grade_of(work, penalty).grade, 50);
  work.score = 90;
  EXPECT_EQ(grade_of(work, penalty).grade, 80);
  EXPECT_EQ(grade_of(work, penalty).grant, nullptr);
  work.settled = 30;
  EXPECT_EQ(grade_of(work, penalty).grade, 20);
  const Graded by_hand = grade_of(work, penalty, HandSet{45, "a", "a"});
  EXPECT_EQ(by_hand.grade, 45);
  EXPECT_EQ(by_hand.penalty, 0);
  EXPECT_FALSE(by_hand.is_outdated);
  EXPECT_TRUE(grade_of(work, penalty, HandSet{45, "a", "b"}).is_outdated);
}

}  // namespace
}  // namespace gabarito::gradebook::grade_test
