// Each modelled mistake, played by a stand-in for a program, is found in the first hundred cases and named.
#include <gmock/gmock.h>

#include "engine/checkers/read.hpp"
#include "engine/chess/read.hpp"
#include "engine/diagonal6/read.hpp"
#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/exercise/rule_tests.hpp"
#include "harness/judge/examine.hpp"
#include "harness/judge/rules/prove.hpp"
#include "properties/checkers/mistakes.hpp"
#include "properties/chess/mistakes.hpp"
#include "properties/common/dice.hpp"
#include "properties/diagonal6/mistakes.hpp"

namespace gabarito::judge::diagnosis_test {
namespace {

std::set<std::string> unseen_rules(const Examination& found) {
  std::set<std::string> unseen;
  for (const auto& [rule, count] : found.evidence.counts) {
    if (count.passed == 0 && std::ranges::count(found.faults, rule, &Fault::rule) == 0) unseen.insert(rule);
  }
  return unseen;
}

using Behaviour = std::function<std::string(const std::string& input)>;

class StandIn : public execute::Runner {
 public:
  explicit StandIn(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}
  sandbox::Run run(execute::Feed feed, const sandbox::Limits& /*limits*/) override {
    std::string out = behaviour_(feed.stdin_text);
    if (out == properties::no_answer) return {.ending = sandbox::Ending::out_of_time};
    return {.out = std::move(out)};
  }

 private:
  Behaviour behaviour_;
};

judge::Examination examined(const Exercise& exercise, const Behaviour& behaviour,
                            const std::set<std::string>& enforced = {}) {
  static const sandbox::Workspace unused(sandbox::Kind::none);
  Settings settings = default_settings(exercise.catalogue);
  settings.cases = 100;
  settings.enforced = enforced;
  judge::Subject subject({exercise, settings, unused}, [&] { return std::make_unique<StandIn>(behaviour); });
  return judge::examine(subject, settings.readings);
}

judge::Examination examined(const std::string& id, const Behaviour& behaviour,
                            const std::set<std::string>& enforced = {}) {
  return examined(test_support::built_in(id), behaviour, enforced);
}

/// The exercise with no mistake in its catalogue, so that only the proofs and the experiments can charge one.
Exercise nameless(const std::string& id) {
  Exercise exercise = test_support::built_in(id);
  exercise.catalogue.mistakes.clear();
  return exercise;
}

std::set<std::string> rules_lost(const judge::Examination& found) {
  std::set<std::string> lost = unseen_rules(found);
  for (const Fault& fault : found.faults) lost.insert(fault.rule);
  return lost;
}

int points_earned(const judge::Examination& found, const std::string& id) {
  const Catalogue& catalogue = test_support::built_in(id).catalogue;
  Result result;
  for (const Fault& fault : found.faults) result.failures.push_back({fault.trial.verdict, fault.rule});
  score::assign(result, found.evidence, catalogue, default_settings(catalogue));
  return result.score.value_or(-1);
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

std::vector<std::string> names_in(const judge::Examination& examination, const std::string& id) {
  std::vector<std::string> names;
  names.reserve(examination.faults.size());
  for (const judge::Fault& fault : examination.faults) {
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
    // Every misunderstanding, and a share of its variations. One changes no answer to a legal input.
    const bool chosen = GABARITO_SANITIZED ? index % 40 == 0 && mistake.scope.empty()
                                           : seen.insert(mistake.id).second || thorough || index % 25 == 0;
    if (!chosen || index % parts != part || index == index_of(id, "only-zeros-end")) continue;
    SCOPED_TRACE(mistake.id + " " + mistake.scope + " #" + std::to_string(index));
    const judge::Examination found =
        examined(id, behaviour_of(id, {index}), rule.advisory ? std::set{rule.id} : std::set<std::string>());
    EXPECT_EQ(found.faults.size(), 1U);
    if (found.faults.empty()) continue;
    const std::optional<std::size_t> named = found.faults[0].mistake;
    // Two names can stand for one behaviour, and then either is true of it.
    EXPECT_TRUE(named && (exercise.catalogue.mistakes[*named].id == mistake.id ||
                          behave_alike(exercise, {*named}, {index})))
        << names_in(found, id)[0];
    EXPECT_THAT(unseen_rules(found), testing::IsEmpty());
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
  const judge::Examination found = examined("checkers", checkers_like(variant));
  EXPECT_THAT(names_in(found, "checkers"), testing::ElementsAre("C6"));
  EXPECT_THAT(unseen_rules(found), testing::IsEmpty());
}

class Nameless : public testing::TestWithParam<std::string> {};

/// As a mistake that nobody listed. Those that the proofs take for another rule's need their names, and some
/// wide ones also fail or hide the tests of other rules.
TEST_P(Nameless, EachMistakeCostsItsOwnRuleByTheProofs) {
  if (GABARITO_SANITIZED) GABARITO_SKIP("every mistake without its name: too slow under sanitizers");
  const std::map<std::string, std::set<std::string>> need_names{
      {"checkers",
       {"newline-read-as-square", "edge-left-out", "fixed-move-array", "any-zero-ends", "chained-comparison",
        "step-refused", "directions-swapped", "captured-king-status-stays", "never-crowned",
        "crowned-man-stays-a-man", "crowns-on-any-row", "piece-lost-on-moving", "direction-refused",
        "men-never-move"}},
      {"diagonal6",
       {"last-record-repeated", "last-record-lost", "hand-as-stack", "colours-in-another-order",
        "tower-unbounded", "black-chip-stacked", "black-plays-again", "removed-chips-still-counted",
        "ends-a-chip-early", "plays-on-full-board", "ends-at-first-full-tower", "tower-number-off-by-one",
        "colour-never-scores", "points-go-to-another-colour"}},
      {"chess", {"only-first-row", "counts-shifted", "names-shifted"}}};
  const std::map<std::string, std::set<std::string>> also_costs{{"scores-swapped", {"C7", "C8", "C9"}},
                                                                {"forced-capture", {"C9"}},
                                                                {"piece-left-behind", {"C9"}},
                                                                {"crowning-not-scored", {"C9"}},
                                                                {"crowning-scores-for-opponent", {"C9"}},
                                                                {"red-and-purple-swapped", {"D5"}}};
  const Exercise exercise = nameless(GetParam());
  const Catalogue& catalogue = test_support::built_in(GetParam()).catalogue;
  std::set<std::string> seen{"only-zeros-end"};
  for (std::size_t index = 0; index < catalogue.mistakes.size(); ++index) {
    const MistakeInfo& mistake = catalogue.mistakes[index];
    if (catalogue.find_rule(mistake.rule)->advisory || !seen.insert(mistake.id).second) continue;
    const std::set<std::string> lost = rules_lost(examined(exercise, behaviour_of(GetParam(), {index})));
    EXPECT_THAT(lost, testing::Not(testing::IsEmpty())) << mistake.id;
    if (need_names.at(GetParam()).contains(mistake.id)) continue;
    std::set<std::string> due =
        also_costs.contains(mistake.id) ? also_costs.at(mistake.id) : std::set<std::string>();
    due.insert(mistake.rule);
    EXPECT_EQ(lost, due) << mistake.id;
  }
}

INSTANTIATE_TEST_SUITE_P(Games, Nameless, testing::Values("checkers", "diagonal6", "chess"));

TEST(UnknownMistakes, EachFurtherFaultCostsItsOwnRuleWithOrWithoutItsName) {
  if (GABARITO_SANITIZED) GABARITO_SKIP("several faults at once: too slow under sanitizers");
  const std::map<std::string, std::vector<std::pair<std::string, int>>> steps{
      {"checkers",
       {{"man-captures-backward", 85},
        {"jumps-own-piece", 70},
        {"typo-copied", 65},
        {"king-scores-again", 55}}},
      {"diagonal6",
       {{"skips-left", 85},
        {"ties-cut-short", 75},
        {"turns-by-player-number", 65},
        {"wasted-black-plays-again", 60}}}};
  for (const auto& [id, faults] : steps) {
    Mistakes mistakes;
    for (const auto& [name, points] : faults) {
      mistakes.push_back(index_of(id, name));
      EXPECT_EQ(points_earned(examined(nameless(id), behaviour_of(id, mistakes)), id), points) << name;
      const judge::Examination named = examined(id, behaviour_of(id, mistakes));
      EXPECT_EQ(points_earned(named, id), points) << name;
      EXPECT_THAT(names_in(named, id), testing::Contains(name));
    }
  }
}

TEST(UnknownMistakes, LeaveAKnownOneItsName) {
  checkers::Variant variant = variant_with(checkers::mistakes(), {index_of("checkers", "jumps-own-piece")});
  variant.lands_free = [](const checkers::Attempt& a) {
    return checkers::Rules::lands_free(a) || (a.move.columns() == 1 && a.board.at(a.move.to) == a.piece);
  };
  EXPECT_THAT(names_in(examined("checkers", checkers_like(variant)), "checkers"),
              testing::UnorderedElementsAre("C5", "jumps-own-piece"));
}

TEST(OneCause, AMisdirectedTestOfOneColourCostsTheRulesThatItFailsAndGetsNoName) {
  // White's capture to the left is refused, and its other jumps by two rows are let through in its place.
  checkers::Variant variant;
  variant.is_diagonal = [](const checkers::Attempt& a) {
    const bool is_touched = a.piece == checkers::Piece{checkers::Colour::white} && a.move.rows() == -2;
    return is_touched ? a.move.columns() != -2 : checkers::Rules::is_diagonal(a);
  };
  const judge::Examination found = examined("checkers", checkers_like(variant));
  EXPECT_THAT(rules_lost(found), testing::ElementsAre("C4", "C7"));
  EXPECT_THAT(names_in(found, "checkers"), testing::UnorderedElementsAre("C4", "C7"));
}

TEST(OneCause, ATestTheWrongWayRoundIsNotNamedByOneOfItsHalves) {
  checkers::Variant variant;
  variant.may_head = [](checkers::Attempt a) {
    a.piece.king = !a.piece.king;
    return checkers::Rules::may_head(a);
  };
  EXPECT_THAT(names_in(examined("checkers", checkers_like(variant)), "checkers"),
              testing::UnorderedElementsAre("C6", "C9"));
}

TEST(OneCause, RulesThatAllFailForWantOfOneThingAreNotCharged) {
  checkers::Variant variant;
  variant.ignore = [](checkers::State& state, checkers::Move move) {
    if (checkers::Rules::on_board(state.board, move) && !state.board.at(move.to))
      state.board.clear(move.from);
  };
  EXPECT_THAT(rules_lost(examined("checkers", checkers_like(variant))), testing::ElementsAre("C11"));
}

TEST(Invariants, ChargeAndEarnRulesWhereEvenThePlainestGameFails) {
  diagonal6::Variant variant;
  variant.next_seat = [](std::size_t seat, const diagonal6::Turn&) { return seat; };
  const judge::Examination found = examined("diagonal6", [&](const std::string& input) {
    return diagonal6::output(variant, diagonal6::read(input).value(), {});
  });
  EXPECT_THAT(names_in(found, "diagonal6"), testing::ElementsAre("D3"));
  EXPECT_THAT(rules_lost(found), testing::Each(testing::Not(testing::AnyOf("D2", "D9", "D10"))));
}

std::map<std::string, std::size_t> tests_in(const score::Counts& counts) {
  std::map<std::string, std::size_t> tests;
  for (const auto& [rule, count] : counts) tests[rule] = count.tests;
  return tests;
}

TEST(Counts, ARightProgramPassesAsManyTestsAsTheHandoutSays) {
  for (const std::string id : {"checkers", "diagonal6", "chess"}) {
    const Exercise& exercise = test_support::built_in(id);
    std::map<std::string, std::size_t> due = tests_by_rule(exercise, default_settings(exercise.catalogue));
    due.erase(exercise.source_rule());
    const score::Counts counts = examined(id, behaviour_of(id, {})).evidence.counts;
    EXPECT_EQ(tests_in(counts), due) << id;
    for (const auto& [rule, count] : counts)
      EXPECT_EQ(count.passed, static_cast<double>(count.tests)) << rule;
    EXPECT_EQ(tests_in(examined(id, [](const std::string&) { return "?"; }).evidence.counts), due) << id;
  }
}

TEST(Counts, ANamedMistakeFailsItsOwnRulesTestsAndExcusesThoseOfOthers) {
  const score::Counts counts =
      examined("checkers", behaviour_of("checkers", {index_of("checkers", "never-crowned")})).evidence.counts;
  for (const auto& [rule, count] : counts) EXPECT_EQ(count.failed > 0, rule == "C8") << rule;
  EXPECT_EQ(counts.at("C8").excused, 0U);
  EXPECT_GT(counts.at("C9").excused, 0U);
  EXPECT_EQ(counts.at("C9").passed, static_cast<double>(counts.at("C9").tests));
}

TEST(Counts, FreshOnesAreOfAFewTestsThatNoTableOfThePublicOnesPasses) {
  static const sandbox::Workspace unused(sandbox::Kind::none);
  for (const std::string id : {"checkers", "diagonal6", "chess"}) {
    const Exercise& exercise = test_support::built_in(id);
    const Settings settings = default_settings(exercise.catalogue);
    std::set<std::string> known;
    for (const Proof& proof : *exercise.proofs->of_seed(properties::public_proofs, settings.readings))
      known.insert(proof.input->spell(0));
    for (const bool recalls : {false, true}) {
      const Behaviour behaviour = [&](const std::string& input) {
        return !recalls || known.contains(input) ? behaviour_of(id, {})(input) : "?";
      };
      Subject subject({exercise, settings, unused}, [&] { return std::make_unique<StandIn>(behaviour); });
      Batches batches(subject);
      const score::Counts fresh = fresh_proof_counts(batches, {exercise, settings, settings.readings, 77}, 4);
      for (const auto& [rule, count] : fresh) EXPECT_LE(count.tests, 4U) << rule;
      const ProofLog log = run_proofs(batches, {exercise, settings, settings.readings});
      EXPECT_EQ(score::looks_memorised(proof_counts(log), fresh), recalls) << id;
    }
  }
}

TEST(LookAlikes, AreToldApartByAnAdvisoryRuleThatIsKeptOrElseBothGiven) {
  const auto examined_with = [](const std::string& name) {
    return examined("checkers", behaviour_of("checkers", {index_of("checkers", name)}));
  };
  const judge::Examination told = examined_with("crowned-man-stays-a-man");
  ASSERT_THAT(names_in(told, "checkers"), testing::ElementsAre("crowned-man-stays-a-man"));
  EXPECT_THAT(told.faults[0].look_alikes, testing::IsEmpty());
  EXPECT_THAT(examined_with("king-only-forward").faults.at(0).look_alikes,
              testing::ElementsAre(index_of("checkers", "crowned-man-stays-a-man")));
}

TEST(UnknownMistakes, OneThatNoProofShowsIsChargedByExperiment) {
  const judge::Examination found = examined(nameless("checkers"), [](const std::string& input) {
    checkers::Game game = checkers::read(input).value();
    game.moves.resize(std::min<std::size_t>(game.moves.size(), 77));
    return checkers::output({}, game, {});
  });
  ASSERT_THAT(names_in(found, "checkers"), testing::ElementsAre("C11"));
  EXPECT_EQ(found.faults[0].grounds.value_or(Message{}).key, "grounds.after.first-moves");
}

/// The right output for another input, picked by a hash of this one from the first `choices` of a seed.
Behaviour guessing(const std::string& id, std::size_t choices) {
  return [=](const std::string& input) {
    const Exercise& exercise = test_support::built_in(id);
    std::uint64_t hash = choices;
    for (const char c : input) hash = hash * 31 + static_cast<unsigned char>(c);
    return exercise
        .generate(99, 16 + properties::Dice(hash).below(choices), exercise.catalogue.default_readings())
        ->expected.text;
  };
}

TEST(Impostors, GuessedAnswersEarnTwentyAtMost) {
  for (const std::string id : {"checkers", "diagonal6", "chess"}) {
    for (const std::size_t choices : {2U, 9U})
      EXPECT_LE(points_earned(examined(id, guessing(id, choices)), id), 20) << id;
  }
  for (const std::size_t kinds : {2U, 3U, 4U}) {
    const auto by_lines = [=](const std::string& input) {
      const auto kind =
          static_cast<std::int64_t>(static_cast<std::size_t>(std::ranges::count(input, '\n')) % kinds);
      return checkers::write(checkers::Score{{kind % 2, kind / 2}});
    };
    EXPECT_LE(points_earned(examined("checkers", by_lines), "checkers"), 20) << kinds;
  }
}

TEST(Impostors, AProgramThatStoresThePublicAnswersIsScoredOnOthersAndTheTeacherIsTold) {
  for (const std::string id : {"checkers", "diagonal6", "chess"}) {
    const Exercise& exercise = test_support::built_in(id);
    const Readings readings = exercise.catalogue.default_readings();
    std::map<std::string, std::string> table;
    const auto store = [&](const InputPtr& input) {
      table[input->spell(0)] = exercise.answered(input)->expected.text;
    };
    const auto recalling = [&](const std::string& input) {
      return table.contains(input) ? table[input] : guessing(id, 2)(input);
    };
    for (std::size_t index = 0; index < 100; ++index) store(exercise.generate(1, index, readings)->input);
    EXPECT_LE(points_earned(examined(id, recalling), id), 20) << id;
    for (const Proof& proof : *exercise.proofs->of_seed(properties::public_proofs, readings)) {
      store(proof.input);
      std::ranges::for_each(proof.controls, store);
    }
    const judge::Examination found = examined(id, recalling);
    EXPECT_LE(points_earned(found, id), 20) << id;
    EXPECT_EQ(found.unforeseen.value_or(Message{}).key, "note.memorised") << id;
  }
}

TEST(UnknownMistakes, AnOutputThatNeverChangesShowsNoRule) {
  const judge::Examination found =
      examined("checkers", [](const std::string&) { return "PRETAS 0\nBRANCAS 0\nEMPATE\n"; });
  EXPECT_TRUE(found.evidence.never_changes);
  ASSERT_EQ(found.faults.size(), 1U);
  EXPECT_FALSE(found.faults[0].mistake);
}

}  // namespace
}  // namespace gabarito::judge::diagnosis_test
