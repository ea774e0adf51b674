#include <gmock/gmock.h>

#include <map>
#include <set>

#include "engine/diagonal6/read.hpp"
#include "properties/checkers/generate.hpp"
#include "properties/checkers/mistakes.hpp"
#include "properties/checkers/proofs.hpp"
#include "properties/chess/mistakes.hpp"
#include "properties/chess/proofs.hpp"
#include "properties/common/mistakes_test_support.hpp"
#include "properties/diagonal6/mistakes.hpp"
#include "properties/diagonal6/proofs.hpp"

namespace gabarito::properties::proofs_test {
namespace {

/// Checks that every case is fair. Returns the rules that have proofs.
template <class Case, class Fair>
std::set<int> rules_proved(const std::vector<Proof<Case>>& proofs, Fair is_fair) {
  std::set<int> rules;
  for (const Proof<Case>& proof : proofs) {
    EXPECT_TRUE(is_fair(proof.claim, proof.input)) << proof.claim.name;
    for (const Case& control : proof.controls) {
      EXPECT_TRUE(is_fair(proof.claim, control) && control != proof.input) << proof.claim.name;
    }
    rules.insert(proof.claim.rule);
  }
  return rules;
}

/// The mistakes, as they are everywhere on the board, that no proof of their own rule shows in any form.
template <class Case, class Variant, class Output>
std::set<std::string> unproved(const std::vector<Proof<Case>>& proofs,
                               const std::vector<Mistake<Variant>>& mistakes, Output output) {
  std::set<std::string> missed;
  std::set<std::string> shown;
  for (const Mistake<Variant>& mistake : mistakes) {
    const auto shows = [&](const Proof<Case>& proof) {
      // Only the first staging of a test is run while its controls are right.
      const bool is_first = &proof == proofs.data() || (&proof - 1)->claim.name != proof.claim.name ||
                            (&proof - 1)->claim.rule != proof.claim.rule;
      return is_first && proof.claim.rule == mistake.name.rule &&
             output(test_support::with(mistake), proof.input, {}) != output({}, proof.input, {});
    };
    if (!shown.contains(mistake.name.id) && std::ranges::any_of(proofs, shows)) shown.insert(mistake.name.id);
    missed.insert(mistake.name.id);
  }
  std::erase_if(missed, [&](const std::string& id) { return shown.contains(id); });
  return missed;
}

/// Each test's first case, by rule and name.
template <class Case>
std::map<std::pair<int, std::string>, Case> first_cases(const std::vector<Proof<Case>>& proofs) {
  std::map<std::pair<int, std::string>, Case> cases;
  for (const Proof<Case>& proof : proofs)
    cases.emplace(std::pair(proof.claim.rule, proof.claim.name), proof.input);
  return cases;
}

/// The names of the tests that a seed stages with their public case. It must have the same tests.
template <class Proofs>
std::set<std::string> repeated(Proofs proofs, std::uint64_t seeds) {
  std::set<std::string> names;
  const auto known = first_cases(proofs(public_proofs, {}));
  for (std::uint64_t seed = 1; seed <= (GABARITO_SANITIZED ? 1 : seeds); ++seed) {
    auto fresh = first_cases(proofs(seed, {}));
    for (const auto& [test, input] : known) {
      const auto other = fresh.extract(test);
      EXPECT_FALSE(other.empty()) << test.second << ", seed " << seed;
      if (!other.empty() && other.mapped() == input) names.insert(test.second);
    }
    for (const auto& [test, input] : fresh) ADD_FAILURE() << test.second << " is only in seed " << seed;
  }
  return names;
}

TEST(Proofs, OtherSeedsStageTheSameTestsWithOtherCases) {
  EXPECT_THAT(repeated(checkers::proofs, 20), testing::IsEmpty());
  EXPECT_THAT(repeated(diagonal6::proofs, 5), testing::IsEmpty());
  EXPECT_THAT(repeated(chess::proofs, 20), testing::ElementsAre("no pieces"));
}

TEST(Proofs, CheckersHasFairOnesForEveryRuleUnderEveryReading) {
  for (unsigned bits = 0; bits < (GABARITO_SANITIZED ? 1U : 16U); ++bits) {
    const checkers::Reading reading{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
    const auto is_fair = [&](const Claim& claim, const checkers::Game& game) {
      return claim.rule == 2 || claim.rule == 10 || checkers::is_fair(game, reading);
    };
    EXPECT_EQ(rules_proved(checkers::proofs(bits % 3, reading), is_fair).size(), 13U) << bits;
  }
}

TEST(Proofs, Diagonal6HasLegalDealsForEveryRuleUnderEveryReading) {
  for (unsigned seed = 0; seed < (GABARITO_SANITIZED ? 1U : 12U); ++seed) {
    const diagonal6::Reading reading{(seed & 1U) != 0, (seed & 2U) != 0};
    const auto is_fair = [&](const Claim&, const diagonal6::Deal& deal) {
      return diagonal6::read(diagonal6::write(deal, {})).has_value() &&
             (!reading.fixed_seats || std::ranges::is_sorted(diagonal6::Rules::seat(deal)));
    };
    EXPECT_EQ(rules_proved(diagonal6::proofs(seed, reading), is_fair).size(), 11U) << seed;
  }
}

TEST(Proofs, ChessHasFairBoardsForEveryRuleOfBehaviour) {
  const auto is_fair = [](const Claim&, const chess::Board& board) {
    return chess::is_fair(board) && !chess::resembles_legend(board);
  };
  for (unsigned seed = 0; seed < 50; ++seed)
    EXPECT_EQ(rules_proved(chess::proofs(seed, {}), is_fair).size(), 3U);
}

TEST(Proofs, EachMistakeFailsOneOfItsOwnRule) {
  // These take a longer game than a proof is.
  EXPECT_THAT(unproved(checkers::proofs(public_proofs, {}), checkers::mistakes(), checkers::output),
              testing::UnorderedElementsAre("captured-king-status-stays", "fixed-move-array"));
  // These show only when a black chip or an overflow does, and fail those rules' proofs.
  EXPECT_THAT(unproved(diagonal6::proofs(public_proofs, {}), diagonal6::mistakes(), diagonal6::output),
              testing::UnorderedElementsAre("black-plays-again", "tower-unbounded"));
  EXPECT_THAT(unproved(chess::proofs(public_proofs, {}), chess::mistakes(), chess::output),
              testing::IsEmpty());
}

}  // namespace
}  // namespace gabarito::properties::proofs_test
