#include "field.h"

int mines_around(const struct field* field, int row, int column) {
  int mines = 0;
  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = column - 1; c <= column + 1; c++) {
      if (r >= 0 && r < field->rows && c >= 0 && c < field->columns) mines += field->squares[r][c] == '#';
    }
  }
  return mines;
}
