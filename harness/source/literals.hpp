#pragma once

#include <cstddef>
#include <vector>

#include "harness/source/tokens.hpp"

namespace gabarito::source {

/// A grid whose every square is one digit from `lowest` to `highest`.
struct GridShape {
  int rows;
  int columns;
  char lowest;
  char highest;
};

/// The byte offset of each of a grid's rows * columns digits, in reading order.
using GridLiteral = std::vector<std::size_t>;

/// The grids written out in a file whose digits can be replaced to give the program another input, in source
/// order. Left out: a grid whose squares the program overwrites, and a grid of zeros unless nothing else
/// could be meant. In doubt a grid is left out, since replacing the wrong digits fails a right program.
/// Takes linear time.
std::vector<GridLiteral> find_grids(const std::vector<Token>& tokens, GridShape shape);

}  // namespace gabarito::source
