// Each modelled mistake, played by a stand-in for a program, is found in the first hundred cases and named.
#include <gmock/gmock.h>

#include "engine/checkers/read.hpp"
#include "engine/chess/read.hpp"
#include "engine/diagonal6/read.hpp"
#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/pipeline/examine.hpp"
#include "properties/checkers/mistakes.hpp"
#include "properties/chess/mistakes.hpp"
#include "properties/diagonal6/mistakes.hpp"

namespace gabarito::pipeline::diagnosis_test {
namespace {

using Behaviour = std::function<std::string(const std::string& input)>;

class StandIn : public execute::Runner {
 public:
  explicit StandIn(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}
  sandbox::Run run(execute::Feed feed, const sandbox::Limits& /*limits*/) override {
    return {.out = behaviour_(feed.stdin_text)};
  }

 private:
  Behaviour behaviour_;
};

pipeline::Examination examined(const std::string& id, const Behaviour& behaviour,
                               const std::set<std::string>& enforced = {}) {
  static const sandbox::Workspace unused(sandbox::Kind::none);
  const Exercise& exercise = test_support::built_in(id);
  Settings settings = default_settings(exercise.catalogue);
  settings.cases = 100;
  settings.enforced = enforced;
  pipeline::Subject subject({exercise, settings, unused},
                            [&] { return std::make_unique<StandIn>(behaviour); });
  return pipeline::examine(subject, settings.readings);
}

template <class Variant>
Variant variant_with(const std::vector<properties::Mistake<Variant>>& all, const Mistakes& mistakes) {
  Variant variant;
  for (const std::size_t mistake : mistakes) all[mistake].apply(variant);
  return variant;
}

Behaviour checkers_like(const checkers::Variant& variant) {
  return
      [=](const std::string& input) { return checkers::output(variant, checkers::read(input).value(), {}); };
}

Behaviour behaviour_of(const std::string& id, const Mistakes& mistakes) {
  if (id == "checkers") return checkers_like(variant_with(checkers::mistakes(), mistakes));
  if (id == "chess")
    return [=](const std::string& input) {
      return chess::output(variant_with(chess::mistakes(), mistakes), chess::read(input).value(), {});
    };
  return [=](const std::string& input) {
    return diagonal6::output(variant_with(diagonal6::mistakes(), mistakes), diagonal6::read(input).value(),
                             {});
  };
}

std::vector<std::string> names_in(const pipeline::Examination& examination, const std::string& id) {
  std::vector<std::string> names;
  names.reserve(examination.faults.size());
  for (const pipeline::Fault& fault : examination.faults) {
    names.push_back(fault.mistake ? test_support::built_in(id).catalogue.mistakes[*fault.mistake].id
                                  : fault.rule);
  }
  return names;
}

std::size_t index_of(const std::string& id, const std::string& mistake) {
  const auto& all = test_support::built_in(id).catalogue.mistakes;
  return static_cast<std::size_t>(std::ranges::find(all, mistake, &MistakeInfo::id) - all.begin());
}

/// Whether two sets of mistakes give the same output on a thousand cases that the diagnosis never saw.
bool behave_alike(const Exercise& exercise, const Mistakes& one, const Mistakes& other) {
  const Readings readings = exercise.catalogue.default_readings();
  for (std::size_t index = 0; index < 1000; ++index) {
    const CasePtr input = exercise.generate(77, index, readings);
    if (exercise.models->output(*input->input, readings, one) !=
        exercise.models->output(*input->input, readings, other))
      return false;
  }
  return true;
}

class Diagnosis : public testing::TestWithParam<std::tuple<std::string, std::size_t>> {};

constexpr std::size_t parts = 3;

TEST_P(Diagnosis, NamesEachModelledMistake) {
  const auto& [id, part] = GetParam();
  const Exercise& exercise = test_support::built_in(id);
  const bool thorough = std::getenv("GABARITO_THOROUGH") != nullptr;
  std::set<std::string> seen;
  for (std::size_t index = 0; index < exercise.catalogue.mistakes.size(); ++index) {
    const MistakeInfo& mistake = exercise.catalogue.mistakes[index];
    const RuleInfo& rule = *exercise.catalogue.find_rule(mistake.rule);
    // Every misunderstanding, and a share of its variations. The one that needs a program that hangs has a
    // sample.
    const bool chosen = GABARITO_SANITIZED ? index % 40 == 0 && mistake.scope.empty()
                                           : seen.insert(mistake.id).second || thorough || index % 25 == 0;
    if (!chosen || index % parts != part || mistake.id == "only-zeros-end") continue;
    SCOPED_TRACE(mistake.id + " " + mistake.scope + " #" + std::to_string(index));
    const pipeline::Examination found =
        examined(id, behaviour_of(id, {index}), rule.advisory ? std::set{rule.id} : std::set<std::string>());
    EXPECT_EQ(found.faults.size(), 1U);
    if (found.faults.empty()) continue;
    const std::optional<std::size_t> named = found.faults[0].mistake;
    // Two names can stand for one behaviour, and then either is true of it.
    EXPECT_TRUE(named && (exercise.catalogue.mistakes[*named].id == mistake.id ||
                          behave_alike(exercise, {*named}, {index})))
        << names_in(found, id)[0];
    EXPECT_THAT(found.evidence.hidden, testing::IsEmpty());
  }
}

INSTANTIATE_TEST_SUITE_P(Models, Diagnosis,
                         testing::Combine(testing::Values("checkers", "diagonal6", "chess"),
                                          testing::Range<std::size_t>(0, parts)));

TEST(TwoMistakes, AreBothNamed) {
  const std::vector<std::array<std::string, 3>> pairs{{"checkers", "man-captures-backward", "typo-copied"},
                                                      {"diagonal6", "skips-left", "wasted-black-plays-again"},
                                                      {"chess", "last-column-lost", "zero-counts-left-out"}};
  for (const auto& [id, one, other] : pairs) {
    EXPECT_THAT(names_in(examined(id, behaviour_of(id, {index_of(id, one), index_of(id, other)})), id),
                testing::UnorderedElementsAre(one, other));
  }
}

TEST(UnknownMistakes, GetTheirRuleAndNoName) {
  // Close to a known one: a backward capture, but only of a king.
  checkers::Variant variant;
  variant.may_head = [](const checkers::Attempt& a) {
    return checkers::Rules::may_head(a) ||
           (a.is_jump() && a.board.at(a.move.between()).value_or(checkers::Piece{}).king);
  };
  const pipeline::Examination found = examined("checkers", checkers_like(variant));
  EXPECT_THAT(names_in(found, "checkers"), testing::ElementsAre("C6"));
  EXPECT_THAT(found.evidence.hidden, testing::IsEmpty());
}

TEST(UnknownMistakes, ThreeFaultsAreEachChargedToTheirOwnRule) {
  if (GABARITO_SANITIZED) GABARITO_SKIP("three faults at once: too slow under sanitizers");
  const Mistakes three{index_of("checkers", "man-captures-backward"), index_of("checkers", "jumps-own-piece"),
                       index_of("checkers", "typo-copied")};
  EXPECT_THAT(names_in(examined("checkers", behaviour_of("checkers", three)), "checkers"),
              testing::UnorderedElementsAre("C6", "C7", "C13"));
}

TEST(UnknownMistakes, AnOutputThatNeverChangesShowsNoRule) {
  const pipeline::Examination found =
      examined("checkers", [](const std::string&) { return "PRETAS 0\nBRANCAS 0\nEMPATE\n"; });
  EXPECT_TRUE(found.evidence.never_changes);
  ASSERT_EQ(found.faults.size(), 1U);
  EXPECT_FALSE(found.faults[0].mistake);
}

}  // namespace
}  // namespace gabarito::pipeline::diagnosis_test
