#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "engine/chess/read.hpp"
#include "properties/chess/arbitrary.hpp"
#include "properties/chess/invariants.hpp"
#include "properties/common/mistakes_test_support.hpp"
#include "reference/chess/solution.hpp"

namespace gabarito::chess {
namespace {

namespace support = properties::test_support;

/// Any 64 codes, within a set or not.
rc::Gen<Board> any_boards() {
  return rc::gen::container<Board>(rc::gen::cast<Kind>(rc::gen::element(0, 1, 2, 3, 4, 5, 6)));
}

RC_GTEST_PROP(Chess, EveryInvariantHolds, ()) {
  const Board board = *rc::gen::oneOf(boards(), any_boards());
  for (const auto& invariant : invariants()) {
    RC_LOG() << invariant.name << '\n';
    RC_ASSERT(invariant.holds({}, board));
  }
}

TEST(Chess, EveryInvariantRejectsSomeBrokenCount) {
  support::expect_each_rejects_some(invariants(), support::variants_named(mistakes(), {"only-first-row"}),
                                    support::first_cases(schedule(), 1));
}

RC_GTEST_PROP(Chess, TheEngineEqualsTheReference, ()) {
  const Board board = *rc::gen::oneOf(boards(), any_boards());
  RC_ASSERT(write(play(board)) == support::answer_of(reference::chess::solve, write(board)));
}

RC_GTEST_PROP(Chess, WritingThenReadingGivesTheSameBoardInEverySpelling, ()) {
  const Board board = *any_boards();
  for (const Spelling spelling :
       {Spelling::lines, Spelling::one_line, Spelling::value_per_line, Spelling::packed}) {
    RC_ASSERT(read(write(board, spelling)).value() == board);
  }
}

RC_GTEST_PROP(Chess, BoardsAndTheirShrinksStayWithinOneSet, ()) {
  const Board board = *boards();
  RC_ASSERT(is_fair(board));
  for (const auto& shrink : shrinks(board)) RC_ASSERT(is_fair(shrink().value_or(board)));
}

TEST(ChessCases, TheFirstEightShowEveryMistake) {
  const auto printed = [](const Variant& variant, const Board& board) { return output(variant, board, {}); };
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    EXPECT_THAT(support::unseen(mistakes(), support::first_cases(schedule(), seed, 8), printed),
                testing::IsEmpty())
        << seed;
  }
}

TEST(ChessFamilies, ReachWhatTheyAreNamedFor) {
  for (const Board& board : support::members(schedule(), "different-counts", 20)) {
    const Counts counts = play(board);
    EXPECT_EQ(std::set<int>(counts.begin() + 1, counts.end()).size(), piece_kinds.size());
  }
  const std::vector<Board> halves = support::members(schedule(), "every-square", 2);
  for (std::size_t square = 0; square < square_count; ++square)
    EXPECT_NE(halves[0][square] == Kind::empty, halves[1][square] == Kind::empty);
  const std::vector<Board> familiar = support::members(schedule(), "familiar", 2);
  EXPECT_EQ(familiar[0], Board());
  EXPECT_EQ(play(familiar[1]), (Counts{32, 16, 4, 4, 4, 2, 2}));
  const Board twins = support::members(schedule(), "twin-rows", 1)[0];
  EXPECT_TRUE(twins != Board() && std::equal(twins.begin(), twins.begin() + side, twins.end() - side));
}

}  // namespace
}  // namespace gabarito::chess
