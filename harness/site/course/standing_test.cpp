#include "harness/site/course/standing.hpp"

#include <gmock/gmock.h>

#include "harness/data/message.hpp"
#include "harness/site/course/calendar.hpp"

namespace gabarito::site::course::standing_test {
namespace {

constexpr Time day = 86'400;
constexpr Time due = 100 * day;
constexpr Terms terms{.due = due,
                      .closes = due + 20 * day,
                      .penalty = {.per_day = 10, .unit = gradebook::LatePenalty::Unit::percent},
                      .most_attempts = 3};

Mark scored(int score, Time arrived = due) {
  return {.arrived = arrived, .verdict = Verdict::wrong_answer, .score = score};
}
Mark unchecked() { return {.arrived = due, .verdict = Verdict::unchecked}; }

Terms counting_last() {
  Terms last = terms;
  last.counts_last = true;
  return last;
}

TEST(Standing, AGroupsScoreOnlyRaisesAndIsPenalisedLikeAnyOther) {
  const auto given = [](Mark mark) {
    mark.grants = {{"one", {60}}, {"other", {50}}};
    return points_of(terms, mark);
  };
  EXPECT_EQ(given(scored(9)), 60);
  EXPECT_EQ(given(scored(80)), 80);
  EXPECT_EQ(given(scored(9, due + 1)), 54);
  Mark regraded = unchecked();
  EXPECT_EQ(given(regraded), 60);
  regraded.settled = 20;
  EXPECT_EQ(given(regraded), 20);
}

TEST(Standing, EachStartedDayCostsItsShareOfTheScore) {
  EXPECT_EQ(points_of(terms, scored(80, due)), 80);
  EXPECT_EQ(points_of(terms, scored(80, due + 1)), 72);
  EXPECT_EQ(points_of(terms, scored(80, due + day)), 72);
  EXPECT_EQ(points_of(terms, scored(80, due + day + 1)), 64);
  EXPECT_EQ(points_of(terms, scored(80, due + 15 * day)), 0);
  Mark imported = scored(80, due + day);
  imported.imported = true;
  EXPECT_EQ(points_of(terms, imported), 80);
  imported.delay = gradebook::Lateness{day + 1};
  EXPECT_EQ(points_of({.penalty = terms.penalty}, imported), 64);
  EXPECT_FALSE((Standing{terms, {imported}}.needs_a_look()));
  imported.delay->seconds.reset();
  EXPECT_EQ(points_of(terms, imported), 80);
  EXPECT_TRUE((Standing{terms, {imported}}.needs_a_look()));
}

TEST(Standing, TheBestIsChosenAfterThePenalty) {
  const std::vector<Mark> marks{scored(50), scored(95), scored(100, due + 1)};
  EXPECT_EQ((Standing{terms, marks}.grade()), 95);
  EXPECT_EQ((Standing{counting_last(), marks}.grade()), 90);
  EXPECT_EQ(Standing{terms}.grade(), std::nullopt);
}

TEST(Standing, AnUncheckedAttemptIsNoZeroAndUsesNoAttempt) {
  const Standing last{counting_last(), {scored(70), unchecked()}};
  EXPECT_EQ(last.grade(), std::nullopt);
  EXPECT_TRUE(last.needs_person());
  EXPECT_EQ(last.attempts_used(), 1);

  Standing best{terms, {unchecked(), scored(70)}};
  EXPECT_EQ(best.grade(), 70);
  EXPECT_TRUE(best.needs_person());
  best.marks.front().settled = 85;
  EXPECT_EQ(best.grade(), 85);
  EXPECT_FALSE(best.needs_person());
  EXPECT_EQ(best.attempts_used(), 1);

  EXPECT_FALSE((Standing{terms, {unchecked(), scored(100)}}.needs_person()));
  EXPECT_FALSE((Standing{counting_last(), {unchecked(), scored(10)}}.needs_person()));
}

TEST(Standing, AGradeSetByHandWinsButNewerWorkIsFlagged) {
  Standing standing{terms, {scored(40, due - 10)}, Decision{.grade = 60, .made = due - 5}};
  EXPECT_FALSE(standing.has_outrun_decision());
  standing.marks.push_back(scored(95));
  EXPECT_EQ(standing.grade(), 60);
  EXPECT_TRUE(standing.has_outrun_decision());
}

TEST(Standing, AnExtensionMovesBothDatesAndNeverShortens) {
  const Terms own = extended(terms, {due + 2 * day, 2});
  EXPECT_EQ(phase_at(own, due + 2 * day), Phase::open);
  EXPECT_EQ(phase_at(own, due + 22 * day), Phase::late);
  EXPECT_EQ(phase_at(own, due + 22 * day + 1), Phase::closed);
  EXPECT_EQ(own.most_attempts, 5);
  EXPECT_EQ(extended(terms, {due - day}).due, due);
  EXPECT_EQ(phase_at({.due = due}, due + 1), Phase::closed);
  EXPECT_EQ(phase_at({.opens = due}, due - 1), Phase::before);
}

TEST(Calendar, ReadsAMinuteOnTheClocksOfItsZone) {
  EXPECT_EQ(parse_minute("2027-01-01T00:00", "UTC"), 1'798'761'600);
  EXPECT_EQ(parse_minute("2026-12-31T21:00", "America/Sao_Paulo"), 1'798'761'600);
  EXPECT_EQ(format_time(1'798'761'600, "America/Manaus", "%d/%m/%Y %H:%M"), "31/12/2026 20:00");
  EXPECT_EQ(parse_minute("", "UTC"), std::nullopt);
  // Lisbon's clocks show this minute twice, and skip the next one.
  EXPECT_EQ(parse_minute("2027-10-31T01:30", "Europe/Lisbon"), parse_minute("2027-10-31T01:30", "UTC"));
  for (const char* typed :
       {"2027-03-28T01:30", "2027-04-31T10:00", "2027-01-01T10:60", "tomorrow", "0027-01-01T10:00"})
    EXPECT_THROW(parse_minute(typed, "Europe/Lisbon"), Error) << typed;
  EXPECT_THROW(require_zone("../../etc/passwd"), Error);
}

}  // namespace
}  // namespace gabarito::site::course::standing_test
