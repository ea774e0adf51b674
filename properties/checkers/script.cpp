#include "properties/checkers/script.hpp"

#include "engine/checkers/write.hpp"

namespace gabarito::checkers {
namespace {

/// The two squares of the double corner on a colour's far side, where a spare piece can pace for ever.
Move waiting_move(const Board& board, Colour colour) {
  const int last = board.size() - 1;
  return colour == Colour::white ? Move{{1, 0}, {0, 1}} : Move{{last - 1, last}, {last, last - 1}};
}

}  // namespace

Game notated(Game game, Reading reading) {
  for (Move& move : game.moves) move = notate(move, reading);
  return game;
}

Game located(Game game, Reading reading) {
  for (Move& move : game.moves) move = locate(move, reading);
  return game;
}

Script::Script(int size, Reading reading) : reading_(reading), game_{Board(size)}, state_{Board(size)} {
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column)
      playable_[index_of({row, column})] = board().is_dark({row, column});
  }
  if (!reading.alternate_turns) return;
  for (const Colour colour : colours) {
    const Move corner = waiting_move(board(), colour);
    add(corner.from, {colour});
    for (const Square square : {corner.from, corner.to}) {
      reserved_.set(index_of(square));
      playable_[index_of(square)] = false;
    }
  }
}

std::vector<Square> Script::pieces() const {
  std::vector<Square> squares = board().occupied();
  std::erase_if(squares, [this](Square square) { return !is_open(square); });
  return squares;
}

bool Script::can_place(Square square, Colour colour) const {
  return is_free(square) && !involved_[index_of(square)] && square.row != board().far_row(colour) &&
         placed_[static_cast<std::size_t>(colour)] < set_size(board().size());
}

bool Script::place(Square square, Colour colour) {
  if (!can_place(square, colour)) return false;
  add(square, {colour});
  return true;
}

bool Script::place_on_far_row(int column, Colour colour) {
  const Square square{board().far_row(colour), column};
  if (!is_free(square) || involved_[index_of(square)]) return false;
  add(square, {colour, !reading_.far_row_starts_as_man});
  return true;
}

void Script::add(Square square, Piece piece) {
  game_.board.put(square, {piece.colour});
  state_.board.put(square, piece);
  involved_.set(index_of(square));
  ++placed_[static_cast<std::size_t>(piece.colour)];
}

std::optional<Rule> Script::objection(Move move) const {
  return checkers::objection(Rules{}, state_, move, {});
}

bool Script::is_out_of_turn(Move move) const {
  return checkers::objection(Rules{}, state_, move, reading_) == Rule::free_play;
}

void Script::play(Move move) {
  if (reading_.alternate_turns && board().contains(move.from)) {
    const std::optional<Piece> piece = board().at(move.from);
    if (piece && state_.last == piece->colour) wait(opponent(piece->colour));
  }
  play_out_of_turn(move);
}

void Script::wait(Colour colour) {
  const Move corner = waiting_move(board(), colour);
  play_out_of_turn(board().at(corner.from) ? corner : Move{corner.to, corner.from});
}

void Script::play_out_of_turn(Move move) {
  if (Rules::ends(move)) return;
  game_.moves.push_back(move);
  // Only the squares that decided the move's fate are closed to later men.
  const Turn turn = advance(Rules{}, state_, move, reading_);
  if (turn.objection == Rule::on_board || turn.objection == Rule::diagonal) return;
  involved_.set(index_of(move.from));
  if (turn.piece) involve(move);
}

void Script::involve(Move move) {
  involved_.set(index_of(move.from)).set(index_of(move.to));
  if (std::abs(move.rows()) != 1 || std::abs(move.columns()) != 1) involved_.set(index_of(move.between()));
}

Game Script::finish(int terminator) const {
  Game game = game_;
  game.terminator = terminator;
  // C1 promises a move; this one starts on a light square.
  if (game.moves.empty()) game.moves.push_back({{0, 0}, {1, 1}});
  return notated(std::move(game), reading_);
}

}  // namespace gabarito::checkers
