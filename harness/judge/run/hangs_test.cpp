// What a hang costs, counted on a stand-in that takes no time.
#include <gmock/gmock.h>

#include "harness/games/checkers/exercise.hpp"
#include "harness/judge/examine.hpp"

namespace gabarito::judge::hangs_test {
namespace {

/// Answers as the engine does, after so many milliseconds on a game with a king at its start.
class SlowOnKings : public execute::Runner {
 public:
  SlowOnKings(const Exercise& exercise, std::int64_t needed_ms, int& whole_limits)
      : exercise_(exercise), needed_ms_(needed_ms), whole_limits_(whole_limits) {}

  sandbox::Run run(execute::Feed feed, const sandbox::Limits& limits) override {
    const CasePtr test =
        exercise_.answered(exercise_.inputs->decode(feed.stdin_text, exercise_.catalogue.default_readings()));
    if (!test) return {};
    const bool is_slow = feed.stdin_text.substr(0, 128).find('3') != std::string::npos;
    if (!is_slow || needed_ms_ <= limits.cpu_ms)
      return {.out = test->expected.text, .cpu_us = is_slow ? 1000 * needed_ms_ : 0};
    whole_limits_ += limits.cpu_ms >= 1000 ? 1 : 0;
    return {.ending = sandbox::Ending::out_of_time, .cpu_us = 1000 * limits.cpu_ms};
  }

 private:
  const Exercise& exercise_;
  std::int64_t needed_ms_;
  int& whole_limits_;
};

class Hangs : public testing::Test {
 protected:
  Subject subject_that_needs(std::int64_t milliseconds) {
    settings.cases = 60;
    return {{exercise, settings, unused}, [this, milliseconds] {
              return std::make_unique<SlowOnKings>(exercise, milliseconds, whole_limits);
            }};
  }

  const Exercise exercise = checkers::make_exercise();
  Settings settings = default_settings(exercise.catalogue);
  const sandbox::Workspace unused{sandbox::Kind::none};
  int whole_limits = 0;
};

TEST_F(Hangs, CostTheWholeLimitOnlyOnTheCasesThatAreShown) {
  Subject subject = subject_that_needs(INT32_MAX);
  const Examination examination = examine(subject, settings.readings);
  std::set<std::string> shown;
  for (const Fault& fault : examination.faults) {
    EXPECT_EQ(fault.trial.verdict, Verdict::time_limit);
    EXPECT_EQ(subject.run(fault.trial.test, {.cold = true}).verdict, Verdict::time_limit);
    shown.insert(fault.trial.test->input->spell(0));
  }
  EXPECT_FALSE(shown.empty());
  EXPECT_EQ(whole_limits, std::ssize(shown));
}

TEST_F(Hangs, AreNotAssumedOfAProgramThatOnlyNeedsMostOfItsTime) {
  Subject subject = subject_that_needs(800);
  const Examination examination = examine(subject, settings.readings);
  EXPECT_TRUE(examination.faults.empty());
  EXPECT_EQ(examination.cases_run, 60U);
  EXPECT_TRUE(std::ranges::all_of(examination.cases, &Trial::has_right_values));
}

}  // namespace
}  // namespace gabarito::judge::hangs_test
