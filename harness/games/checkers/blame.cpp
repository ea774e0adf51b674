#include "harness/games/checkers/blame.hpp"

#include <algorithm>
#include <bitset>

#include "engine/checkers/play.hpp"
#include "properties/checkers/script.hpp"
#include "properties/checkers/shrink.hpp"

namespace gabarito::checkers {
namespace {

enum class Topic : std::uint8_t {
  anything,
  off_board,
  starting_king,
  odd_terminator,
  false_terminator,
  long_game,
  big_score,
  large_board,
  largest_board,
  empty_origin,
  crooked,
  blocked,
  backward,
  bad_jump,
  out_of_turn,
  side_wiped_out,
  crowning_square_reused,
  victims_square,
  vacated_square,
  king_captured,
  king_move,
  crowning_capture,
  second_crowning,
  step,
  capture,
  crowning,
  nothing_there,
};

constexpr std::size_t few_moves = 10;
/// Kings must first be crowned and walked to their places.
constexpr std::size_t few_moves_with_kings = 24;

constexpr Topics bit(Topic topic) { return Topics{1} << static_cast<int>(topic); }

bool resembles_terminator(Move move) {
  const std::array values{move.from.row, move.from.column, move.to.row, move.to.column};
  return move.from == move.to || (values[0] == values[1] && values[2] == values[3]) ||
         std::ranges::any_of(values, [&](int value) { return std::ranges::count(values, value) >= 3; });
}

/// Follows a game and notes what happens in it.
struct Chronicle {
  Topics topics = bit(Topic::anything);
  std::optional<Topic> first_ignored{};
  std::bitset<most_squares> victims{};
  std::bitset<most_squares> vacated{};
  std::bitset<most_squares> crowned_on{};
  bool wiped_out = false;
  bool has_pieces = false;

  Topic topic_of_ignored(const Turn& turn) const {
    if (turn.objection == Rule::on_board) return Topic::off_board;
    if (resembles_terminator(turn.move) && (!turn.piece || turn.move.from == turn.move.to))
      return Topic::false_terminator;
    switch (*turn.objection) {
      case Rule::origin_holds_piece:
        if (!has_pieces && std::abs(turn.move.rows()) == 1) return Topic::nothing_there;
        return victims[index_of(turn.move.from)] ? Topic::victims_square : Topic::empty_origin;
      case Rule::diagonal:
        return Topic::crooked;
      case Rule::empty_destination:
        return Topic::blocked;
      case Rule::men_go_forward:
        return Topic::backward;
      case Rule::capture:
        return victims[index_of(turn.move.between())] ? Topic::victims_square : Topic::bad_jump;
      default:
        return Topic::out_of_turn;
    }
  }

  void note(const Turn& turn, const Board& after) {
    if (turn.objection) {
      const Topic topic = topic_of_ignored(turn);
      if (!first_ignored) first_ignored = topic;
      topics |= bit(topic);
      return;
    }
    if (victims[index_of(turn.move.to)]) topics |= bit(Topic::victims_square);
    if (vacated[index_of(turn.move.to)] && !turn.piece->king) topics |= bit(Topic::vacated_square);
    if (turn.piece->king) topics |= bit(Topic::king_move);
    if (wiped_out) topics |= bit(Topic::side_wiped_out);
    if (turn.crowned) {
      if (crowned_on[index_of(turn.move.to)]) topics |= bit(Topic::crowning_square_reused);
      topics |= bit(crowned_on.any() ? Topic::second_crowning : Topic::crowning);
      crowned_on.set(index_of(turn.move.to));
    }
    if (!turn.crowned && !turn.captured) topics |= bit(Topic::step);
    vacated.set(index_of(turn.move.from));
    if (!turn.captured) return;
    topics |= bit(Topic::capture) | (turn.captured->king ? bit(Topic::king_captured) : 0) |
              (turn.crowned ? bit(Topic::crowning_capture) : 0);
    victims.set(index_of(turn.move.between()));
    wiped_out = after.count(turn.captured->colour) == 0;
  }
};

Chronicle chronicle_of(const Game& game, Reading reading) {
  const std::vector<Square> pieces = game.board.occupied();
  Chronicle chronicle{.has_pieces = !pieces.empty()};
  const Score score = play(Rules{}, game, reading, [&](const Turn& turn, const State& state) {
                        chronicle.note(turn, state.board);
                      }).score;
  const auto add_if = [&](bool happens, Topic topic) { chronicle.topics |= happens ? bit(topic) : 0; };
  add_if(std::ranges::any_of(pieces,
                             [&](Square s) { return s.row == game.board.far_row(game.board.at(s)->colour); }),
         Topic::starting_king);
  add_if(game.terminator != 0, Topic::odd_terminator);
  add_if(game.moves.size() > few_moves, Topic::long_game);
  add_if(std::ranges::max(score.points) >= 10, Topic::big_score);
  add_if(game.board.size() > board_sizes.front(), Topic::large_board);
  add_if(game.board.size() == largest_size, Topic::largest_board);
  return chronicle;
}

Rule rule_of(Topic topic) {
  switch (topic) {
    case Topic::off_board:
      return Rule::on_board;
    case Topic::starting_king:
      return Rule::starting_kings;
    case Topic::odd_terminator:
    case Topic::false_terminator:
      return Rule::terminator;
    case Topic::long_game:
    case Topic::side_wiped_out:
    case Topic::out_of_turn:
      return Rule::free_play;
    case Topic::big_score:
      return Rule::output;
    case Topic::nothing_there:
    case Topic::empty_origin:
    case Topic::vacated_square:
      return Rule::origin_holds_piece;
    case Topic::crooked:
    case Topic::step:
      return Rule::diagonal;
    case Topic::blocked:
      return Rule::empty_destination;
    case Topic::backward:
      return Rule::men_go_forward;
    case Topic::bad_jump:
    case Topic::victims_square:
    case Topic::king_captured:
    case Topic::capture:
      return Rule::capture;
    case Topic::king_move:
      return Rule::kings;
    case Topic::crowning_square_reused:
    case Topic::crowning_capture:
    case Topic::second_crowning:
    case Topic::crowning:
      return Rule::crowning;
    default:
      return Rule::input;
  }
}

Topic deciding_topic(const Game& game, Reading reading) {
  const Chronicle chronicle = chronicle_of(game, reading);
  const auto has = [&](Topic topic) { return (chronicle.topics & bit(topic)) != 0; };
  for (const Topic topic : {Topic::off_board, Topic::starting_king, Topic::odd_terminator}) {
    if (has(topic)) return topic;
  }
  if (has(Topic::big_score) && game.moves.size() <= 2 * few_moves_with_kings) return Topic::big_score;
  if (game.moves.size() > (has(Topic::king_move) ? few_moves_with_kings : few_moves)) return Topic::long_game;
  // The size matters only if the same game on a smaller board was there to be tried.
  if (on_smaller_board(located(game, reading)))
    return has(Topic::largest_board) ? Topic::largest_board : Topic::large_board;
  if (chronicle.first_ignored && chronicle.first_ignored != Topic::nothing_there)
    return *chronicle.first_ignored;
  for (const Topic topic :
       {Topic::victims_square, Topic::king_captured, Topic::side_wiped_out, Topic::crowning_square_reused,
        Topic::king_move, Topic::crowning_capture, Topic::second_crowning, Topic::vacated_square, Topic::step,
        Topic::capture, Topic::crowning}) {
    if (has(topic)) return topic;
  }
  return Topic::anything;
}

}  // namespace

std::string id_of(Rule rule) { return "C" + std::to_string(static_cast<int>(rule)); }

Topics topics_of(const Game& game, Reading reading) { return chronicle_of(game, reading).topics; }

Topics plain_topics() { return bit(Topic::anything) | bit(Topic::nothing_there); }

Blame blame_of(const Game& game, Reading reading) {
  const Topic topic = deciding_topic(game, reading);
  return {id_of(rule_of(topic)), bit(topic)};
}

}  // namespace gabarito::checkers
