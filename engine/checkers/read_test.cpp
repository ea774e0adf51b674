#include "engine/checkers/read.hpp"

#include <gtest/gtest.h>

#include "engine/checkers/write.hpp"
#include "engine/text/lines_test_support.hpp"

namespace gabarito::checkers {
namespace {

using namespace input::test_support;

class CheckersInput : public testing::Test {
 protected:
  /// The size and eight rows, where the two given take turns.
  static std::string rows(const std::string& even, const std::string& odd) {
    return "8\n" + repeated(even + '\n' + odd + '\n', 4);
  }

  /// The same, with one row written differently.
  static std::string with_row(std::string board, int row, const std::string& text) {
    std::size_t start = 0;
    for (int line = 0; line <= row; ++line) start = board.find('\n', start) + 1;
    return board.replace(start, board.find('\n', start) - start, text);
  }

  /// The game written cleanly, then its warnings; or only the refusal.
  static std::string reading(const std::string& text) {
    const input::Parsed<Game> game = read(text);
    if (!game) return refusal(game);
    GameReader reader(input::source_of(text));
    reader.board().value();
    while (reader.next_move().value()) {
    }
    std::string result = write(*game);
    for (const input::Problem& warning : reader.warnings()) result += brief(warning);
    return result;
  }

  const std::string board = rows(" p o b o", "b o o p ");
  const std::string dark_board = rows("p o b o ", " b o o p");
  const std::string moves = "0 1 1 2\n-1 10 3 4\n7 7 7 7\n";
};

TEST_F(CheckersInput, PiecesAndMovesLandWhereTheyAreWritten) {
  const Game game = read(board + moves).value();
  EXPECT_EQ(game.board.at({0, 1}), Piece{Colour::black});
  EXPECT_EQ(game.board.at({7, 0}), Piece{Colour::white});
  EXPECT_EQ(game.board.occupied().size(), 16U);
  EXPECT_EQ(game.moves, (std::vector<Move>{{{0, 1}, {1, 2}}, {{-1, 10}, {3, 4}}}));
  EXPECT_EQ(game.terminator, 7);
}

TEST_F(CheckersInput, EverySavedFormReadsLikeTheCleanFile) {
  const std::string ten = "10\n" + repeated(" p o b o o\nb o o p p \n", 5);
  const std::string twelve = "12\n" + repeated("p o b o o b \n b o o p p o\n", 6);
  for (const std::string& clean : {board + moves, dark_board + moves, ten + moves, twelve + moves}) {
    for (const auto& [name, text] : saved_forms(clean)) EXPECT_EQ(reading(text), clean) << name;
  }
}

TEST_F(CheckersInput, NumbersMayStandApartInManyWays) {
  for (const char* separator : {",", ", ", ";", " ; ", "   "})
    EXPECT_EQ(reading(board + replaced(moves, ' ', separator)), board + moves) << separator;
  EXPECT_EQ(reading(board + "(0, 1) (1, 2)\n[\xE2\x88\x92" + "1,+10,03,4]\n7 7 7 7"), board + moves);
}

TEST_F(CheckersInput, RowsMayLoseTheSpacesOnOneSide) {
  EXPECT_EQ(reading(rows(" p o b o", "b o o p") + moves), board + moves);
  EXPECT_EQ(reading(rows("p o b o", "b o o p ") + moves), board + moves);
  EXPECT_EQ(reading(with_row(board, 0, "p o b o") + moves), board + moves);
  EXPECT_EQ(reading(rows("p o b o", " b o o p") + moves), dark_board + moves);
  EXPECT_EQ(reading(rows("p o b o ", "b o o p") + moves), dark_board + moves);
}

TEST_F(CheckersInput, RowsThatLostBothSidesFollowTheRuleWithAWarning) {
  const std::string bare = rows("p o b o", "b o o p");
  EXPECT_EQ(reading(bare + moves), board + moves + "2:1 blanks-lost");
  EXPECT_EQ(reading(with_row(bare, 2, "p o b o ") + moves), board + moves + "2:1 blanks-lost");
  EXPECT_EQ(reading(with_row(bare, 3, " b o o p") + moves), "5:2 rows-do-not-alternate");
}

TEST_F(CheckersInput, ARowOnTheWrongSquaresIsRefused) {
  EXPECT_EQ(reading(with_row(board, 2, "p o b o ") + moves), "4:1 rows-do-not-alternate");
  EXPECT_EQ(reading(with_row(board, 3, " b o o p") + moves), "5:2 rows-do-not-alternate");
  EXPECT_EQ(reading(with_row(dark_board, 2, " p o b o") + moves), "4:2 rows-do-not-alternate");
  EXPECT_EQ(reading(with_row(dark_board, 3, "b o o p ") + moves), "5:1 rows-do-not-alternate");
}

TEST_F(CheckersInput, WithoutATerminatorTheMovesArePlayedWithAWarning) {
  EXPECT_EQ(reading(board + "0 1 1 2"), board + "0 1 1 2\n0 0 0 0\n11:1 missing-terminator");
  EXPECT_EQ(reading(board), board + "0 0 0 0\n10:1 missing-terminator");
}

TEST_F(CheckersInput, EachFaultHasItsCauseAndPlace) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, const char*>>{
           {"", "1:1 empty-input"},
           {"Entrada\n\n", "3:1 empty-input"},
           {"8 8\n", "1:1 size-line found=2 expected=1"},
           {"\n9\n", "2:1 bad-size found=9"},
           {board.substr(2), "1:2 not-a-number found=p"},
           {"8\n p o b o\n", "3:1 missing-rows expected=8"},
           {with_row(board, 7, "0 1 1 2"), "9:1 missing-rows expected=8"},
           {with_row(board, 1, "b x o p "), "3:3 bad-square found=x"},
           {with_row(board, 1, "b é o p "), "3:3 bad-square found=U+00E9"},
           {with_row(board, 1, "bo  o p "), "3:2 squares-do-not-alternate"},
           {with_row(board, 1, "b   o p "), "3:3 squares-do-not-alternate"},
           {with_row(board, 0, " p o b"), "2:2 row-width found=3 expected=4"},
           {with_row(board, 0, repeated(" p", 9)), "2:2 row-width found=9 expected=4"},
           {board + " p o b o\n", "10:2 not-a-number found=p"},
           {board + "0 1 1\n", "10:1 move-width found=3 expected=4"},
           {board + "0 1 1 2\n0 1 1 2 3\n", "11:1 move-width found=5 expected=4"},
           {board + "0 1 1.5 2\n", "10:6 not-a-number found=."},
           {board + "0 1 99999999999 2\n", "10:5 number-too-long expected=2147483647"},
           {std::string(5000, '8'), "1:4097 line-too-long expected=4096"},
           {"8\n" + std::string(5000, ' '), "2:4097 line-too-long expected=4096"},
           {board + std::string(1001, '\n'), "1010:1 too-many-empty-lines expected=1000"},
       }) {
    EXPECT_EQ(reading(text), expected);
  }
}

TEST_F(CheckersInput, MovesAreReadAsTheyAreAskedFor) {
  Endless pipe(board, "0 1 1 2\n");
  GameReader reader(pipe.source());
  ASSERT_TRUE(reader.board());
  for (int count = 0; count < 20'000; ++count) ASSERT_EQ(reader.next_move().value(), (Move{{0, 1}, {1, 2}}));
  EXPECT_TRUE(pipe.stopped_near(std::size_t{20'000} * 8));
}

TEST_F(CheckersInput, NothingIsReadAfterTheTerminator) {
  EXPECT_EQ(reading(board + moves + std::string(5000, '?')), board + moves);
  Endless pipe(board + "0 0 0 0\n", "?");
  GameReader reader(pipe.source());
  ASSERT_TRUE(reader.board());
  EXPECT_FALSE(reader.next_move().value());
  EXPECT_TRUE(pipe.stopped_near(0));
}

// Without optimisation, 256 MiB take minutes.
#ifdef NDEBUG
TEST_F(CheckersInput, EndlessMovesAreRefusedAtTheSizeLimit) {
  Endless pipe(board, "0 1 1 " + std::string(1000, ' ') + "2\n");
  GameReader reader(pipe.source());
  ASSERT_TRUE(reader.board());
  auto move = reader.next_move();
  while (move && *move) move = reader.next_move();
  EXPECT_TRUE(refusal(move).ends_with("input-too-large expected=262144")) << refusal(move);
  EXPECT_TRUE(pipe.stopped_near(max_input));
}
#endif

static_assert(std::u16string_view(u"10 11 11 10\r\n").size() * 2 * 10'000'001 < max_input);

}  // namespace
}  // namespace gabarito::checkers
