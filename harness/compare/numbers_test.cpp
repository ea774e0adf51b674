#include "harness/compare/numbers.hpp"

#include <cmath>

#include "harness/compare/course_test_support.hpp"

namespace gabarito::compare::numbers_test {
namespace {

using test_support::a_list;
using test_support::a_number;
using test_support::accepted;
using test_support::Course;
using test_support::sum;
using test_support::Tally;
using test_support::top;
using test_support::wrong_in;

TEST(OwnNumbers, AreComparedByValueAndWithinTheTolerance) {
  const auto solution = PRINTS(fmt::format("{:.2f}\n", std::stoi(in) / 3.0));
  const auto finer = PRINTS(fmt::format("Terco: {:e}\n", std::stoi(in) / 3.0));
  const Course third(a_number, solution);
  EXPECT_THAT(
      third.judge(PRINTS(fmt::format("{},{:02}\n", std::stoi(in) / 3, (std::stoi(in) % 3 * 100 + 1) / 3))),
      accepted());
  EXPECT_THAT(third.judge(finer), wrong_in(31));
  const Course tolerant(a_number, solution, {{.absolute = 0.01}});
  EXPECT_THAT(tolerant.judge(finer), accepted());
  EXPECT_THAT(tolerant.judge(PRINTS(fmt::format("{}\n", std::stoi(in) / 3))), wrong_in(31));
  const auto a_little_more = PRINTS(fmt::format("{:.2f}\n", std::stoi(in) / 3.0 * 1.004));
  EXPECT_THAT(tolerant.judge(a_little_more), wrong_in(31));
  EXPECT_THAT(Course(a_number, solution, {{0.01, 0.01}}).judge(a_little_more), accepted());

  EXPECT_TRUE(same_number("0.00", "-0"));
  EXPECT_FALSE(same_number("10", "010"));
  EXPECT_FALSE(same_number("100", "1"));
  EXPECT_FALSE(same_number("123456789012345678901234567890", "123456789012345678901234567891"));
  EXPECT_EQ(match_numbers("0.12", "0.13", 2, {.absolute = 0.01}), Match::same);
  EXPECT_EQ(match_numbers("1.0", "1e99999", 1, {.relative = 0.5}), Match::apart);
  EXPECT_EQ(match_numbers("5000", "5001", 0, {2, 0.1}), Match::apart);
  EXPECT_EQ(match_numbers("5000", "5001.0", 3, {2, 0.1}), Match::apart);
  EXPECT_EQ(match_numbers("2", "2.0000001", 3, {.absolute = 0.001}), Match::same);
}

TEST(OwnNumbers, ALastDecimalMaySlipSeldom) {
  const auto solution = PRINTS(fmt::format("{} {:.2f}\n", top(in), sum(in) / 7.0));
  const auto seldom = PRINTS(fmt::format("{} {:.2f}\n", top(in), sum(in) / 7.0 + (sum(in) == 3 ? 0.01 : 0)));
  const Course course(a_list, solution);
  EXPECT_THAT(course.judge(seldom), accepted());
  EXPECT_THAT(Course(a_list, solution, {{.absolute = 0}}).judge(seldom), wrong_in(1));
  const Tally cut_off =
      course.judge(PRINTS(fmt::format("{} {:.2f}\n", top(in), std::trunc(sum(in) / 0.07) / 100)));
  EXPECT_THAT(cut_off, wrong_in(15));
  EXPECT_EQ(cut_off.message.key, "compare.slips-on-line");
  EXPECT_THAT(
      course.judge(PRINTS(fmt::format("{} {:.2f}\n", top(in) + (sum(in) == 3 ? 1 : 0), sum(in) / 7.0))),
      wrong_in(1));
}

TEST(OwnNumbers, NanIsNoAnswerUnlessTheSolutionSpellsIt) {
  const Exchange broken{"4\n", "inf\n"};
  EXPECT_THAT(
      Course(a_number,
             PRINTS(std::stoi(in) % 4 == 0 ? "INF\n" : fmt::format("{:.1f}\n", 1.0 / (std::stoi(in) % 4))))
          .judge(PRINTS(fmt::format("{:.1f}\n", 1.0 / (std::stoi(in) % 4)))),
      wrong_in(5));
  EXPECT_EQ(
      Course(a_number, PRINTS(fmt::format("{}\n", 1.0 / (std::stoi(in) % 4)))).key().broken_number_in(broken),
      "inf");
  EXPECT_EQ(Course(a_number, PRINTS(std::stoi(in) % 4 == 0 ? "inf\n" : in)).key().broken_number_in(broken),
            "");
}

}  // namespace
}  // namespace gabarito::compare::numbers_test
