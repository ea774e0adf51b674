#include "engine/checkers/play.hpp"

#include <gtest/gtest.h>

#include "engine/checkers/write.hpp"

namespace gabarito::checkers {
namespace {

Game game_of(const std::vector<Square>& black, const std::vector<Square>& white, std::vector<Move> moves) {
  Game game{Board(8), std::move(moves)};
  for (const Square square : black) game.board.put(square, {Colour::black});
  for (const Square square : white) game.board.put(square, {Colour::white});
  return game;
}

TEST(CheckersPlay, EachForbiddenMoveIsIgnoredByItsOwnRule) {
  const std::vector<std::pair<Move, Rule>> moves{{{{2, 7}, {3, 8}}, Rule::on_board},
                                                 {{{-1, 0}, {0, 1}}, Rule::on_board},
                                                 {{{0, 1}, {1, 2}}, Rule::origin_holds_piece},
                                                 {{{2, 3}, {3, 3}}, Rule::diagonal},
                                                 {{{2, 3}, {5, 0}}, Rule::diagonal},
                                                 {{{2, 3}, {3, 4}}, Rule::empty_destination},
                                                 {{{2, 3}, {1, 4}}, Rule::men_go_forward},
                                                 {{{2, 3}, {0, 1}}, Rule::men_go_forward},
                                                 {{{2, 3}, {4, 1}}, Rule::capture},
                                                 {{{2, 3}, {4, 5}}, Rule::capture},
                                                 {{{2, 3}, {2, 3}}, Rule::terminator}};
  for (const auto& [move, rule] : moves) {
    const Game game = game_of({{2, 3}, {3, 4}, {2, 7}}, {{1, 2}}, {move});
    EXPECT_EQ(trace(game).at(0).objection, rule) << write(move);
    EXPECT_EQ(play(game), State{game.board}) << write(move);
  }
}

TEST(CheckersPlay, ACaptureThatCrownsScoresTwoAndThePointOutlivesTheKing) {
  const Game game =
      game_of({{5, 2}, {5, 6}}, {{6, 3}, {7, 6}}, {{{5, 2}, {7, 4}}, {{7, 4}, {6, 5}}, {{7, 6}, {5, 4}}});
  const std::vector<Turn> turns = trace(game);
  EXPECT_TRUE(turns[0].crowned);
  EXPECT_EQ(turns[2].captured, (Piece{Colour::black, true}));
  EXPECT_EQ(play(game).score, (Score{{2, 1}}));
}

TEST(CheckersPlay, AKingScoresNothingForComingBack) {
  EXPECT_EQ(play(game_of({}, {{1, 2}}, {{{1, 2}, {0, 1}}, {{0, 1}, {1, 0}}, {{1, 0}, {0, 1}}})).score,
            (Score{{0, 1}}));
}

TEST(CheckersPlay, APieceOnItsFarRowIsAKingOrAManAsTheReadingSays) {
  const Game game = game_of({{7, 0}}, {{6, 1}}, {{{7, 0}, {5, 2}}});
  EXPECT_EQ(play(game).score, (Score{{1, 0}}));
  EXPECT_EQ(play(game, {.far_row_starts_as_man = true}).score, Score{});
}

TEST(CheckersPlay, CoordinatesFollowTheReading) {
  const auto scores = [](Move move, Reading reading) {
    return play(game_of({{6, 1}}, {}, {move}), reading).score[Colour::black];
  };
  EXPECT_EQ(scores({{1, 6}, {2, 7}}, {}), 0);
  EXPECT_EQ(scores({{1, 6}, {2, 7}}, {.column_first = true}), 1);
  EXPECT_EQ(scores({{7, 2}, {8, 3}}, {.counts_from_one = true}), 1);
  EXPECT_EQ(scores({{2, 7}, {3, 8}}, {.column_first = true, .counts_from_one = true}), 1);
}

TEST(CheckersPlay, UnderAlternateTurnsTheFirstLegalMoveSetsWhoStartsAndAnIgnoredOneUsesNoTurn) {
  const Game game =
      game_of({{2, 1}}, {{5, 6}},
              {{{2, 1}, {1, 0}}, {{5, 6}, {4, 5}}, {{4, 5}, {3, 4}}, {{2, 1}, {2, 3}}, {{2, 1}, {3, 0}}});
  std::vector<std::optional<Rule>> objections;
  for (const Turn& turn : trace(game, {.alternate_turns = true})) objections.push_back(turn.objection);
  EXPECT_EQ(objections, (std::vector<std::optional<Rule>>{Rule::men_go_forward, std::nullopt, Rule::free_play,
                                                          Rule::diagonal, std::nullopt}));
}

TEST(CheckersPlay, TheOutputNamesEachResult) {
  EXPECT_EQ(write(Score{{10, 9}}), "PRETAS 10\nBRANCAS 9\nPRETAS VENCERAM\n");
  EXPECT_EQ(result_line(Score{{0, 1}}), "BRANCAS VENCERAM");
  EXPECT_EQ(result_line(Score{{2, 2}}), "EMPATE");
}

}  // namespace
}  // namespace gabarito::checkers
