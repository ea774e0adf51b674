#include "properties/chess/decode.hpp"

#include "engine/chess/read.hpp"
#include "properties/chess/generate.hpp"

namespace gabarito::chess {

properties::Form form(Spelling spelling) {
  properties::Shape shape{.menus = {{{"0"}}}};
  for (const Kind kind : piece_kinds) {
    shape.menus[0].push_back({std::to_string(code(kind)), code(kind)});
    shape.stocks.push_back(static_cast<std::size_t>(full_set[code(kind)]));
  }
  // An empty board shows what the spelling puts between the values.
  for (const char symbol : write(Board{}, spelling)) {
    if (symbol == '0') {
      shape.head.emplace_back();
    } else {
      shape.head.back().after += symbol;
    }
  }
  return {shape};
}

std::optional<Board> decode(std::string_view text) {
  const input::Parsed<Board> board = read(text);
  if (!board || !is_fair(*board) || resembles_legend(*board)) return std::nullopt;
  return *board;
}

}  // namespace gabarito::chess
