#include "engine/chess/read.hpp"

#include <gtest/gtest.h>

#include "engine/chess/write.hpp"
#include "engine/text/lines_test_support.hpp"

namespace gabarito::chess {
namespace {

using namespace input::test_support;

class ChessInput : public testing::Test {
 protected:
  /// The board written cleanly, or the refusal.
  static std::string reading(const std::string& text) {
    const input::Parsed<Board> board = read(text);
    return board ? write(*board) : refusal(board);
  }

  const std::string row = "0 0 0 0 0 0 1 0\n";
  const std::string clean = "4 3 2 5 6 2 3 1\n" + repeated(row, 6) + "1 0 2 0 3 0 5 6\n";
};

TEST_F(ChessInput, ValuesLandRowByRow) {
  const Board board = read(clean).value();
  EXPECT_EQ(board[0], Kind::rook);
  EXPECT_EQ(board[14], Kind::pawn);
  EXPECT_EQ(board[63], Kind::king);
}

TEST_F(ChessInput, EverySavedFormOfEverySpellingReadsLikeTheCleanFile) {
  using enum Spelling;
  for (const Spelling spelling : {lines, one_line, value_per_line, packed}) {
    for (const auto& [name, text] : saved_forms(write(read(clean).value(), spelling)))
      EXPECT_EQ(reading(text), clean) << name;
  }
}

TEST_F(ChessInput, RowsMayComeFromSpreadsheetsAndFromSourceCode) {
  const std::string commas = replaced(clean, ' ', ", ");
  for (const std::string& text : {
           replaced(clean, ' ', ","),
           "sep=;\n" + replaced(clean, ' ', ";") + ";;;;;;;\n",
           '"' + replaced(replaced(clean, ' ', "\",\""), '\n', "\"\n\""),
           "[[" + replaced(commas, '\n', "],\n [") + "]]",
           "[[" + replaced(commas, '\n', "], [") + "]]",
           "int tabuleiro[8][8] = {\n{" + replaced(commas, '\n', "},\n{") + "}};\n",
           "| " + replaced(replaced(clean, ' ', " | "), '\n', " |\n+---+\n| "),
           replaced(replaced(clean, ' ', ""), '\n', ""),
       }) {
    EXPECT_EQ(reading(text), clean) << text;
  }
}

TEST_F(ChessInput, EachFaultHasItsCauseAndPlace) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, const char*>>{
           {"", "1:1 empty-input"},
           {row + "0 0 7 0 0 0 0 0\n", "2:5 bad-code found=7"},
           {row + "0 -1 0 0 0 0 0 0\n", "2:3 bad-code found=-1"},
           {row + "0 10 0 0 0 0 0\n", "2:3 bad-code found=10"},
           {row + "00090000\n", "2:4 bad-code found=9"},
           {row + "0 0 P 0 0 0 0 0\n", "2:5 not-a-number found=P"},
           {row + "0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n", "2:1 values-in-row found=7 expected=8"},
           {row + "0,0,,0,0,0,0,0\n", "2:1 values-in-row found=7 expected=8"},
           {repeated("0 ", 63), "1:1 values-in-row found=63 expected=64"},
           {"8\n" + clean, "1:1 bad-code found=8"},
           {"1\n" + clean, "2:1 values-in-row found=8 expected=1"},
           {"0000001\n", "1:1 packed-width found=7 expected=8"},
           {repeated("1", 65), "1:1 packed-width found=65 expected=64"},
           {repeated(row, 7), "8:1 too-few-values found=56 expected=64"},
           {clean + "\n" + clean, "10:1 too-many-values expected=64"},
       }) {
    EXPECT_EQ(reading(text), expected);
  }
}

TEST_F(ChessInput, AnEndlessSourceIsRefusedEarly) {
  Endless rows("", row);
  EXPECT_EQ(refusal(read(rows.source())), "9:1 too-many-values expected=64");
  EXPECT_TRUE(rows.stopped_near(0));
  Endless blanks(clean, std::string(999, ' ') + '\n');
  EXPECT_EQ(refusal(read(blanks.source())), "74:409 input-too-large expected=64");
  EXPECT_TRUE(blanks.stopped_near(input::max_small_input));
}

}  // namespace
}  // namespace gabarito::chess
