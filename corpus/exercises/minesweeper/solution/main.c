#include <stdio.h>

#include "field.h"

int main(void) {
  struct field field;
  scanf("%d %d", &field.rows, &field.columns);
  for (int r = 0; r < field.rows; r++) scanf("%20s", field.squares[r]);
  for (int r = 0; r < field.rows; r++) {
    for (int c = 0; c < field.columns; c++)
      putchar(field.squares[r][c] == '#' ? '#' : '0' + mines_around(&field, r, c));
    putchar('\n');
  }
  return 0;
}
