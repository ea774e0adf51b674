// Each game's fast path gives what the tolerant reader and the plain rules give, on any text.
#include <gtest/gtest.h>
#include <hwy/highway.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <string>

#include "engine/checkers/play.hpp"
#include "engine/checkers/read.hpp"
#include "engine/checkers/solve.hpp"
#include "engine/checkers/write.hpp"
#include "engine/chess/read.hpp"
#include "engine/chess/solve.hpp"
#include "engine/chess/write.hpp"
#include "engine/diagonal6/play.hpp"
#include "engine/diagonal6/read.hpp"
#include "engine/diagonal6/solve.hpp"
#include "engine/diagonal6/write.hpp"
#include "properties/checkers/generate.hpp"
#include "properties/chess/generate.hpp"
#include "properties/common/arbitrary.hpp"
#include "properties/diagonal6/generate.hpp"

namespace gabarito::fast_paths {
namespace {

using properties::Dice;

Dice any_dice() {
  return Dice(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
}

/// Holds the vector code to one of the instruction sets that this machine has.
class AnyInstructionSet {
 public:
  explicit AnyInstructionSet(Dice& dice) : target_(dice.pick(hwy::SupportedAndGeneratedTargets())) {
    hwy::SetSupportedTargetsForTest(target_);
  }
  AnyInstructionSet(const AnyInstructionSet&) = delete;
  AnyInstructionSet& operator=(const AnyInstructionSet&) = delete;
  ~AnyInstructionSet() { hwy::SetSupportedTargetsForTest(0); }

  bool has_vectors() const { return target_ != HWY_SCALAR && std::endian::native == std::endian::little; }

 private:
  std::int64_t target_;
};

/// One slip, mostly with a character that some game gives a meaning.
std::string damaged(std::string text, Dice& dice) {
  constexpr std::string_view likely = "0123456789/:  \n\n\r\t-+,opbAVRBP";
  const char c = dice.one_in(5) ? static_cast<char>(dice.next()) : dice.pick(likely);
  const std::size_t place = dice.below(text.size());
  switch (dice.below(8)) {
    case 0:
      return text.erase(place, 1);
    case 1:
      return text.insert(place, dice.one_in(2) ? 1 : dice.below(12), c);
    case 2:
      return text.substr(0, place);
    case 3:
      return text + c;
    case 4:
      std::swap(text[place], text[dice.below(text.size())]);
      return text;
    default:
      text[place] = c;
      return text;
  }
}

template <class Answer>
bool same(const input::Parsed<Answer>& one, const input::Parsed<Answer>& other) {
  if (one || other) return one && other && *one == *other;
  const auto fields = [](const input::Problem& p) {
    return std::tie(p.cause, p.place, p.found, p.expected, p.subject);
  };
  return fields(one.error()) == fields(other.error());
}

template <class Fast, class Plain>
void hold_equal_when_damaged(const std::string& clean, Dice& dice, int copies, Fast fast, Plain plain) {
  for (int copy = 0; copy < copies; ++copy) {
    const std::string text = damaged(clean, dice);
    if (!same(fast(text), plain(text))) RC_FAIL("They differ on " + rc::toString(text));
  }
}

checkers::Reading any_checkers_reading(Dice& dice) {
  return {dice.one_in(3), dice.one_in(3), dice.one_in(3), dice.one_in(3)};
}

RC_GTEST_PROP(FastCheckers, ScoresEveryCleanGameAsThePlainRulesDo, ()) {
  Dice dice = any_dice();
  const AnyInstructionSet instructions(dice);
  for (int round = 0; round < 4; ++round) {
    const checkers::Reading meant = any_checkers_reading(dice);
    const checkers::Game game = any_member(checkers::schedule(), dice, meant);
    const std::string text = write(game);
    for (const checkers::Reading reading : {meant, any_checkers_reading(dice)}) {
      checkers::GameReader reader(input::source_of(text));
      if (solve_stream(reader, reading) != play(game, reading).score) RC_FAIL("They differ on\n" + text);
    }
  }
}

/// With one byte at a time, the reader never has a line to give to the vector code.
input::Source in_pieces(std::string_view text, std::size_t size) {
  return [whole = input::source_of(text), size](std::span<char> room) {
    return whole(room.first(std::min(size, room.size())));
  };
}

input::Parsed<checkers::Score> plain_score(std::string_view text, checkers::Reading reading) {
  checkers::GameReader reader(in_pieces(text, 1));
  const input::Parsed<checkers::Board> board = reader.board();
  if (!board) return input::refuse(board.error());
  checkers::Game game{*board};
  auto move = reader.next_move();
  for (; move && *move; move = reader.next_move()) game.moves.push_back(**move);
  return move.map([&](const auto&) { return play(game, reading).score; });
}

/// With CRLF on no line, on some, or on all.
std::string with_any_line_ends(std::string_view text, Dice& dice) {
  const std::size_t share = dice.below(3);
  std::string changed;
  for (const char c : text)
    changed += c == '\n' && dice.below(2) < share ? std::string("\r\n") : std::string(1, c);
  return changed;
}

RC_GTEST_PROP(FastCheckers, AnswersDamagedTextAsThePlainPathDoes, ()) {
  Dice dice = any_dice();
  const AnyInstructionSet instructions(dice);
  const checkers::Reading reading = any_checkers_reading(dice);
  checkers::Game game = any_member(checkers::schedule(), dice, reading);
  game.moves.resize(std::min<std::size_t>(game.moves.size(), 30));
  const std::string clean = with_any_line_ends(write(game), dice);
  const auto plain = [&](std::string_view text) { return plain_score(text, reading); };
  hold_equal_when_damaged(
      clean, dice, 20,
      [&](std::string_view text) {
        checkers::GameReader reader(input::source_of(text));
        return solve_stream(reader, reading);
      },
      plain);
  hold_equal_when_damaged(
      clean, dice, 20,
      [&](std::string_view text) {
        checkers::GameReader reader(in_pieces(text, 1 + dice.below(200)));
        return solve_stream(reader, reading);
      },
      plain);
  hold_equal_when_damaged(
      clean, dice, 10,
      [&](std::string_view text) {
        return checkers::read(text).map(
            [&](const checkers::Game& read) { return play(read, reading).score; });
      },
      plain);
}

RC_GTEST_PROP(FastCheckers, LeavesOnlyAnOddLineToTheSlowReader, ()) {
  Dice dice = any_dice();
  const AnyInstructionSet instructions(dice);
  const auto slow_lines_of = [&](int lines) {
    std::string text = write(checkers::Game{checkers::Board(8)});
    text.resize(text.size() - std::string_view("0 0 0 0\n").size());
    for (int line = 0; line < lines; ++line) text += line == 7 ? "2, 3, 3, 4\n" : "2 3 10 4\n";
    text = with_any_line_ends(text, dice);
    checkers::GameReader reader(input::source_of(text));
    RC_ASSERT(reader.board().has_value());
    int slow_lines = 0;
    while (!reader.next_clean_moves().empty() || (reader.next_move().value() && ++slow_lines > 0)) {
    }
    return slow_lines;
  };
  if (!instructions.has_vectors()) return;
  // The last line is too near the end for a vector. So are up to two at each end of the reader's 4 KiB.
  RC_ASSERT(slow_lines_of(300) == 2);
  RC_ASSERT(slow_lines_of(1000) <= 2 + 2 * 2);
}

RC_GTEST_PROP(FastDiagonal6, AnswersCleanAndDamagedTextAsThePlainPathDoes, ()) {
  Dice dice = any_dice();
  const diagonal6::Reading reading{dice.one_in(2), dice.one_in(2)};
  const diagonal6::Deal deal = any_member(diagonal6::schedule(), dice, reading);
  const diagonal6::Outcome outcome = play(deal, reading);
  diagonal6::OutputBuffer buffer;
  RC_ASSERT(diagonal6::solve_stream(input::source_of(write(deal)), reading).value() == outcome);
  RC_ASSERT(std::string(write(outcome, buffer)) == write(outcome));
  hold_equal_when_damaged(
      with_any_line_ends(write(deal), dice), dice, 50,
      [&](std::string_view text) { return diagonal6::solve_stream(input::source_of(text), reading); },
      [&](std::string_view text) {
        return diagonal6::read(text).map([&](const diagonal6::Deal& read) { return play(read, reading); });
      });
}

TEST(FastDiagonal6, RefusesTwoWholeHandsOfOneColour) {
  std::string text = write(diagonal6::schedule().slot(0).make(1, {}));
  std::ranges::replace(text, 'V', 'A');
  const auto outcome = diagonal6::solve_stream(input::source_of(text));
  ASSERT_FALSE(outcome);
  EXPECT_EQ(outcome.error().cause, "colour-taken");
}

RC_GTEST_PROP(FastChess, AnswersCleanAndDamagedTextAsThePlainPathDoes, ()) {
  Dice dice = any_dice();
  const AnyInstructionSet instructions(dice);
  chess::Board board = any_member(chess::schedule(), dice, {});
  // The engine counts any board, not only those within one set.
  if (dice.one_in(3)) std::fill_n(board.begin(), dice.one_in(2) ? 64 : 40, dice.pick(chess::piece_kinds));
  const chess::Counts counts = chess::play(board);
  chess::OutputBuffer buffer;
  RC_ASSERT(chess::solve_stream(input::source_of(chess::write(board))).value() == counts);
  RC_ASSERT(std::string(chess::write(counts, buffer)) == chess::write(counts));
  hold_equal_when_damaged(
      with_any_line_ends(chess::write(board), dice), dice, 50,
      [](std::string_view text) { return chess::solve_stream(input::source_of(text)); },
      [](std::string_view text) {
        return chess::read(text).map([](const chess::Board& read) { return chess::play(read); });
      });
}

}  // namespace
}  // namespace gabarito::fast_paths
