#include "harness/site/queue/lane.hpp"

#include <gmock/gmock.h>

#include "harness/site/course/database.hpp"
#include "harness/site/site_test_support.hpp"

namespace gabarito::site::queue::lane_test {
namespace {

using namespace test_support;
using testing::HasSubstr;

constexpr Time a_while = Lane::seconds_to_step_aside;
constexpr Time long_enough = Lane::seconds_to_stop;

/// One seat and one place aside. The tens of a subject are its person.
class Lanes : public testing::Test {
 protected:
  void add(Id subject, Rank rank = Rank::front, Kind kind = Kind::judge) const {
    enqueue(*db, {kind, subject, subject / 10, rank});
  }

  /// The subject of the job that starts; 0 if none does.
  Id start(Lane& lane) {
    const std::optional<Job> job = lane.next(*db, 0);
    if (!job) return 0;
    lane.start(*job);
    started[job->subject] = *job;
    return job->subject;
  }

  Order after(Time seconds, Lane& lane, Id subject) {
    const Order order = lane.order_for(*db, started.at(subject), seconds, 0);
    if (order != Order::go_on) mark_long(*db, started.at(subject));
    if (order == Order::stop) lane.end(started.at(subject));
    return order;
  }

  void complete(Lane& lane, Id subject) {
    EXPECT_TRUE(finish(*db, started.at(subject)));
    lane.end(started.at(subject));
  }

  Desk desk;
  course::Database database{desk.path("gabarito.db")};
  course::Database::Lease db = database.connect();
  Lane front{Rank::front, Rank::front, 1, 1};
  Lane back{Rank::teacher, Rank::bulk, 1, 1, &front};
  std::map<Id, Job> started;
};

TEST_F(Lanes, APersonHasOneJobRunningAndTheRestHoldUpNobody) {
  Lane wide(Rank::front, Rank::front, 3, 1);
  add(11);
  add(12);
  add(13, Rank::front, Kind::run);
  EXPECT_EQ(start(wide), 11);
  EXPECT_EQ(start(wide), 0);
  add(21);
  EXPECT_EQ(start(wide), 21);
  complete(wide, 11);
  EXPECT_EQ(start(wide), 12);
}

TEST_F(Lanes, ALongJobStepsAsideOnlyForOneThatCanStart) {
  add(11);
  add(12);
  EXPECT_EQ(start(front), 11);
  EXPECT_EQ(after(long_enough, front, 11), Order::go_on);
  add(21, Rank::front, Kind::run);
  EXPECT_EQ(after(a_while - 1, front, 11), Order::go_on);
  EXPECT_EQ(start(front), 0);
  EXPECT_EQ(after(a_while, front, 11), Order::yield);
  EXPECT_EQ(start(front), 21);
  EXPECT_EQ(delay_of(*db, Kind::judge, 11, front.taken()), Delay::is_long);
  EXPECT_EQ(delay_of(*db, Kind::judge, 12, front.taken()), Delay::behind_own_long_job);
  EXPECT_EQ(delay_of(*db, Kind::run, 21, front.taken()), Delay::none);
}

TEST_F(Lanes, WithNoRoomAsideAJobIsStoppedOnceAndHasTheNextPlace) {
  for (const Id subject : {11, 21, 31, 41}) add(subject);
  EXPECT_EQ(start(front), 11);
  EXPECT_EQ(after(a_while, front, 11), Order::yield);
  EXPECT_EQ(start(front), 21);
  EXPECT_EQ(after(long_enough - 1, front, 21), Order::go_on);
  EXPECT_EQ(after(long_enough, front, 21), Order::stop);
  EXPECT_EQ(start(front), 31);
  complete(front, 11);
  EXPECT_EQ(after(a_while, front, 31), Order::go_on);
  EXPECT_EQ(start(front), 21);
  EXPECT_EQ(after(100 * long_enough, front, 21), Order::yield);
  complete(front, 21);
}

TEST_F(Lanes, ARegradeWaitsForStudentsButNotForOnesOwnBacklog) {
  add(11);
  add(12);
  add(13, Rank::bulk);
  add(14, Rank::explanation, Kind::explain);
  EXPECT_EQ(start(back), 0);
  EXPECT_EQ(start(front), 11);
  EXPECT_EQ(start(back), 14);
  EXPECT_EQ(after(a_while, back, 14), Order::yield);
  EXPECT_EQ(start(back), 13);
  complete(back, 14);
  add(21);
  add(31, Rank::bulk);
  EXPECT_EQ(after(long_enough, back, 13), Order::go_on);
  add(91, Rank::teacher, Kind::verify);
  EXPECT_EQ(after(a_while, back, 13), Order::yield);
  EXPECT_EQ(start(back), 91);
}

TEST_F(Lanes, AJobWhoseResultNoLongerCountsIsStopped) {
  add(11);
  EXPECT_EQ(start(front), 11);
  add(11, Rank::bulk);
  EXPECT_EQ(after(0, front, 11), Order::stop);
  EXPECT_EQ(start(front), 11);
}

TEST(SlowPrograms, LetOthersByOnOneCoreAndAreStillJudged) {
  Site site({"--jobs", "1"});
  site.claim();
  const std::string id = site.set({{"settings", "cases = 1000\nsanitize = false"}});
  Client slow = site.new_student("Slow");
  Client quick = site.new_student("Quick");
  // It is right, and would sleep through its whole budget of time.
  const std::string sleeper = "import select\nselect.select([], [], [], 1.5)\n" + sample_text(right_chess);
  hand_in(slow, id, sleeper);
  hand_in(slow, id, sample_text(right_chess));
  hand_in(quick, id, sample_text(right_chess));
  const auto verdicts = [&] { return site.ask("SELECT group_concat(verdict) FROM attempts"); };
  wait_until("there is a verdict", [&] { return verdicts() != ",,"; });
  EXPECT_EQ(verdicts(), ",,accepted");
  EXPECT_THAT(slow.get("/attempts/1").body, HasSubstr("quicker ones go first"));
  EXPECT_THAT(slow.get("/attempts/2").body, HasSubstr("waits for an earlier check"));

  // The regrade ends that check, and starts one with fewer cases.
  site.ask("UPDATE assignments SET settings = 'cases = 2\nsanitize = false'");
  site.teacher.post("/class/" + id + "/regrade", {{"which", "all"}});
  hand_in(quick, id, sample_text(right_chess) + "# again");
  site.wait_for_queue();
  EXPECT_EQ(verdicts(), "accepted,accepted,accepted,accepted");
}

}  // namespace
}  // namespace gabarito::site::queue::lane_test
