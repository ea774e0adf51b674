#pragma once

#include <string_view>
#include <vector>

#include "harness/text/words.hpp"

namespace gabarito::diagonal6::free_form {

/// What a piece of output means to the reader.
enum class Term : unsigned char {
  colour,
  // Numbers, by the word beside them.
  number,
  player_number,  ///< "jogador 1", "J1", "fila 1"
  tower_number,   ///< "torre 2", "T2"
  points,         ///< "3 pontos"
  count,          ///< "2 fichas", "3 vencedores"
  // Signs.
  colon,  ///< ':', '=' or an arrow
  mark,
  // Words.
  player,
  players,
  tower,
  board,
  queue,  ///< "mão", "fila"
  hands,  ///< "filas", "restantes", "sobraram"
  chip,
  chips,
  colour_word,
  winner,
  tie,
  outcome,  ///< "resultado", "maior": may announce the winners
  loser,
  score,
  quantity,
  diagonal,
  top,
  base,
  far_end,  ///< "direita", "último"
  height,   ///< "altura", "andar": counted from the base
  level,    ///< "nível", "posição": counted from either end
  empty,
  negation,
  all,
  move,  ///< "jogou", "rodada", "parcial": the game is not over
  conjunction,
  filler,
  unknown,
};

struct Item {
  Term term = Term::unknown;
  char colour = 0;     ///< A, V, R, B or P.
  bool named = false;  ///< The colour was spelt out.
  bool glued = false;  ///< It touches the item before it.
  int value = 0;       ///< Of a number, clamped; of a mark, its code point.

  bool is_mark(std::u32string_view marks) const {
    return term == Term::mark && marks.find(static_cast<char32_t>(value)) != std::u32string_view::npos;
  }
  bool is_sign() const { return term == Term::mark || term == Term::colon; }
  bool is_number() const { return term >= Term::number && term <= Term::count; }
};

/// Overwrites `items` with those of `line`. Quotes are left out, and "A (Azul)" is one colour.
void find_items(text::Line line, std::vector<Item>& items);

}  // namespace gabarito::diagonal6::free_form
