#pragma once

struct field {
  int rows, columns;
  char squares[20][21];
};

int mines_around(const struct field* field, int row, int column);
