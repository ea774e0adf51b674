#include "harness/site/course/rule_changes.hpp"

#include <gmock/gmock.h>

namespace gabarito::site::course::rule_changes_test {
namespace {

using Kind = RuleChange::Kind;
using testing::ElementsAre;

TEST(RuleChanges, NameEveryRuleWhosePointsMovedAndCallMendedOnlyWhatHadFailed) {
  const RulesSeen then{{"same", "zero"},
                       {"negative", "op-add", "op-del", "still"},
                       {{"same", 10},
                        {"zero", 10},
                        {"negative", 0},
                        {"op-add", 3},
                        {"op-del", 8},
                        {"still", 4},
                        {"unseen", 0}}};
  const RulesSeen now{{"same", "negative", "unseen"},
                      {"zero", "op-add", "op-del", "still"},
                      {{"same", 10},
                       {"zero", 9},
                       {"negative", 10},
                       {"op-add", 7},
                       {"op-del", 2},
                       {"still", 4},
                       {"unseen", 15}}};
  EXPECT_THAT(changes_between(then, now),
              ElementsAre(RuleChange{Kind::mended, "negative", 10}, RuleChange{Kind::better, "op-add", 4},
                          RuleChange{Kind::better, "unseen", 15}, RuleChange{Kind::worse, "op-del", -6},
                          RuleChange{Kind::broken, "zero", -1}));
}

TEST(RuleChanges, AttemptsWithoutMarksAreComparedByWhatBothTested) {
  EXPECT_THAT(changes_between({{"C1"}, {"C6"}}, {{"C6", "C7"}, {"C1", "C8"}}),
              ElementsAre(RuleChange{Kind::mended, "C6"}, RuleChange{Kind::broken, "C1"}));
}

}  // namespace
}  // namespace gabarito::site::course::rule_changes_test
