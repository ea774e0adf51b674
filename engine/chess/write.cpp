#include "engine/chess/write.hpp"

#include <fmt/compile.h>

namespace gabarito::chess {

std::string_view label(Kind kind) {
  static constexpr std::array<std::string_view, 7> labels{"Vazio", "Peão",   "Bispo", "Cavalo",
                                                          "Torre", "Rainha", "Rei"};
  return labels[code(kind)];
}

std::string write(const Board& board, Spelling spelling) {
  const std::size_t width = spelling == Spelling::one_line         ? square_count
                            : spelling == Spelling::value_per_line ? 1
                                                                   : side;
  std::string text;
  for (std::size_t square = 0; square < square_count; ++square) {
    text += static_cast<char>('0' + code(board[square]));
    if ((square + 1) % width == 0) {
      text += '\n';
    } else if (spelling != Spelling::packed) {
      text += ' ';
    }
  }
  return text;
}

std::string write(Kind kind, int count) {
  return fmt::format(FMT_COMPILE("{}: {} peça(s)\n"), label(kind), count);
}

std::string write(const Counts& counts) {
  std::string text;
  for (const Kind kind : piece_kinds) text += write(kind, counts[code(kind)]);
  return text;
}

}  // namespace gabarito::chess
